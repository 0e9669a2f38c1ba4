import type { DataType } from "apache-arrow";
import { cellsOf, type Column, type Frame } from "../../../values/frame.js";
import { toFloat } from "../../../values/numbers.js";
import { MILLISECOND, toJsDate } from "../../../values/time.js";
import type { Value } from "../../../values/value.js";

/** How a target wants its frames. */
export type Adapter = (frame: Frame) => unknown;

export interface ToJsOptions {
  adapter?: Adapter;
  /** The declared type, which says whether an integer is a `bigint`. Without it, one is a number if it can be. */
  type?: DataType;
}

const childOf = (type: DataType | undefined, index: number) => type?.children?.[index]?.type as DataType | undefined;

/** `__proto__` is a name like any other. */
function setField(object: Record<string, unknown>, key: string, value: unknown): void {
  if (key !== "__proto__") object[key] = value;
  else Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
}

/** A fresh JavaScript value, which the target may change as it likes. */
export function toJs(value: Value, { adapter = toRows, type }: ToJsOptions = {}): unknown {
  if (typeof value === "bigint") {
    const isWide = type && "bitWidth" in type ? type.bitWidth === 64 : !Number.isSafeInteger(Number(value));
    return isWide ? value : Number(value);
  }
  if (typeof value !== "object" || value === null) return value;
  const inner = (item: Value, itemType?: DataType) => toJs(item, { adapter, type: itemType });
  switch (value.kind) {
    case "frame":
      return adapter(value);
    case "decimal":
      return toFloat(value);
    case "date":
    case "datetime":
      return toJsDate(value.ns);
    case "time":
    case "duration":
      return Number(value.ns) / Number(MILLISECOND);
    case "bytes":
      return Uint8Array.from(value.bytes);
    case "opaque":
      return value.type === "undefined" ? undefined : value.text;
    case "list":
    case "tuple":
      return value.items.map((item) => inner(item, childOf(type, 0)));
    case "set":
      return new Set(value.items.map((item) => inner(item)));
    case "map": {
      const pair = type && "keysSorted" in type ? childOf(type, 0) : undefined;
      if (pair ?? value.entries.some(([key]) => typeof key !== "string")) {
        return new Map(
          value.entries.map(([key, item]) => [inner(key, childOf(pair, 0)), inner(item, childOf(pair, 1))]),
        );
      }
      const object = {};
      value.entries.forEach(([key, item], index) => setField(object, key as string, inner(item, childOf(type, index))));
      return object;
    }
  }
}

function columnToJs(column: Column): unknown[] {
  const options = { type: column.type.arrow };
  return cellsOf(column).map((cell) => toJs(cell, options));
}

/** The `rows` adapter: an array of plain objects. */
export function toRows(frame: Frame): Record<string, unknown>[] {
  const rows = Array.from({ length: frame.rows }, (): Record<string, unknown> => ({}));
  for (const column of frame.columns)
    columnToJs(column).forEach((cell, row) => setField(rows[row]!, column.name, cell));
  return rows;
}
