import { formatValue } from "../../values/format.js";
import { toFloat } from "../../values/numbers.js";
import { isBytes, isList, isMap, isNumeric, isTemporal, type Value } from "../../values/value.js";

/** How far from a number in the code the edge cases and the shrinker tend to land. */
const STEPS = [0, 0.01, 0.5, 1];

/** A value that says nothing of anyone: null, NaN, an infinity, zero, or something empty. */
export function isBlank(value: Value): boolean {
  if (isNumeric(value)) return toFloat(value) === 0 || (typeof value === "number" && !Number.isFinite(value));
  if (isTemporal(value)) return value.ns === 0n;
  if (isBytes(value)) return value.bytes.length === 0;
  if (isList(value)) return value.items.length === 0;
  if (isMap(value)) return value.entries.length === 0;
  return value === null || value === "";
}

/**
 * Tests whether a value is spelled out in source text, or is a number right beside one that is. Whoever can read a
 * cache can read the source too. The constants that a worker harvests would not do: a global may have been loaded
 * from anywhere.
 */
export function spelledIn(source: string): (value: Value) => boolean {
  const literals = source.match(/(?<![\w.])\d[\d_]*(\.\d+)?(e[+-]?\d+)?/gi) ?? [];
  const numbers = [...new Set([0, ...literals.map((text) => Number(text.replaceAll("_", "")))])];
  const isQuoted = (text: string) => ['"', "'"].some((quote) => source.includes(quote + text + quote));
  const isBeside = (size: number) =>
    numbers.some((number) => STEPS.some((step) => Math.abs(Math.abs(size - number) - step) <= size * 2 ** -50));
  return (value) => {
    if (typeof value === "string") return isQuoted(value);
    if (isNumeric(value)) return isBeside(Math.abs(toFloat(value)));
    return isTemporal(value) ? isQuoted(formatValue(value)) : typeof value === "boolean";
  };
}
