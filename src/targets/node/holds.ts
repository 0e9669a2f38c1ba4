import { toDecimal, toFloat } from "../../values/numbers.js";
import { keyOf } from "../../values/order.js";
import { MILLISECOND, toJsDate } from "../../values/time.js";
import { isList, isMap, type Value } from "../../values/value.js";

/** Whether rows can hold a value exactly. A `Date` stops at milliseconds, and a decimal has to fit a number. */
export function fitsRows(value: Value): boolean {
  if (typeof value !== "object" || value === null) return true;
  if (isList(value)) return value.items.every(fitsRows);
  if (isMap(value)) return value.entries.flat().every(fitsRows);
  if (value.kind === "decimal") return keyOf(toDecimal(toFloat(value))!) === keyOf(value);
  return value.kind !== "datetime" || (value.ns % MILLISECOND === 0n && !Number.isNaN(toJsDate(value.ns).getTime()));
}
