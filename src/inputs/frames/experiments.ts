import { rowRange } from "../../values/frame.js";
import type { Input } from "../../values/input.js";
import { keyOf } from "../../values/order.js";
import type { Value } from "../../values/value.js";
import type { Experiment, Need } from "../space.js";
import type { Blueprint } from "./blueprint.js";
import { changesTo, stillTied } from "./column-changes.js";
import { needsOf, withoutNeed } from "./needs.js";
import { framesOf } from "./plan.js";
import { cellsAt, placesOf, Variants, withColumn, type Place } from "./variants.js";

const BY_TRAIT: Partial<Record<Need["trait"], [name: string, explain: (column: string) => string]>> = {
  null: [
    "null",
    (column) =>
      `The sides treat a null in ${column} differently. Look at how each filters, fills, sorts and aggregates nulls.`,
  ],
  nan: [
    "nan",
    (column) =>
      `The sides treat NaN in ${column} differently. NumPy-backed pandas reads it as missing; Polars, Arrow and SQL read it as a number.`,
  ],
  infinite: ["infinity", (column) => `The sides treat an infinite ${column} differently.`],
  negative: [
    "negative",
    (column) =>
      `The sides differ when ${column} is negative. Look at division, remainders and rounding, which may go towards zero or downwards.`,
  ],
  zero: [
    "zero",
    (column) =>
      `The sides differ when ${column} is zero. Look for a division, a sign, or a test that takes zero for missing.`,
  ],
  empty: [
    "empty",
    (column) => `The sides differ when ${column} is empty. Look for a test that takes an empty value for missing.`,
  ],
  non_ascii: [
    "unicode",
    (column) =>
      `The sides differ on text outside ASCII in ${column}. Look at case mapping, white space, and whether lengths count bytes or characters.`,
  ],
};

const MAX_COLUMNS = 12;

/** Changes to a witness that each test one explanation. The more specific come first. */
export function experimentsOn(blueprint: Blueprint, witness: Input): Experiment[] {
  const [variants, needs] = [new Variants(blueprint, witness), needsOf(blueprint, witness)];
  const ofTraits = needs.flatMap((need): Experiment[] => {
    const [name, explain] = BY_TRAIT[need.trait] ?? [];
    return name
      ? [
          {
            name,
            subject: need.subject,
            explanation: explain!(need.subject),
            inputs: withoutNeed(blueprint, witness, need).slice(-1),
          },
        ]
      : [];
  });
  const isOdd = (place: Place) =>
    cellsAt(witness, place).some((cell) => keyOf(cell) !== keyOf(place.field?.domain.simplest ?? cell));
  const places = placesOf(blueprint, witness).toSorted((a, b) => Number(isOdd(b)) - Number(isOdd(a)));
  // A key that is moved loses its match in the other frame, whether or not it stays tied.
  const mayBeJoinKey = (place: Place): boolean => {
    const own = new Set(cellsAt(witness, place).map(keyOf));
    return places.some(
      (other) =>
        other.at !== place.at &&
        other.field?.type.family === place.field?.type.family &&
        cellsAt(witness, other).some((cell) => own.has(keyOf(cell))),
    );
  };
  const ofColumns = places.slice(0, MAX_COLUMNS).flatMap((place) => {
    const [{ subject, field }, cells] = [place, cellsAt(witness, place)];
    if (!field) return [];
    const isParticular = needs.some((need) => need.subject === subject && need.trait !== "null");
    const isUsable = (changed: Value[]): boolean =>
      changed.every((cell, row) => cell === cells[row] || field.domain.contains(cell)) &&
      changed.some((cell, row) => cell !== cells[row]) &&
      variants.isValid(withColumn(witness, place, changed));
    return changesTo(subject, cells, field.domain, isParticular).map(([name, explanation, ...changes]): Experiment => {
      const columns = changes.map((change) => cells.map(change));
      const inputs = columns.every(isUsable) ? columns.map((changed) => withColumn(witness, place, changed)) : [];
      const tied = name === "ties" && !mayBeJoinKey(place) ? stillTied(cells, columns[0]!) : undefined;
      const control = tied && isUsable(tied) ? withColumn(witness, place, tied) : undefined;
      return { name, subject, explanation, inputs, control };
    });
  });
  const frames = framesOf(witness);
  const reversed =
    frames.length === 1 && frames[0]!.rows > 1
      ? variants.keeping(witness, 0, rowRange(0, frames[0]!.rows).reverse())
      : undefined;
  const order = {
    name: "input_order",
    explanation:
      "The difference depends on the order of the input's rows. One side sorts, or assumes sorted input, and the other does not.",
    inputs: reversed && variants.isValid(reversed) ? [reversed] : [],
  };
  return [...ofTraits, ...ofColumns, order].filter(({ inputs }) => inputs.length > 0);
}
