import type { Policy } from "../config/comparison.js";
import type { Sides } from "../config/side.js";
import { ARGUMENTS, type Input } from "../values/input.js";
import type { Observation } from "../values/observation.js";
import { isList, isMap, type Value, type ValueMap } from "../values/value.js";
import type { Mismatch, Step } from "./mismatch.js";
import { compareObservations } from "./observations.js";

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
 * A key that the call was given, such as an account's name, is data even if the code has the same word. It is named by
 * its position, so that one fault has one symptom whichever key shows it.
 */
export const withoutGivenKeys = (path: readonly Step[], given: ReadonlySet<Value>): Step[] =>
  path.map((step) =>
    "key" in step && (typeof step.key !== "string" || given.has(step.key)) ? { ...step, isData: true } : step,
  );

export function comparePlainCalls({ values: [call] }: Input, observed: Sides<Observation>, policy: Policy): Mismatch[] {
  const found = compareObservations(observed, policy, [ARGUMENTS]);
  if (found.length === 0) return found;
  const given = textsIn((call as ValueMap).entries.map(([, value]) => value));
  return found.map((each) => ({ ...each, path: withoutGivenKeys(each.path, given) }));
}
