import type { DataType } from "apache-arrow";
import type { Column, Frame } from "../../../values/frame.js";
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

function columnToJs(column: Column): readonly unknown[] {
  const [cells, options] = [column.cells, { type: column.type.arrow }];
  return ["string", "float", "boolean"].includes(column.type.family) ? cells : cells.map((cell) => toJs(cell, options));
}

/** A frame's cells as JavaScript values, column by column. */
export class JsTable {
  private readonly names: string[];
  private readonly columns: (readonly unknown[])[];

  constructor(private readonly frame: Frame) {
    this.names = frame.columns.map(({ name }) => name);
    this.columns = frame.columns.map(columnToJs);
  }

  rows(): Record<string, unknown>[] {
    const { names, columns } = this;
    // A copy of one object starts with its shape, and `__proto__` is then a field like any other.
    const blank = Object.fromEntries<unknown>(names.map((name) => [name, null]));
    const rows = new Array<Record<string, unknown>>();
    for (let row = 0; row < this.frame.rows; row++) {
      const object = { ...blank };
      for (let at = 0; at < names.length; at++) object[names[at]!] = columns[at]![row];
      rows.push(object);
    }
    return rows;
  }

  /** A quick proof that the rows are as they were made. False says nothing: a cell that is an object may have changed. */
  isIntactIn(rows: unknown[]): boolean {
    const { names, columns } = this;
    if (rows.length !== this.frame.rows) return false;
    for (let row = 0; row < rows.length; row++) {
      const object = rows[row] as Record<string, unknown> | null | undefined;
      if (typeof object !== "object" || object === null || Object.getPrototypeOf(object) !== Object.prototype)
        return false;
      let at = 0;
      for (const name in object) {
        const cell = object[name];
        if (name !== names[at] || !Object.is(cell, columns[at++]![row])) return false;
        if (typeof cell === "object" && cell !== null) return false;
      }
      if (at !== names.length) return false;
    }
    return true;
  }
}

/** The `rows` adapter: an array of plain objects. */
export const toRows = (frame: Frame): Record<string, unknown>[] => new JsTable(frame).rows();
