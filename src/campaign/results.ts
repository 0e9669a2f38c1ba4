import type { Mismatch } from "../compare/mismatch.js";
import type { CaseSpec } from "../config/case.js";
import type { KnownDifference } from "../config/known-differences.js";
import type { Sides } from "../config/side.js";
import type { Suite } from "../config/suite.js";
import type { Need } from "../inputs/space.js";
import type { Runtime } from "../targets/runtime.js";
import type { Binding, Input } from "../values/input.js";
import type { Observation, SourceLocation } from "../values/observation.js";
import type { Performance } from "./timing/result.js";
import type { SystemResult } from "./systems/result.js";

// Results hold values. Only `report/redact.ts` turns them into something that may be published.
// Every `string` here is free of data, but for an error's `detail`. Files are named from the config's folder.

export const STATUSES = ["passed", "failed", "error"] as const;
export type Status = (typeof STATUSES)[number];

export const worstOf = (statuses: readonly Status[]): Status =>
  STATUSES.findLast((status) => statuses.includes(status)) ?? "passed";

export const exitCodeOf = (status: Status): number => STATUSES.indexOf(status);

/** One input, run on both sides and compared. */
export interface Trial {
  input: Input;
  observed: Sides<Observation>;
  mismatches: Mismatch[];
}

export interface NamedMismatch extends Mismatch {
  /** `path` as a report may show it, such as `$.total`. */
  shownPath: string;
  /** The column or key that differs, when its name may be shown. */
  column?: string;
}

/** A reason for a difference that a test bore out. */
export interface Cause {
  name: string;
  explanation: string;
  /** A line of `[cases.comparison]` under which the witness no longer differs. */
  setting?: string;
}

export interface Finding {
  signature: string;
  /** That of the first mismatch. A replay that shows the same symptom has reproduced the finding. */
  symptom: string;
  needs: Need[];
  /** The smallest input found, and what each side did with it in fresh workers. */
  input: Input;
  observed: Sides<Observation>;
  /** Those that the signature names come first. */
  mismatches: NamedMismatch[];
  /** Rows or events in `input`, and in the input that it was shrunk from. */
  size: number;
  originalSize: number;
  /** The first input that showed the difference, before shrinking. */
  original: Trial;
  /** The candidate's line to look at. */
  location?: SourceLocation;
  /** Every line of the candidate that names the differing column. */
  suspects: SourceLocation[];
  causes: Cause[];
  /** Ways in which the witness lies outside what the fixture showed, such as "an empty frame". */
  beyondFixture: string[];
  /** Set when the difference is a known one, and so does not fail the case. */
  acceptedBy?: KnownDifference;
  /** For a system: how often the witness was run again in fresh workers, and how often its first mismatch came back. */
  replays?: { attempts: number; matches: number };
  /** The absolute path of its evidence. */
  artifact?: string;
}

/** Why a case could not be judged. */
export interface CaseError {
  message: string;
  /** May hold data. */
  detail?: string;
  location?: SourceLocation;
  /** The input on which a side crashed, hung or was unstable. */
  input?: Input;
  artifact?: string;
}

/** Counts of inputs. Those of several shards add up. */
export interface Tally {
  examples: number;
  /** Drawn by the search or by a user's generator. The rest are fixtures, edge cases and saved witnesses. */
  generated: number;
  bothRaised: number;
  /** The input was frames with no rows, and at least one side returned. */
  returnedOnNoRows: number;
  /** At least one side returned rows or a value. */
  withContent: number;
  /** Some cell of what was returned lay outside `ignored_columns`. */
  compared: number;
}

export const emptyTally = (): Tally => ({
  examples: 0,
  generated: 0,
  bothRaised: 0,
  returnedOnNoRows: 0,
  withContent: 0,
  compared: 0,
});

export interface KnownDifferenceUse {
  entry: KnownDifference;
  /** How many inputs showed it. One that is in scope and has none is stale. */
  inputs: number;
  state: "seen" | "stale" | "expired" | "out_of_scope";
}

export interface SideRecord {
  runtime: Runtime;
  adapter?: string;
  /** Set when the adapter was chosen and not given. */
  adapterReason?: string;
  commit?: string;
  location?: SourceLocation;
}

export interface CaseResult {
  spec: CaseSpec;
  lane: string | null;
  binding: Binding;
  status: Status;
  seed: string;
  elapsedSeconds: number;
  tally: Tally;
  findings: Finding[];
  errors: CaseError[];
  knownDifferences: KnownDifferenceUse[];
  /** Missing when a side could not be started. */
  sides?: Sides<SideRecord>;
  /** The candidate's lines: how many a call could reach, and those that no input did. */
  coverage?: { lines: number; unreached: SourceLocation[] };
  performance?: Performance;
  system?: SystemResult;
  /** Why fewer inputs were tried than `max_examples`. */
  stoppedBy?: "max_findings" | "time_budget";
  /** What the reader should know about how the case was run. */
  notes: string[];
}

export interface Shard {
  /** Counts from 1. */
  index: number;
  count: number;
}

export interface SuiteResult {
  suite: Suite;
  status: Status;
  elapsedSeconds: number;
  /** The part of that time that went to preparing environments. */
  setupSeconds: number;
  /** One for each lane and case, lane by lane. */
  cases: CaseResult[];
  shard?: Shard;
}
