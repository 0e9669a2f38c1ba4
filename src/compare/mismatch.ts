import type { MismatchKind } from "../config/comparison.js";
import type { Value } from "../values/value.js";

/** One step from a target's result down to where the sides differ. */
export type Step =
  | { column: string; position: number }
  /** A key that `isData` came from the call's arguments, and is never shown. */
  | { key: Value; position: number; isData?: boolean }
  /** A tuple's positions mean different things, so they are `fixed`. A list's are alike. */
  | { index: number; fixed: boolean }
  /** A name that Parity or the config chose, such as an input's. */
  | { label: string };

/** One way in which two observations differ. All cells of a column that differ in the same way are one mismatch. */
export interface Mismatch {
  kind: MismatchKind;
  path: Step[];
  /** The classes of the reference's and the candidate's values, types or exceptions. They hold no data. */
  classes: [string, string];
  /** What differs, in words that hold no data. */
  summary: string;
  count: number;
  /** The largest absolute difference, where the values are numbers. */
  size?: number;
  /** The first of the differing values. */
  example?: [Value, Value];
  /** The first differing rows of each side, paired. A side that lacks the row has -1. */
  rows?: [number, number][];
  /** In a system: the step at which it is seen, counting events from 1. The interface and the new system are at 0. */
  step?: number;
  /** The step at which a part of the state or of the side effects stopped differing in this way. */
  until?: number;
  /** The path inside that step's result, state or side effects. */
  within?: Step[];
}

export const MAX_MARKED_ROWS = 100;

export function mismatch(kind: MismatchKind, path: Step[], classes: [string, string], summary?: string): Mismatch {
  return { kind, path, classes, count: 1, summary: summary ?? `reference ${classes[0]}, candidate ${classes[1]}` };
}

/** For a column, key or row that only one side has. */
export function oneSided(kind: MismatchKind, path: Step[], inReference: boolean): Mismatch {
  return inReference
    ? mismatch(kind, path, ["present", "absent"], "missing from the candidate")
    : mismatch(kind, path, ["absent", "present"], "only in the candidate");
}

/** The column, key or label that a step names, if it is text. */
export function nameOf(step: Step): string | undefined {
  if ("column" in step) return step.column;
  if ("label" in step) return step.label;
  return "key" in step && typeof step.key === "string" ? step.key : undefined;
}
