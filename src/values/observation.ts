import type { Value } from "./value.js";

export interface SourceLocation {
  file: string;
  line: number;
}

export interface RaisedException {
  module: string;
  type: string;
  message: string;
  location?: SourceLocation | null;
}

/** An input that the call may have changed. The comparer decides whether it did. */
export interface Mutation {
  index: number;
  before: Value;
  after: Value;
}

/** What one side did with one input. A crash or a timeout is not behaviour, so it is an error and never one of these. */
export type Observation = (
  { outcome: "returned"; value: Value } | { outcome: "raised"; exception: RaisedException }
) & {
  mutated?: Mutation[];
  /** Indices into the target's `lines`, when the call was traced. */
  reached?: number[];
};
