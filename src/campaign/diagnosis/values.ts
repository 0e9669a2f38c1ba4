import type { Mismatch } from "../../compare/mismatch.js";
import { abs, toFloat } from "../../values/numbers.js";
import { isNumeric, isTemporal, type Value } from "../../values/value.js";
import type { Cause } from "../results.js";

const QUARTER_HOUR = 900n * 10n ** 9n;
const LARGEST_OFFSET = 56n * QUARTER_HOUR;

/** Whether both are round numbers, one unit of their last place apart. */
export function areNeighbours([left, right]: [Value, Value]): boolean {
  if (!isNumeric(left) || !isNumeric(right)) return false;
  const isWhole = (value: number): boolean => Math.abs(value - Math.round(value)) < 1e-6;
  return [0, 1, 2, 3, 4, 5, 6].some((places) => {
    const [a, b] = [toFloat(left) * 10 ** places, toFloat(right) * 10 ** places];
    return isWhole(a) && isWhole(b) && Math.abs(Math.round(a) - Math.round(b)) === 1;
  });
}

/** What the two differing values prove by themselves. */
export function causeInValues({ example }: Mismatch): Cause | undefined {
  const [left = null, right = null] = example ?? [];
  if (typeof left === "bigint" && typeof right === "bigint") {
    const bits = [64, 32, 16].find((width) =>
      [left, right].some(
        (value) => value === BigInt.asIntN(width, left + right - value) && (left < 0n !== right < 0n || width > 16),
      ),
    );
    const explanation = `One result is the other wrapped round to ${bits} bits: an integer overflows. Cast to a wider type first.`;
    return bits ? { name: "overflow", explanation } : undefined;
  }
  if (!isTemporal(left) || !isTemporal(right) || left.kind !== "datetime" || right.kind !== "datetime")
    return undefined;
  const gap = abs(left.ns - right.ns);
  const hasOneZone = (left.zone === undefined) !== (right.zone === undefined);
  if (!hasOneZone || gap > LARGEST_OFFSET || gap % QUARTER_HOUR !== 0n) return undefined;
  return { name: "time_zone", explanation: "One side keeps the time zone and the other drops it." };
}
