import { isDeepStrictEqual } from "node:util";

type Row = Record<string, unknown>;

const isRow = (value: unknown): value is Row =>
  typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;

function isSameRow(before: unknown, after: unknown): boolean {
  if (!isRow(before) || !isRow(after)) return isDeepStrictEqual(before, after);
  let count = 0;
  for (const name in after) {
    if (!Object.hasOwn(before, name)) return false;
    if (!Object.is(before[name], after[name]) && !isDeepStrictEqual(before[name], after[name])) return false;
    count++;
  }
  return count === Object.keys(before).length;
}

/** Whether an input still equals a fresh copy. On rows, Node's deep comparison costs more than most calls do. */
export function isUnchanged(fresh: unknown, given: unknown): boolean {
  if (!Array.isArray(fresh) || !Array.isArray(given)) return isDeepStrictEqual(fresh, given);
  return fresh.length === given.length && fresh.every((row, index) => isSameRow(row, given[index]));
}
