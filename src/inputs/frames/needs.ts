import type { Input } from "../../values/input.js";
import { keyOf } from "../../values/order.js";
import type { Value } from "../../values/value.js";
import type { Need } from "../space.js";
import { traitOf, TRAITS } from "../traits.js";
import type { Blueprint } from "./blueprint.js";
import { edgeInputs } from "./edges.js";
import { framesOf } from "./plan.js";
import { cellsAt, placesOf, totalRows, Variants, withColumn, withoutRows, type Place } from "./variants.js";

/** Shrinking has tried every cell at its simplest, so whatever is odd about the witness is needed. */
export function needsOf(blueprint: Blueprint, witness: Input): Need[] {
  if (totalRows(witness) === 0) return [{ subject: "", trait: "no_rows" }];
  const hasSeveral = framesOf(witness).some(({ rows }, at) => rows > Math.max(1, blueprint.plans[at]!.schema.min_rows));
  const inCells = placesOf(blueprint, witness).flatMap((place): Need[] => {
    if (!place.field) return [];
    const { simplest } = place.field.domain;
    const cells = cellsAt(witness, place);
    // Among several rows a zero or a negative number is mostly just a value below the others.
    const isTelling = (trait?: string) =>
      trait !== traitOf(simplest) && !(cells.length > 1 && (trait === "zero" || trait === "negative"));
    const traits = [...new Set(cells.map(traitOf))].filter((trait) => trait !== undefined).filter(isTelling);
    const isParticular =
      !hasSeveral && cells.length === 1 && traits.length === 0 && keyOf(cells[0]!) !== keyOf(simplest);
    return (isParticular ? (["particular"] as const) : traits).map((trait) => ({ subject: place.subject, trait }));
  });
  return hasSeveral ? [...inCells, { subject: "", trait: "several_rows" }] : inCells;
}

/** A bare column name stands for that column in every frame. */
const placesNamed = (blueprint: Blueprint, input: Input, subject: string): Place[] =>
  placesOf(blueprint, input).filter(
    (place) => place.subject === subject || framesOf(input)[place.at]!.columns[place.column]!.name === subject,
  );

function rowsWith(input: Input, place: Place, trait: Need["trait"]): number[] {
  const cells = cellsAt(input, place);
  let test = (cell: Value): boolean => keyOf(cell) !== keyOf(place.field?.domain.simplest ?? null);
  if (trait === "repeated") {
    const seen = new Set<string>();
    test = (cell) => seen.size === seen.add(keyOf(cell)).size;
  } else if (trait in TRAITS) test = TRAITS[trait as keyof typeof TRAITS];
  return [...cells.keys()].filter((row) => test(cells[row]!));
}

export function hasNeed(blueprint: Blueprint, input: Input, { subject, trait }: Need): boolean {
  if (trait === "no_rows") return totalRows(input) === 0;
  if (trait === "several_rows") return framesOf(input).some(({ rows }) => rows > 1);
  return placesNamed(blueprint, input, subject).some((place) => rowsWith(input, place, trait).length > 0);
}

const SINGLE_ROWS = 4;

/** First the input with the rows in question dropped, and then with just those cells replaced. */
export function withoutNeed(blueprint: Blueprint, input: Input, { subject, trait }: Need): Input[] {
  const variants = new Variants(blueprint, input);
  if (trait === "no_rows") return edgeInputs(blueprint, false).slice(0, 1).filter(totalRows);
  if (trait === "several_rows") {
    const [at, { rows }] = [...framesOf(input).entries()].reduce((most, entry) =>
      entry[1].rows > most[1].rows ? entry : most,
    );
    return Array.from(
      { length: Math.min(rows, SINGLE_ROWS) },
      (_, row) => variants.keeping(input, at, [row]) ?? [],
    ).flat();
  }
  let [dropped, replaced]: (Input | undefined)[] = [input, input];
  for (const place of placesNamed(blueprint, input, subject)) {
    dropped &&= variants.keeping(
      dropped,
      place.at,
      withoutRows(framesOf(dropped)[place.at]!.rows, rowsWith(dropped, place, trait)),
    );
    const [rows, cells, domain] = [new Set(rowsWith(input, place, trait)), cellsAt(input, place), place.field?.domain];
    const plain = (row: number): Value =>
      (place.field!.unique || trait === "repeated" ? domain!.nth(cells.length + row) : undefined) ?? domain!.simplest;
    replaced &&=
      domain &&
      withColumn(
        replaced,
        place,
        cells.map((cell, row) => (rows.has(row) ? plain(row) : cell)),
      );
  }
  const found = [
    dropped && totalRows(dropped) > 0 ? dropped : undefined,
    replaced && variants.isValid(replaced) ? replaced : undefined,
  ];
  return found.filter(
    (variant): variant is Input => variant !== undefined && !hasNeed(blueprint, variant, { subject, trait }),
  );
}

const NOUNS = {
  null: "a null",
  nan: "NaN",
  infinite: "infinity",
  negative: "a negative value",
  zero: "a zero",
  empty: "an empty value",
  non_ascii: "text outside ASCII",
};

export function beyondFixture(blueprint: Blueprint, witness: Input): string[] {
  if (witness.source === "fixture" || !blueprint.plans.some(({ fixture }) => fixture)) return [];
  const empty = blueprint.plans.filter(({ fixture }, at) => fixture?.rows && framesOf(witness)[at]!.rows === 0);
  const novel = placesOf(blueprint, witness).flatMap((place) => {
    const { name } = framesOf(witness)[place.at]!.columns[place.column]!;
    const shown = blueprint.plans[place.at]!.fixture?.columns.find((column) => column.name === name)?.cells;
    if (!shown) return [];
    const [keys, traits] = [new Set(shown.map(keyOf)), new Set(shown.map(traitOf))];
    const unseen = cellsAt(witness, place).filter(
      (cell) => !keys.has(keyOf(cell)) && keyOf(cell) !== keyOf(place.field?.domain.simplest ?? cell),
    );
    const trait = unseen.map(traitOf).find((each) => each && !traits.has(each));
    return unseen.length === 0 ? [] : [`${trait ? NOUNS[trait] : "a new value"} in ${place.subject}`];
  });
  const found = [...empty.map(({ name }) => `no rows in ${name}`), ...novel];
  return found.length > 0 ? found : ["a new combination of values"];
}
