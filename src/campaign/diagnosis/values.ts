import { nameOf, type Mismatch } from "../../compare/mismatch.js";
import type { Input } from "../../values/input.js";
import { abs, floorMod, toFloat } from "../../values/numbers.js";
import { HOUR } from "../../values/time.js";
import { isFrame, isNumeric, isTemporal, type Value } from "../../values/value.js";
import { offsetAt } from "../../values/zones.js";
import type { Cause } from "../results.js";

/** Whether both are round numbers, one unit of their last place apart. */
export function areNeighbours([left, right]: [Value, Value]): boolean {
  if (!isNumeric(left) || !isNumeric(right)) return false;
  const isWhole = (value: number): boolean => Math.abs(value - Math.round(value)) < 1e-6;
  return [0, 1, 2, 3, 4].some((places) => {
    const [a, b] = [toFloat(left) * 10 ** places, toFloat(right) * 10 ** places];
    return isWhole(a) && isWhole(b) && Math.abs(Math.round(a) - Math.round(b)) === 1;
  });
}

function overflow(left: bigint, right: bigint): Cause | undefined {
  const bits = [64, 32, 16, 8].find(
    (width) => left === BigInt.asIntN(width, right) || right === BigInt.asIntN(width, left),
  );
  const explanation = `One result is the other wrapped round to ${bits} bits: an integer overflows. Cast to a wider type first.`;
  return bits ? { name: "overflow", explanation } : undefined;
}

function timeZone(left: Value, right: Value, { values }: Input, column: string): Cause | undefined {
  const cells = values.flatMap((value) => (isFrame(value) ? value.columns.flatMap(({ cells }) => cells) : [value]));
  const offsets = cells.flatMap((cell) => (isTemporal(cell) && cell.zone ? offsetAt(cell.zone, cell.ns) : []));
  const isApartBy = (offset: bigint): boolean =>
    isTemporal(left) && isTemporal(right)
      ? abs(left.ns - right.ns) === abs(offset)
      : /hour/i.test(column) &&
        typeof left === "bigint" &&
        typeof right === "bigint" &&
        [1n, -1n].some((sign) => floorMod((left - right) * HOUR + sign * offset, 24n * HOUR) === 0n);
  if (offsets.some((offset) => offset !== 0n && isApartBy(offset))) {
    const explanation =
      "The results are apart by the offset of the input's time zone: one side works in UTC and the other in local time.";
    return { name: "time_zone", explanation };
  }
  const dropsZone = isTemporal(left) && isTemporal(right) && left.ns === right.ns && !left.zone !== !right.zone;
  return dropsZone
    ? { name: "time_zone", explanation: "One side keeps the time zone and the other drops it." }
    : undefined;
}

/** What the two differing values prove by themselves. */
export function causeInValues({ example, path }: Mismatch, input: Input): Cause | undefined {
  const [left = null, right = null] = example ?? [];
  const wrapped = typeof left === "bigint" && typeof right === "bigint" ? overflow(left, right) : undefined;
  return wrapped ?? timeZone(left, right, input, path.map(nameOf).join());
}
