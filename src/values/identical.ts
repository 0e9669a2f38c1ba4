import type { Value } from "./value.js";

function allIdentical(left: readonly Value[], right: readonly Value[]): boolean {
  if (left.length !== right.length) return false;
  for (let index = 0; index < left.length; index++) if (!areIdentical(left[index]!, right[index]!)) return false;
  return true;
}

/** A quick proof that two plain values are the same in every way. False says nothing: they must then be compared. */
export function areIdentical(left: Value, right: Value): boolean {
  if (Object.is(left, right)) return true;
  if (typeof left !== "object" || typeof right !== "object" || left === null || right === null) return false;
  if (left.kind === "map" && right.kind === "map") {
    const { entries } = right;
    const isAlike = left.record === right.record && left.entries.length === entries.length;
    return isAlike && left.entries.every((entry, index) => allIdentical(entry, entries[index]!));
  }
  return "items" in left && "items" in right && left.kind === right.kind && allIdentical(left.items, right.items);
}
