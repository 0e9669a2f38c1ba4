import type { Random } from "fast-check";
import type { Input } from "../../values/input.js";
import { sortOrder } from "../../values/order.js";
import { isNumeric, isTemporal, type Value } from "../../values/value.js";
import { shuffled } from "../chance.js";
import type { Ruler } from "../space.js";
import type { Blueprint } from "./blueprint.js";
import { cellsAt, placesOf, Variants, withColumn, type Place } from "./variants.js";

const TRIES = 10;
const COLUMNS_PER_INPUT = 4;

const isOrdered = (value: Value): boolean => isNumeric(value) || isTemporal(value);

/** Moves one number or time of an input at a time. A schema that has none gets no ruler. */
export function rulerFor(blueprint: Blueprint, small: (random: Random) => Input): Ruler | undefined {
  if (!blueprint.plans.some(({ fields }) => fields.some(({ domain }) => isOrdered(domain.simplest)))) return undefined;
  const withCell = (input: Input, place: Place, row: number, cell: Value): Input =>
    withColumn(input, place, cellsAt(input, place).with(row, cell));

  function extremes(input: Input, random: Random): Input[] {
    const variants = new Variants(blueprint, input);
    const ordered = placesOf(blueprint, input).filter((place) => cellsAt(input, place).some(isOrdered));
    // An id seldom has a threshold.
    const chosen = shuffled(random, ordered).sort((a, b) => Number(a.field!.unique) - Number(b.field!.unique));
    return chosen.slice(0, COLUMNS_PER_INPUT).flatMap((place) => {
      const [cells, { domain }] = [cellsAt(input, place), place.field!];
      const row = shuffled(random, [...cells.keys()]).find((at) => isOrdered(cells[at]!))!;
      const values = [domain.simplest, ...Array.from({ length: TRIES }, () => domain.ordinary(random))];
      const moved = values.sort(sortOrder).map((value) => withCell(input, place, row, value));
      const isValid = (each: Input): boolean => variants.isValid(each);
      return [...new Set([moved.find(isValid), moved.findLast(isValid)])].filter((each) => each !== undefined);
    });
  }

  function between(first: Input, second: Input): Input | undefined {
    for (const place of placesOf(blueprint, first)) {
      const [from, to] = [cellsAt(first, place), cellsAt(second, place)];
      const row = from.findIndex((cell, at) => !Object.is(cell, to[at]));
      if (row < 0) continue;
      const middle = place.field!.domain.midpoint(from[row]!, to[row]!);
      const input = middle === undefined ? undefined : withCell(first, place, row, middle);
      return input && new Variants(blueprint, first).isValid(input) ? input : undefined;
    }
    return undefined;
  }

  return { small, extremes, between };
}
