import { DataType, Precision } from "apache-arrow";
import { parse as parseArray } from "postgres-array";
import { parseDtype } from "../../../values/arrow/dtype.js";
import { arrowTypeOf, childTypes, columnType, type Family } from "../../../values/arrow/types.js";
import type { Column } from "../../../values/frame.js";
import { formatDecimal, parseDecimal } from "../../../values/numbers.js";
import { DAY, formatClock, formatDay, HOUR, MICROSECOND, parseClock, parseIso } from "../../../values/time.js";
import { isList, listOf, type Value } from "../../../values/value.js";
import { Failure } from "../../node/calling/failure.js";
import { resultColumn } from "./engine.js";

// Values travel as PostgreSQL's own text, which is exact. The drivers' parsers round times and decimals.

const TYPE_NAMES: Partial<Record<Family, string>> = {
  null: "text",
  boolean: "boolean",
  string: "text",
  binary: "bytea",
  date: "date",
  time: "time",
  duration: "interval",
};

export function typeName(type: DataType): string {
  if (DataType.isInt(type)) {
    const bits = type.bitWidth * (type.isSigned ? 1 : 2);
    return bits > 64 ? "numeric(20)" : `int${Math.max(bits, 16) / 8}`;
  }
  if (DataType.isFloat(type)) return type.precision === Precision.DOUBLE ? "float8" : "float4";
  if (DataType.isDecimal(type)) return `numeric(${type.precision}, ${type.scale})`;
  if (DataType.isTimestamp(type)) return type.timezone ? "timestamptz" : "timestamp";
  const { family, name } = columnType(type);
  const [item] = childTypes(type);
  const found = family === "list" && childTypes(item!).length === 0 ? `${typeName(item!)}[]` : TYPE_NAMES[family];
  if (!found) throw new Failure(`cannot be given a ${name}, since PostgreSQL has no such type.`);
  return found;
}

/** A parameter has the type that its literal would have. Text and null take theirs from where they stand. */
export function parameterMark(position: number, value: Value): string {
  const isUntyped = (item: Value): boolean => item === null || typeof item === "string";
  if (isUntyped(value) || (isList(value) && value.items.every(isUntyped))) return `$${position}`;
  const type = arrowTypeOf([value]);
  if (!type) throw new Failure("has a parameter that mixes types, which PostgreSQL cannot bind.");
  const isSmall = typeof value === "bigint" && BigInt.asIntN(32, value) === value;
  return `($${position}::${isSmall ? "int4" : typeName(type)})`;
}

export function textOf(value: Value): string | null {
  if (value === null) return null;
  if (typeof value !== "object") return Object.is(value, -0) ? "-0" : String(value);
  switch (value.kind) {
    case "decimal":
      return formatDecimal(value);
    case "bytes":
      return `\\x${Buffer.from(value.bytes).toString("hex")}`;
    case "date":
      return formatDay(value.ns);
    case "time":
      return formatClock(value.ns);
    case "datetime":
      return `${formatDay(value.ns)} ${formatClock(value.ns)}${value.zone === undefined ? "" : "+00"}`;
    case "duration":
      return `${value.ns / HOUR} hours ${(value.ns % HOUR) / MICROSECOND} microseconds`;
    default: {
      const items = (isList(value) ? value.items : []).map(textOf);
      return `{${items.map((item) => (item === null ? "NULL" : `"${item.replace(/["\\]/g, "\\$&")}"`)).join()}}`;
    }
  }
}

/** Gives undefined for what has no counterpart, such as a date BC or an interval in months. */
type Reader = (text: string) => Value | undefined;

const readInterval: Reader = (text) => {
  const match = /^(?:([+-]?\d+) days? ?)?(?:([+-]?)(\d+)(:\d\d:[\d.]+))?$/.exec(text);
  if (!match) return undefined;
  const [, days = "0", sign, hours = "0", rest = ":00"] = match;
  const clock = BigInt(hours) * HOUR + parseClock(`0${rest}`)!;
  return { kind: "duration", ns: BigInt(days) * DAY + (sign === "-" ? -clock : clock) };
};

const readTime: Reader = (text) => {
  const ns = parseClock(text);
  return ns === undefined ? undefined : { kind: "time", ns };
};

/** Each built-in type's OID, that of its array, and its dtype, which `numeric` has only cell by cell. */
const TYPES: [oid: number, arrayOid: number, dtype: string | undefined, read: Reader][] = [
  [16, 1000, "boolean", (text) => text === "t"],
  [17, 1001, "binary", (text) => ({ kind: "bytes", bytes: Buffer.from(text.slice(2), "hex") })],
  [20, 1016, "int64", BigInt],
  [21, 1005, "int16", BigInt],
  [23, 1007, "int32", BigInt],
  [25, 1009, "string", String],
  [700, 1021, "float32", (text) => Math.fround(Number(text))],
  [701, 1022, "float64", Number],
  [1043, 1015, "string", String],
  [1082, 1182, "date", parseIso],
  [1083, 1183, "time", readTime],
  [1114, 1115, "datetime", parseIso],
  [1184, 1185, "datetime", parseIso],
  [1186, 1187, "duration", readInterval],
  [1700, 1231, undefined, (text) => parseDecimal(text) ?? Number(text)],
  [2950, 2951, undefined, (text) => ({ kind: "opaque", type: "UUID", text })],
];
const TIMESTAMPTZ = 1184;

/** A result column. Any other type, such as an enum or JSON, is its text. */
export function columnFrom(name: string, typeId: number, texts: (string | null)[]): Column {
  const [oid, , dtype, read] = TYPES.find((type) => type[0] === typeId || type[1] === typeId) ?? [
    typeId,
    0,
    "string",
    String,
  ];
  let isTyped = dtype !== undefined && oid === typeId;
  const cellOf = (text: unknown): Value => {
    if (Array.isArray(text)) return listOf(text.map(cellOf));
    const cell = text === null ? null : read(text as string);
    isTyped &&= cell !== undefined;
    return cell === undefined ? { kind: "opaque", type: dtype!, text: text as string } : cell;
  };
  const cells = texts.map((text) => cellOf(oid === typeId || text === null ? text : parseArray(text)));
  return resultColumn(name, isTyped ? parseDtype(dtype!, oid === TIMESTAMPTZ ? "UTC" : undefined) : undefined, cells);
}
