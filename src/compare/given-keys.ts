import { isList, isMap, type Value } from "../values/value.js";
import type { Step } from "./mismatch.js";

/** Every string in these values, but for the names of a record's fields. */
export function textsIn(values: readonly Value[], texts = new Set<Value>()): Set<Value> {
  for (const value of values) {
    if (typeof value === "string") texts.add(value);
    else if (isList(value)) textsIn(value.items, texts);
    else if (isMap(value))
      textsIn(value.record ? value.entries.map(([, field]) => field) : value.entries.flat(), texts);
  }
  return texts;
}

/**
 * A key that the call was given, such as an account's name, is data even if the code has the same word. It is replaced
 * by its position, so that one fault has one symptom whichever key shows it.
 */
export const withoutGivenKeys = (path: readonly Step[], given: ReadonlySet<Value>): Step[] =>
  path.map((step) =>
    "key" in step && (typeof step.key !== "string" || given.has(step.key))
      ? { index: step.position, fixed: false }
      : step,
  );
