import type { CellTrait } from "../config/known-differences.js";
import { toFloat } from "../values/numbers.js";
import { isBytes, isList, isNumeric, isTemporal, type Value } from "../values/value.js";

const amountOf = (value: Value): number | undefined =>
  isNumeric(value) ? toFloat(value) : isTemporal(value) && value.kind === "duration" ? Number(value.ns) : undefined;

/** The traits that one value can have, the most telling first. */
export const TRAITS: Record<Exclude<CellTrait, "repeated">, (value: Value) => boolean> = {
  null: (value) => value === null,
  nan: (value) => Number.isNaN(value),
  infinite: (value) => value === Infinity || value === -Infinity,
  negative: (value) => (amountOf(value) ?? 0) < 0,
  zero: (value) => amountOf(value) === 0,
  empty: (value) =>
    value === "" || (isList(value) && value.items.length === 0) || (isBytes(value) && value.bytes.length === 0),
  non_ascii: (value) => typeof value === "string" && /[\x80-\uffff]/.test(value),
};

export const traitOf = (value: Value): keyof typeof TRAITS | undefined =>
  (Object.keys(TRAITS) as (keyof typeof TRAITS)[]).find((trait) => TRAITS[trait](value));
