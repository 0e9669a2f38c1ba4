import type { Vocabulary } from "../compare/vocabulary.js";
import type { CaseSpec } from "../config/case.js";
import type { Suite } from "../config/suite.js";
import type { Lane } from "../environments/lanes.js";
import type { InputSpace } from "../inputs/space.js";
import type { Progress, RunOptions } from "./options.js";
import type { Pair } from "./pair.js";

/** One case in one lane. */
export interface Job {
  suite: Suite;
  spec: CaseSpec;
  lane: Lane;
  options: RunOptions;
  /** The case's place in the suite. It decides which shard takes which stream. */
  position: number;
  /** When to stop searching, on the clock of `performance.now()`. */
  deadline?: number;
}

/** A job under way: what each of its stages works with. */
export interface Inquiry extends Job {
  pair: Pair;
  space: InputSpace;
  seed: string;
  isKnown: Vocabulary;
  enter(stage: Progress["stage"]): void;
}
