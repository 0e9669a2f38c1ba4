import type { Random } from "fast-check";
import { abs, clamp, floorMod } from "../../values/numbers.js";
import type { Value } from "../../values/value.js";
import { chance, eitherSign, pick } from "../chance.js";
import type { ValueSet } from "./value-set.js";

/** A type whose values are evenly spaced: integers, decimals, dates and times. A position counts its smallest steps. */
export interface Axis {
  low: bigint;
  high: bigint;
  wrap: (position: bigint) => Value;
  /** Undefined for a value of another type. */
  locate: (value: Value) => bigint | undefined;
  /** The simplest position, and the step between simple ones. */
  origin: bigint;
  unit: bigint;
  /** Round steps, from the finest up. */
  grains: bigint[];
  /** Whether zero means something, so that a value has a negative and multiples. */
  signed: boolean;
  landmarks(): bigint[];
  ordinary(random: Random): bigint;
  awkward(random: Random): bigint;
  /** The positions, and the distances, that a constant may stand for. */
  positions(constant: Value): bigint[];
  distances(constant: Value): bigint[];
}

export const roundDown = (position: bigint, grain: bigint): bigint => position - floorMod(position, grain);

const SIMPLE_VALUES = 3;

/** What stands in the ratio to a position, or has grown or shrunk by it. */
function scaled(position: bigint, ratio: number, random: Random): bigint | undefined {
  const product = Number(position) * pick(random, [ratio, 1 / ratio, 1 + ratio, 1 - ratio]);
  return Number.isFinite(product) ? BigInt(Math.round(product)) : undefined;
}

export function axisValues(axis: Axis): ValueSet {
  const { low, high, wrap, locate, grains, signed } = axis;
  const origin = clamp(axis.origin, low, high);
  const unit = high - low < 64n * axis.unit ? (grains.findLast((grain) => high - low >= 64n * grain) ?? 1n) : axis.unit;
  const above = (high - origin) / unit;
  const nth = (index: number): bigint => origin + (index <= above ? BigInt(index) : above - BigInt(index)) * unit;
  const within = (position: bigint, random: Random): Value =>
    wrap(position >= low && position <= high ? position : random.nextBigInt(low, high));
  const withNeighbours = (position: bigint): bigint[] => [position, position, position - 1n, position + 1n];

  function near(position: bigint, random: Random, constant?: Value): bigint {
    if (signed && typeof constant === "number" && !Number.isInteger(constant) && random.nextBoolean())
      return scaled(position, constant, random) ?? position;
    const distances = constant === undefined ? [] : axis.distances(constant);
    if (distances.length === 0) {
      if (signed && chance(random, 0.2)) return pick(random, [-position, -position, position * 2n, position / 2n]);
      const grain = chance(random, 0.4) ? unit : pick(random, grains);
      return position + eitherSign(random) * grain * pick(random, [1n, 1n, 1n, 2n, 3n, 7n]);
    }
    const distance = abs(pick(random, distances));
    const slip = pick(random, [0n, 0n, 0n, 0n, 1n, -1n, unit, -unit]);
    if (distance === 0n || chance(random, signed ? 0.5 : 0.85)) return position + eitherSign(random) * distance + slip;
    const multiple = roundDown(position, distance);
    if (!signed) return multiple + slip;
    // What sums or multiplies to the constant, and what lies at or halfway between its multiples.
    const factor = (distance * axis.unit) / (position || 1n);
    return pick(random, [multiple, multiple, multiple + distance / 2n, distance - position, factor]) + slip;
  }

  return {
    size: Number(high - low + 1n),
    contains(value) {
      const position = locate(value);
      return position !== undefined && position >= low && position <= high;
    },
    nth: (index) => wrap(nth(index)),
    edges: () => [low, high, ...axis.landmarks(), low + 1n, high - 1n].map(wrap),
    ordinary: (random) => within(axis.ordinary(random), random),
    wide: (random) => within(axis.awkward(random), random),
    fit: (constant) => axis.positions(constant).flatMap(withNeighbours).map(wrap),
    near: (value, random, constant) => wrap(near(locate(value) ?? origin, random, constant)),
    after: (value) => wrap((locate(value) ?? origin) + unit),
    simpler(value) {
      const position = locate(value) ?? origin;
      const simple = [...Array.from({ length: SIMPLE_VALUES }, (_, index) => nth(index)), ...(signed ? [0n] : [])];
      if (simple.includes(position)) return simple.slice(0, simple.indexOf(position)).map(wrap);
      const negatives = signed && position < 0n ? [-position, ...(position < -unit ? [-unit] : [])] : [];
      const rounded = grains
        .toReversed()
        .map((grain) => position - (signed ? position % grain : floorMod(position, grain)));
      // A rounding tie lies in the last digits.
      const lastDigits = signed ? grains.slice(1, 5).map((grain) => position % grain) : [];
      return [...new Set([...simple, ...negatives, ...lastDigits, ...rounded])]
        .filter((other) => other !== position)
        .map(wrap);
    },
    midpoint(from, to) {
      const [start, end] = [locate(from) ?? origin, locate(to) ?? origin];
      const middle = (start + end) / 2n;
      const grain = grains.findLast((step) => step * 4n <= abs(end - start)) ?? 1n;
      const position = roundDown(middle, grain);
      return position === start || position === end ? undefined : wrap(position);
    },
  };
}
