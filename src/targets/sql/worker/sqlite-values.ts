import { DataType, Float64 } from "apache-arrow";
import { parseDtype } from "../../../values/arrow/dtype.js";
import { arrowTypeOf, columnType, type Family } from "../../../values/arrow/types.js";
import { cast } from "../../../values/cast.js";
import type { Column } from "../../../values/frame.js";
import { floorMod, toFloat } from "../../../values/numbers.js";
import { DAY, formatClock, formatDay } from "../../../values/time.js";
import type { Value } from "../../../values/value.js";
import { Failure } from "../../node/calling/failure.js";
import { resultColumn } from "./engine.js";

/** SQLite's five storage classes. */
export type Stored = null | bigint | number | string | Uint8Array;

const DECLARED: Partial<Record<Family, string>> = {
  boolean: "BOOLEAN",
  integer: "INTEGER",
  float: "REAL",
  decimal: "REAL",
  string: "TEXT",
  binary: "BLOB",
  date: "DATE",
  time: "TIME",
  datetime: "TIMESTAMP",
};

export const declaredType = (type: DataType): string =>
  DataType.isTimestamp(type) && type.timezone ? "TIMESTAMPTZ" : (DECLARED[columnType(type).family] ?? "");

/** A series holds the same few days and times of day again and again, and spelling one costs more than storing it. */
function remembering(format: (ns: bigint) => string): (ns: bigint) => string {
  const known = new Map<bigint, string>();
  return (ns) => {
    if (known.size > REMEMBERED) known.clear();
    return known.get(ns) ?? known.set(ns, format(ns)).get(ns)!;
  };
}

const REMEMBERED = 100_000;
const [dayText, clockText] = [remembering(formatDay), remembering(formatClock)];

function timestampText(ns: bigint): string {
  const time = floorMod(ns, DAY);
  return `${dayText(ns - time)} ${clockText(time)}`;
}

/** Times are text in UTC, spelt as SQLite's own date functions spell them, so that the two compare. */
export function stored(value: Value): Stored {
  if (typeof value === "boolean") return BigInt(value);
  if (typeof value !== "object" || value === null) return value;
  switch (value.kind) {
    case "decimal":
      return toFloat(value);
    case "bytes":
      return value.bytes;
    case "date":
      return formatDay(value.ns);
    case "time":
      return formatClock(value.ns);
    case "datetime":
      return timestampText(value.ns);
    default:
      throw new Failure(`has a parameter that is a ${value.kind}, which SQLite cannot bind.`);
  }
}

/** The types that SQLite stores as something else, finest last. */
const RESTORED: Record<string, string[]> = {
  BOOLEAN: ["boolean"],
  DATE: ["date"],
  TIME: ["time", "time[ns]"],
  TIMESTAMP: ["datetime", "datetime[ns]"],
  TIMESTAMPTZ: ["datetime", "datetime[ns]"],
};

const isSafe = (cell: Value): boolean => typeof cell === "bigint" && Number.isSafeInteger(Number(cell));

/** A result column. SQLite declares a type only for one that comes straight from a table; otherwise the cells decide. */
export function columnFrom(name: string, declared: string, cells: Value[]): Column {
  if (cells.some((cell) => cell !== null)) {
    for (const dtype of RESTORED[declared] ?? []) {
      const type = parseDtype(dtype, declared === "TIMESTAMPTZ" ? "UTC" : undefined)!;
      const restored = cells.map((cell) => cast(cell === 0n || cell === 1n ? cell === 1n : cell, type));
      if (!restored.includes(undefined)) return resultColumn(name, type, restored as Value[]);
    }
  }
  const type = arrowTypeOf(cells);
  // COALESCE(SUM(x), 0) gives a float in one row and an integer in the next.
  if (!type && cells.every((cell) => cell === null || typeof cell === "number" || isSafe(cell))) {
    return resultColumn(
      name,
      new Float64(),
      cells.map((cell) => (cell === null ? null : Number(cell))),
    );
  }
  return resultColumn(name, type, cells);
}
