import { DataType, type Decimal, type Int } from "apache-arrow";
import type { Random } from "fast-check";
import { integerRange } from "../../values/cast.js";
import { abs, atScale, clamp, parseDecimal, pow10, toDecimal } from "../../values/numbers.js";
import { isNumeric, kindOf, type Value } from "../../values/value.js";
import { chance, eitherSign, pick } from "../chance.js";
import { axisValues, roundDown } from "./axis.js";
import type { ValueSet } from "./value-set.js";

/** Where a narrower integer, a float32 or a float64 runs out. */
const WIDTH_LIMITS = [53n, 31n, 32n, 24n, 15n, 16n, 7n, 8n, 63n].map((bits) => 1n << bits);

/** Integers and decimals. */
export function exactNumbers(type: Int | Decimal, minimum?: Value, maximum?: Value): ValueSet {
  const scale = DataType.isDecimal(type) ? type.scale : 0;
  const [least, most] = DataType.isInt(type)
    ? integerRange(type.bitWidth, type.isSigned)
    : [1n - pow10(type.precision), pow10(type.precision) - 1n];
  const kind = DataType.isInt(type) ? "integer" : "decimal";
  const unit = pow10(Math.max(scale, 0));
  const positions = (value?: Value): bigint[] => {
    if (typeof value === "bigint") return [value * unit];
    const decimal = typeof value === "string" ? parseDecimal(value) : isNumeric(value) ? toDecimal(value) : undefined;
    return decimal ? [atScale(decimal, scale)] : [];
  };
  const [low = least] = positions(minimum);
  const [high = most] = positions(maximum);
  const origin = clamp(0n, low, high);
  const reach = String(abs(low) > abs(high) ? abs(low) : abs(high)).length;
  const grains = Array.from({ length: reach }, (_, power) => pow10(power));
  const upTo = (random: Random, span: bigint): bigint => {
    const [from, to] = [chance(random, 0.3) || origin === high ? origin - span : origin, origin + span];
    return random.nextBigInt(clamp(from, low, high), clamp(to, low, high));
  };

  return axisValues({
    low,
    high,
    wrap: kind === "integer" ? (position) => position : (unscaled) => ({ kind: "decimal", unscaled, scale }),
    locate: (value) => {
      if (kindOf(value) !== kind) return undefined;
      return typeof value === "bigint"
        ? value
        : (value as { scale: number }).scale === scale
          ? positions(value)[0]
          : undefined;
    },
    origin: unit,
    unit,
    grains,
    signed: true,
    landmarks: () => [
      ...[0n, unit, -unit, 1n, -1n],
      ...(scale > 0 ? [unit / 2n, -unit / 2n, (unit * 5n) / 2n, unit + unit / 200n] : []),
      ...WIDTH_LIMITS.flatMap((limit) => [limit + 1n, limit, limit - 1n, -limit - 1n]).map((whole) => whole * unit),
    ],
    ordinary(random) {
      const position = upTo(random, unit * pick(random, [5n, 12n, 100n, 100n, 1000n, 10_000n, 1_000_000n]));
      const grain = pick(random, [1n, 1n, unit / 100n || 1n, unit / 100n || 1n, unit, unit * 5n, unit * 10n]);
      return roundDown(position, grain);
    },
    awkward(random) {
      if (chance(random, 0.3)) return random.nextBigInt(low, high);
      const position = upTo(random, pick(random, grains) * 10n);
      if (chance(random, 0.5)) return position;
      // Halfway between two round numbers, or next to one.
      const grain = pick(
        random,
        grains.filter((step) => step <= abs(position) || step <= unit),
      );
      return roundDown(position, grain) + (chance(random, 0.6) ? grain / 2n : eitherSign(random));
    },
    positions: (constant) =>
      positions(constant).flatMap((position) => [
        position,
        position,
        position,
        -position,
        position * 2n,
        position / 2n,
      ]),
    distances: positions,
  });
}
