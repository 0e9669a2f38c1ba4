import { isTemporal, type Value } from "./value.js";

/**
 * A JavaScript `Date` is an instant, but it is also all that the language has for a date or a naive datetime. This
 * spelling of UTC marks a value as one, and travels wherever a zone does.
 */
export const JS_DATE_ZONE = "Etc/Universal";

export const isJsDate = (value: Value | undefined): boolean => isTemporal(value) && value.zone === JS_DATE_ZONE;

/** JavaScript has one kind of number. A column of such cells is taken for integers, and given back as numbers. */
export const fitsInt32 = (cell: Value): boolean =>
  cell === null || (typeof cell === "number" && Object.is(cell | 0, cell));
