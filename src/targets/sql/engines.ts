import type { EngineName } from "../../config/sql.js";
import type { Family } from "../../values/arrow/types.js";
import { abs, pow10, withoutTrailingZeros } from "../../values/numbers.js";
import { civilDay, MICROSECOND } from "../../values/time.js";
import { isList, isMap, isTemporal, type Temporal, type Value } from "../../values/value.js";

export interface EngineFacts {
  title: string;
  /** The npm packages that Parity installs for it. */
  pins: Record<string, string>;
  /** Whether names that differ only in the case of ASCII letters are the same name. */
  foldsNames?: boolean;
  /** Column types that it has no counterpart for. */
  lacks: Family[];
  /** What kind of value this is, if the engine would refuse it or give back something else. */
  loses(scalar: Value): string | undefined;
}

const [FIRST_DAY, PAST_LAST_DAY] = [civilDay(1, 1, 1), civilDay(10_000, 1, 1)];
/** A double holds any decimal of this many digits. */
const EXACT_DIGITS = 15;

const onCalendar = ({ kind }: Temporal): boolean => kind === "date" || kind === "datetime";

function outsideText(value: Value): string | undefined {
  if (typeof value === "string") return value.includes("\0") ? "text with a NUL character" : undefined;
  const isFar = isTemporal(value) && onCalendar(value) && (value.ns < FIRST_DAY || value.ns >= PAST_LAST_DAY);
  return isFar ? "a date outside the years 1 to 9999" : undefined;
}

const finerThanMicroseconds = (value: Value): string | undefined =>
  isTemporal(value) && value.ns % MICROSECOND !== 0n ? "a time finer than a microsecond" : undefined;

function lostBySqlite(value: Value): string | undefined {
  if (typeof value === "number") return Number.isNaN(value) ? "NaN" : Object.is(value, -0) ? "-0.0" : undefined;
  if (typeof value === "bigint") return BigInt.asIntN(64, value) === value ? undefined : "an integer past 64 bits";
  if (typeof value !== "object" || value?.kind !== "decimal") return outsideText(value);
  const isLong = abs(withoutTrailingZeros(value).unscaled) >= pow10(EXACT_DIGITS);
  return isLong ? `a decimal of more than ${EXACT_DIGITS} digits` : undefined;
}

const POSTGRES = {
  lacks: ["struct", "map", "object"] as Family[],
  loses: (value: Value) => outsideText(value) ?? finerThanMicroseconds(value),
};

export const ENGINE_FACTS: Record<EngineName, EngineFacts> = {
  duckdb: {
    title: "DuckDB",
    pins: { "@duckdb/node-api": "2.0.0-r.1" },
    foldsNames: true,
    lacks: ["object"],
    loses: (value) => (isTemporal(value) && value.kind !== "datetime" ? finerThanMicroseconds(value) : undefined),
  },
  sqlite: {
    title: "SQLite",
    pins: { "@sqlite.org/sqlite-wasm": "3.50.4-build1" },
    foldsNames: true,
    lacks: ["duration", "list", "struct", "map", "object"],
    loses: lostBySqlite,
  },
  pglite: { title: "PGlite", pins: { "@electric-sql/pglite": "0.6.4" }, ...POSTGRES },
  postgres: { title: "PostgreSQL", pins: { pg: "8.23.1", "pg-copy-streams": "7.0.0" }, ...POSTGRES },
};

/** The first thing in a cell, at any depth, that the engine cannot hold. */
export function lostIn(value: Value, engine: EngineFacts): string | undefined {
  if (typeof value !== "object" || value === null) return engine.loses(value);
  const parts = isList(value) ? value.items : isMap(value) ? value.entries.flat() : undefined;
  return parts ? parts.map((part) => lostIn(part, engine)).find(Boolean) : engine.loses(value);
}
