import type { CaseSpec } from "../config/case.js";
import type { EnvironmentOptions } from "../environments/lanes.js";
import type { InputSpace } from "../inputs/space.js";
import type { OpenTarget } from "../targets/target.js";
import type { WorkerPool } from "../targets/worker/pool.js";
import type { Input, StreamId } from "../values/input.js";
import type { Value } from "../values/value.js";
import type { CaseResult, Shard, Trial } from "./results.js";

export interface CaseKey {
  spec: CaseSpec;
  lane: string | null;
}

export interface Progress extends CaseKey {
  stage: "starting" | "searching" | "shrinking" | "confirming" | "timing";
  examples: number;
}

export interface RunOptions extends EnvironmentOptions {
  /** Takes a share of each case's search streams. An empty pass is then judged after the merge. */
  shard?: Shard;
  /** Search until this much time has passed for the whole suite, in place of `max_examples`. */
  timeBudgetSeconds?: number;
  /** The environment that user code inherits. By default, Parity's own. */
  variables?: NodeJS.ProcessEnv;
  /** Starts each side: for live functions, mutants and recorded answers. */
  openTarget?: OpenTarget;
  /** Warm workers that outlive the run. */
  pool?: WorkerPool;
  /** Fixtures held in memory, by the name that the case gives as its `fixture`. */
  fixtures?: ReadonlyMap<string, Value>;
  /** Earlier witnesses. Those that are still valid inputs run before anything else, in every shard. */
  savedInputs?: (key: CaseKey, space: InputSpace) => Input[] | Promise<Input[]>;
  /**
   * Signatures that are reported but count towards neither `max_findings` nor `fail_fast`. With this set, even to none,
   * no finding stands in for a related one, so that one run's findings can be held against another's.
   */
  tolerated?: (key: CaseKey) => Iterable<string>;
  /** Search this stream of an earlier run, and no other. */
  stream?: StreamId;
  /** False writes no evidence. */
  keepEvidence?: boolean;
  onProgress?: (progress: Progress) => void;
  /** Told of every saved, given and searched input, in an order that does not depend on timing. */
  onTrials?: (key: CaseKey, trials: readonly Trial[]) => void;
  onCase?: (result: CaseResult) => void;
}
