import type { Value } from "./value.js";

export interface SourceLocation {
  file: string;
  line: number;
}

/** Stands in reports for a class name that no source spells, since that may have come out of the data. */
export const COMPUTED_CLASS = "<computed class>";

export interface RaisedException {
  module: string;
  /** The class as a report may show it. */
  type: string;
  /** The real name behind `COMPUTED_CLASS`. It is as private as the message. */
  computed_type?: string;
  message: string;
  location?: SourceLocation | null;
}

export const realTypeOf = ({ type, computed_type }: RaisedException): string => computed_type ?? type;

/** It holds values. */
export const exceptionText = (exception: RaisedException): string =>
  [realTypeOf(exception), exception.message].filter(Boolean).join(": ");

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
