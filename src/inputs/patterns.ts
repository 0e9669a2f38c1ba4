import type { Random } from "fast-check";
import { sum, toFloat } from "../values/numbers.js";
import { sortOrder } from "../values/order.js";
import { isNumeric, type Numeric, type Value } from "../values/value.js";
import { chance, pick } from "./chance.js";
import { CALM, type Picker } from "./picker.js";

type Pattern = (picker: Picker, random: Random, length: number) => Value[];

/** A type's most telling edges come first: its bounds, zeros, NaN and infinities. */
const TELLING_EDGES = 7;

export const ascending: Pattern = ({ domain }, random, length) =>
  Array.from({ length }, () => domain.ordinary(random)).sort(sortOrder);

/** The same step again and again: consecutive days, steady growth, or large values that lie close together. */
const ladder: Pattern = (picker, random, length) => {
  const cells = [picker.value(random, ["ordinary", "ordinary", "wide", "edge"])];
  const [isSimple, frozen] = [chance(random, 0.35), random.clone()];
  while (cells.length < length) {
    const last = cells.at(-1)!;
    cells.push(isSimple ? picker.domain.after(last) : picker.near(last, frozen.clone()));
  }
  // The draws that the steps were made from are not used again.
  picker.near(cells[0]!, random);
  return cells.slice(0, length);
};

const specials: Pattern = ({ domain }, random, length) => {
  const telling = [...domain.edges().slice(0, TELLING_EDGES), ...(domain.nullable ? [null, null] : [])];
  const pool = [pick(random, telling), pick(random, telling), pick(random, [...telling, domain.ordinary(random)])];
  return Array.from({ length }, () => pick(random, pool) ?? (domain.nullable ? null : domain.simplest));
};

/** Each step of a ladder several times over, so that a window of any few rows can span exactly one step. */
const stairs: Pattern = (picker, random, length) =>
  ladder(picker, random, length)
    .flatMap((cell) => new Array<Value>(random.nextInt(1, 5)).fill(cell))
    .slice(0, length);

const LONGEST_RUN = 14;

/** Long streaks of one value, and long gaps after one. */
export const streaks: Pattern = (picker, random, length) => {
  const cells: Value[] = [];
  const hasGaps = picker.domain.nullable && chance(random, 0.7);
  for (let run = 0; cells.length < length; run++) {
    const isGap = hasGaps && run % 2 === 1;
    const size = hasGaps && !isGap ? 1 : random.nextInt(1, LONGEST_RUN);
    cells.push(...new Array<Value>(size).fill(isGap ? null : picker.value(random, CALM)));
  }
  return cells.slice(0, length);
};

const negated = (value: Numeric): Numeric =>
  typeof value === "object" ? { ...value, unscaled: -value.unscaled } : -value;

/** Amounts whose running total meets a constant, or zero, exactly. */
const partition: Pattern = (picker, random, length) => {
  const { domain } = picker;
  const cells = Array.from({ length }, () => picker.value(random, ["ordinary", "ordinary", "wide"]));
  let rest = domain.exactly(picker.someConstant(random) ?? 0n);
  for (const [row, cell] of cells.entries()) {
    if (!isNumeric(rest) || !isNumeric(cell)) break;
    if (row > 0 && domain.contains(rest))
      return cells.with(row, rest).slice(0, random.nextBoolean() ? row + 1 : length);
    rest = sum(rest, negated(cell));
  }
  return cells;
};

const PATTERNS: Pattern[] = [
  streaks,
  streaks,
  ladder,
  ladder,
  stairs,
  stairs,
  specials,
  specials,
  partition,
  partition,
  ascending,
  (...given) => ascending(...given).reverse(),
];

/** A column that follows one rule throughout. It may be shorter than asked. */
export const patterned: Pattern = (picker, random, length) => pick(random, PATTERNS)(picker, random, length);

const SOLUTIONS: ((known: number, constant: number) => number)[] = [
  (known, constant) => constant / known,
  (known, constant) => constant / known,
  (known, constant) => constant - known,
  (known, constant) => known - constant,
  (known, constant) => known + constant,
  (known, constant) => known * constant,
];

/** Rewrites cells so that their product, sum, difference or ratio with another column is one of the code's constants. */
export function solve(cells: Value[], others: readonly Value[], picker: Picker, random: Random): void {
  others.forEach((known, row) => {
    const constant = picker.someConstant(random);
    if (!isNumeric(known) || !isNumeric(constant)) return;
    const solution = pick(random, SOLUTIONS)(toFloat(known), toFloat(constant));
    const cell = Number.isFinite(solution) ? picker.domain.exactly(Number(solution.toPrecision(13))) : undefined;
    if (cell !== undefined && picker.domain.contains(cell)) cells[row] = cell;
  });
}
