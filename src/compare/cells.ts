import type { CellPolicy } from "../config/comparison.js";
import { isJsDate } from "../values/javascript.js";
import { abs, subtract, toDecimal, toFloat } from "../values/numbers.js";
import { keyOf } from "../values/order.js";
import { isList, isMap, isNumeric, isTemporal, type Numeric, type Value, type ValueMap } from "../values/value.js";

/** For floats only. Applied to integers it would hide an error of one in any number above ten million. */
export const DEFAULT_RTOL = 1e-7;

export const EXACT_CELLS: Required<CellPolicy> = {
  null_equal: true,
  nan_equal: true,
  null_nan_equal: false,
  signed_zero_equal: true,
  rtol: 0,
  atol: 0,
  datetime_tolerance_ns: 0,
};

function floatsEqual(reference: number, candidate: number, policy: CellPolicy): boolean {
  if (reference === candidate) return policy.signed_zero_equal || Object.is(reference, candidate);
  if (Number.isNaN(reference) && Number.isNaN(candidate)) return policy.nan_equal;
  const distance = Math.abs(reference - candidate);
  return distance < Infinity && distance <= policy.atol + (policy.rtol ?? DEFAULT_RTOL) * Math.abs(reference);
}

/** Exact where both numbers are, however large. */
export function distanceBetween(reference: Numeric, candidate: Numeric): number {
  const [left, right] = [toDecimal(reference), toDecimal(candidate)];
  return left && right ? Math.abs(toFloat(subtract(left, right))) : Infinity;
}

function numbersEqual(reference: Numeric, candidate: Numeric, policy: CellPolicy): boolean {
  const floats = [reference, candidate].filter((value) => typeof value === "number");
  // An integer that came back as a whole float is still an integer, and losing its last digit is a difference.
  const isWhole = floats.every(Number.isInteger) && [reference, candidate].some((value) => typeof value === "bigint");
  if ((floats.length > 0 && !isWhole) || floats.includes(0)) {
    return floatsEqual(toFloat(reference), toFloat(candidate), policy);
  }
  if (reference === candidate) return true;
  return distanceBetween(reference, candidate) <= policy.atol + (policy.rtol ?? 0) * Math.abs(toFloat(reference));
}

/** `Deposit(5)` is not `Withdrawal(5)`, though either equals a dict of its fields. */
export const areOtherClasses = (reference: ValueMap, candidate: ValueMap): boolean =>
  reference.record !== undefined && candidate.record !== undefined && reference.record !== candidate.record;

/** An Arrow map, or a dict after `rename`, can repeat a key. Each repeat has its own entry, so that none is hidden. */
export function indexByKey<T>(items: readonly T[], keyFor: (item: T) => Value): Map<string, T> {
  const [index, repeats] = [new Map<string, T>(), new Map<string, number>()];
  for (const item of items) {
    const key = keyOf(keyFor(item));
    if (index.has(key)) repeats.set(key, (repeats.get(key) ?? 0) + 1);
    index.set(repeats.has(key) ? `*${repeats.get(key)} ${key}` : key, item);
  }
  return index;
}

export function cellsEqual(reference: Value, candidate: Value, policy: CellPolicy): boolean {
  if (reference === null || candidate === null) {
    return reference === candidate ? policy.null_equal : policy.null_nan_equal && Number.isNaN(reference ?? candidate);
  }
  if (typeof reference === "number" && typeof candidate === "number") return floatsEqual(reference, candidate, policy);
  if (isNumeric(reference) && isNumeric(candidate)) return numbersEqual(reference, candidate, policy);
  if (typeof reference !== "object" || typeof candidate !== "object") return reference === candidate;
  if (isTemporal(reference) && isTemporal(candidate)) {
    const comparable =
      isJsDate(reference) || isJsDate(candidate)
        ? reference.kind.startsWith("date") && candidate.kind.startsWith("date")
        : reference.kind === candidate.kind && (reference.zone === undefined) === (candidate.zone === undefined);
    return comparable && abs(reference.ns - candidate.ns) <= policy.datetime_tolerance_ns;
  }
  if (isList(reference) && isList(candidate) && reference.kind !== "set" && candidate.kind !== "set") {
    const { items } = candidate;
    return (
      reference.items.length === items.length &&
      reference.items.every((item, at) => cellsEqual(item, items[at]!, policy))
    );
  }
  if (isMap(reference) && isMap(candidate)) {
    if (reference.entries.length !== candidate.entries.length || areOtherClasses(reference, candidate)) return false;
    const byKey = indexByKey(candidate.entries, ([key]) => key);
    return [...indexByKey(reference.entries, ([key]) => key)].every(([id, [, value]]) => {
      const twin = byKey.get(id);
      return twin !== undefined && cellsEqual(value, twin[1], policy);
    });
  }
  return keyOf(reference) === keyOf(candidate);
}
