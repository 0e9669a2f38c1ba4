import { double, type Random } from "fast-check";
import { parseFloatText } from "../../values/cast.js";
import { clamp, nextFloat, toFloat } from "../../values/numbers.js";
import { isNumeric, type Value } from "../../values/value.js";
import { chance, pick } from "../chance.js";
import { once } from "../once.js";
import type { ValueSet } from "./value-set.js";

export interface FloatRange {
  minimum?: number;
  maximum?: number;
  single: boolean;
  nan: boolean;
}

const EDGES = [0, -0, NaN, Infinity, -Infinity, 0.5, -0.5, 1.5, 2.5, -2.5, 0.1, 0.125, 1.005, 2.675, 1, -1, 1e-9];
const LARGE = [2 ** 24 + 1, 2 ** 31, 2 ** 53, 1e16];
/** Bisection stops at a value that a person would still write. */
const FINEST_STEP = 0.001;

const rounded = (value: number, decimals: number): number => Number(value.toFixed(decimals)) + 0;
/** Drops the noise that arithmetic leaves in the last digits. */
const tidy = (value: number): number => Number(value.toPrecision(13));

export function floats({ minimum, maximum, single, nan }: FloatRange): ValueSet {
  const [low, high] = [minimum ?? -Infinity, maximum ?? Infinity];
  const narrow = single ? Math.fround : (value: number) => value;
  const isUnbounded = minimum === undefined && maximum === undefined;
  const centre = clamp(0, low, high);
  const origin = clamp(1, low, high);
  const unit = Math.min(1, 10 ** Math.floor(Math.log10((high - low) / 8))) || 1;
  const above = Math.floor((high - origin) / unit);
  const nth = (index: number): number => narrow(tidy(origin + (index <= above ? index : above - index) * unit));
  const anywhere = once(() => double({ min: Math.max(low, -1e300), max: Math.min(high, 1e300), noNaN: true }));
  const step = (value: number, direction: 1 | -1): number =>
    single ? value + direction * Math.abs(value) * 2 ** -23 : nextFloat(value, direction);
  const numberOf = (value?: Value): number | undefined =>
    isNumeric(value) ? toFloat(value) : typeof value === "string" ? parseFloatText(value) : undefined;

  function upTo(random: Random, span: number): number {
    const from = Math.max(low, chance(random, 0.3) || centre === high ? centre - span : centre);
    return from + random.nextDouble() * (Math.min(high, centre + span) - from);
  }

  function ordinary(random: Random): number {
    const value = upTo(random, pick(random, [1, 10, 10, 100, 100, 1000, 1e4, 1e6]));
    const scale = 10 ** pick(random, [0, 1, 2, 2, 3]) / unit;
    return Math.round(value * scale) / scale + 0;
  }

  function awkward(random: Random): number {
    const choice = random.nextInt(0, 9);
    if (choice === 0) return anywhere().generate(random, undefined).value;
    if (choice <= 2) return upTo(random, Number.isFinite(high - low) ? high - low : 10 ** random.nextInt(-6, 15));
    const value = upTo(random, pick(random, [1, 10, 100, 1e4]));
    if (choice <= 4) return Math.round(value * 8) / 8;
    // Halfway between two roundings.
    const scale = 10 ** random.nextInt(0, 3);
    return (Math.floor(value * scale) * 10 + 5) / (scale * 10);
  }

  function near(value: number, random: Random, constant?: number): number {
    const sign = pick(random, [1, -1] as const);
    if (!constant) {
      const nudged = tidy(value + sign * unit * pick(random, [1, 1, 0.5, 0.1, 0.01, 10]));
      return pick(random, [nudged, nudged, nudged, nudged, -value, value * 2, value / 2, step(value, sign)]);
    }
    const multiple = Math.round(value / constant) * constant;
    const apart = value + sign * constant;
    const related = [apart, apart, constant - value, constant / value, value * constant, value / constant];
    return tidy(pick(random, [...related, multiple, multiple + constant / 2]));
  }

  return {
    size: low === high ? 1 : Infinity,
    contains(value) {
      if (typeof value !== "number") return false;
      if (!Number.isFinite(value)) return isUnbounded && (nan || !Number.isNaN(value));
      return value >= low && value <= high && narrow(value) === value;
    },
    nth,
    edges: () => [low, high, ...EDGES, step(low, 1), step(high, -1), ...LARGE].map(narrow),
    ordinary: (random) => narrow(ordinary(random)),
    wide: (random) => narrow(awkward(random)),
    fit(constant) {
      const value = numberOf(constant);
      if (value === undefined) return [];
      const beside = [0.01, -0.01, 0.5, -0.5].map((offset) => tidy(value + offset));
      return [value, value, value, value, step(value, 1), step(value, -1), -value, value / 2, ...beside].map(narrow);
    },
    near: (value, random, constant) => narrow(near(numberOf(value) ?? origin, random, numberOf(constant))),
    after: (value) => narrow((numberOf(value) ?? origin) + unit),
    simpler(given) {
      const value = numberOf(given) ?? origin;
      const simple = [nth(0), nth(1), nth(2), 0, -1, 0.5, 1.5, 2.5, -0.5];
      const place = simple.findIndex((other) => Object.is(other, value));
      if (place >= 0) return simple.slice(0, place);
      if (Number.isNaN(value)) return simple;
      if (!Number.isFinite(value)) return value < 0 ? [...simple, Infinity] : simple;
      const shorter = [1, 2, 3, 4, 6, 9].map((digits) => Number(value.toPrecision(digits)));
      const others = [Math.abs(value), ...shorter, rounded(value % 1, 6), rounded(value % 10, 6)].map(narrow);
      return [
        ...simple,
        ...new Set(others.filter((other) => other !== value && String(other).length <= String(value).length)),
      ];
    },
    midpoint(from, to) {
      const [start, end] = [numberOf(from)!, numberOf(to)!];
      const gap = Math.abs(end - start);
      if (!(gap > FINEST_STEP * unit * 1.5 && gap < Infinity)) return undefined;
      // Across many orders of magnitude, halve the exponent.
      const isVast = Math.abs(end) > 1e6 * Math.max(1, Math.abs(start));
      if (isVast)
        return narrow(Math.sign(end) * 10 ** Math.round(Math.log10(Math.abs(end) * Math.max(1, Math.abs(start))) / 2));
      const grain = 10 ** Math.floor(Math.log10(gap / 1.5));
      const middle = narrow(tidy(Math.round((start + end) / 2 / grain) * grain));
      return (middle - start) * (end - middle) > 0 ? middle : undefined;
    },
  };
}
