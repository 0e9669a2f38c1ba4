import { keyOf } from "../../values/order.js";
import { kindOf, type Value } from "../../values/value.js";
import { pick } from "../chance.js";
import type { ValueSet } from "./value-set.js";

const MAX_SIMPLER = 12;

/** A fixed list of values, of which the first is the simplest. */
export function choices(values: readonly Value[]): ValueSet {
  const idOf = (value: Value): string => kindOf(value) + keyOf(value);
  const places = new Map(values.map((value, index) => [idOf(value), index]));
  const lowered = (value: Value): string => keyOf(value).toLowerCase();
  return {
    size: values.length,
    contains: (value) => places.has(idOf(value)),
    nth: (index) => values[index],
    edges: () => [...values],
    ordinary: (random) => pick(random, values),
    wide: (random) => pick(random, values),
    fit: (constant) => values.filter((value) => lowered(value) === lowered(constant)),
    near: (value, random) => values[(places.get(idOf(value)) ?? 0) + pick(random, [1, -1])] ?? pick(random, values),
    simpler: (value) => values.slice(0, Math.min(places.get(idOf(value)) ?? Infinity, MAX_SIMPLER)),
  };
}
