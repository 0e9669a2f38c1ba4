import { takesFrames, type CaseSpec } from "../config/case.js";
import { isSystem, systemOf } from "../config/system.js";
import type { TargetInfo } from "../targets/target.js";
import type { SourceLocation } from "../values/observation.js";
import type { Value } from "../values/value.js";
import type { Acceptance } from "./findings/acceptance.js";
import type { Fault } from "./findings/fault.js";
import type { CaseResult, Trial } from "./results.js";
import { BATCH_ROWS } from "./search/batches.js";
import { featuresOf } from "./search/features.js";
import { stepFeatures } from "./systems/features.js";
import { Ledger } from "./systems/ledger.js";
import { changedMethod, nearnessTo } from "./systems/locate.js";
import { count } from "./trust/tally.js";

/** All that the campaign does in one way for functions, and in another for datasets or systems. */
export interface Kind {
  /** Gives what enters each trial in the result's counts. */
  counter(result: CaseResult, acceptance: Acceptance): (trial: Trial) => void;
  /** Coarse facts about a trial. The search varies an input that shows a new one. */
  features: (trial: Trial, labels: ReadonlySet<Value>) => string[];
  /** Whether a threshold shows in the lines that a call reaches. Code for frames runs the same lines on any row. */
  branchesOnValues: boolean;
  /** Of the trials that agree, those to run again, now that there is one more. */
  sampled(sample: readonly Trial[], trial: Trial): readonly Trial[];
  /** From this size on, an input that shows a failing fault is not run again to look behind it. */
  probedBelow: number;
  /** Without this, only parts of the given inputs may fail the case. */
  mayVary: boolean;
  /** How often a witness runs in fresh workers, when the case chooses that and the report tells it. */
  replays?: number;
  /** The place that is certain to be at fault, and otherwise how near to the fault each line is. */
  leads?(info: TargetInfo, fault: Fault): { certain?: SourceLocation; nearness: (line: SourceLocation) => number };
}

const STABILITY_SAMPLE = 12;

const functionKind = (spec: CaseSpec): Kind => ({
  counter: (result) => (trial) => count(result.tally, trial, spec.comparison),
  features: ({ observed }, labels) => featuresOf(observed.reference, labels),
  branchesOnValues: !takesFrames(spec),
  sampled: (sample, trial) => (sample.length < STABILITY_SAMPLE ? [...sample, trial] : sample),
  probedBelow: BATCH_ROWS,
  mayVary: spec.generation.search,
});

const datasetKind = (spec: CaseSpec): Kind => ({
  ...functionKind(spec),
  // One dataset holds more rows than any other whole sample.
  sampled: (_, trial) => [trial],
  // It takes the place of the search, so no later input would look behind a fault.
  probedBelow: Infinity,
  mayVary: true,
});

const systemKind = (spec: CaseSpec): Kind => ({
  ...functionKind(spec),
  counter(result, acceptance) {
    const ledger = new Ledger((mismatch, { input }) => !acceptance.entryFor(mismatch, input));
    result.system = ledger.result;
    return (trial) => ledger.count(result.tally, trial);
  },
  features: stepFeatures,
  replays: systemOf(spec).replay_attempts,
  leads: (info, fault) => ({ certain: changedMethod(info, fault), nearness: nearnessTo(info, fault) }),
});

export const kindOf = (spec: CaseSpec): Kind =>
  isSystem(spec) ? systemKind(spec) : spec.dataset ? datasetKind(spec) : functionKind(spec);
