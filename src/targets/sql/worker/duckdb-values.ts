import type * as Duck from "@duckdb/node-api";
import { DataType, Precision, TimeUnit } from "apache-arrow";
import { parseDtype } from "../../../values/arrow/dtype.js";
import { childTypes, columnType } from "../../../values/arrow/types.js";
import { atScale, toDecimal } from "../../../values/numbers.js";
import { DAY, MICROSECOND, MILLISECOND, SECOND } from "../../../values/time.js";
import { fieldOf, listOf } from "../../../values/value.js";
import type { Bytes, List, Numeric, Temporal, Value, ValueMap } from "../../../values/value.js";

export type Library = typeof Duck;

type Write = (value: Value) => Duck.DuckDBValue;
export interface Writer {
  type: Duck.DuckDBType;
  write: Write;
}

const writer = <T extends Value>(type: Duck.DuckDBType, write: (value: T) => Duck.DuckDBValue): Writer => ({
  type,
  write: (value) => (value === null ? null : write(value as T)),
});

function timestampWriter(duck: Library, unit: TimeUnit, zoned: boolean): Writer {
  if (unit === TimeUnit.NANOSECOND) {
    const make = zoned ? duck.timestampTZNanosValue : duck.timestampNanosValue;
    return writer<Temporal>(zoned ? duck.TIMESTAMPTZ_NS : duck.TIMESTAMP_NS, ({ ns }) => make(ns));
  }
  const make = zoned ? duck.timestampTZValue : duck.timestampValue;
  return writer<Temporal>(zoned ? duck.TIMESTAMPTZ : duck.TIMESTAMP, ({ ns }) => make(ns / MICROSECOND));
}

/** The DuckDB type that holds an Arrow type's values, and how each is converted. */
export function writerFor(duck: Library, type: DataType): Writer {
  if (DataType.isInt(type)) {
    const name = ({ 8: "TINYINT", 16: "SMALLINT", 32: "INTEGER", 64: "BIGINT" } as const)[type.bitWidth];
    return writer<bigint>(duck[type.isSigned ? name : (`U${name}` as const)], type.bitWidth === 64 ? BigInt : Number);
  }
  if (DataType.isFloat(type)) return writer(type.precision === Precision.DOUBLE ? duck.DOUBLE : duck.FLOAT, Number);
  if (DataType.isTimestamp(type)) return timestampWriter(duck, type.unit, Boolean(type.timezone));
  if (DataType.isDecimal(type)) {
    const { precision, scale } = type;
    return writer<Numeric>(duck.DECIMAL(precision, scale), (value) =>
      duck.decimalValue(atScale(toDecimal(value)!, scale), precision, scale),
    );
  }
  const children = childTypes(DataType.isMap(type) ? childTypes(type)[0]! : type).map((one) => writerFor(duck, one));
  const [first, second] = children as [Writer, Writer];
  switch (columnType(type).family) {
    case "boolean":
      return writer(duck.BOOLEAN, Boolean);
    case "binary":
      return writer<Bytes>(duck.BLOB, ({ bytes }) => duck.blobValue(bytes));
    case "date":
      return writer<Temporal>(duck.DATE, ({ ns }) => duck.dateValue(Number(ns / DAY)));
    case "time":
      return writer<Temporal>(duck.TIME, ({ ns }) => duck.timeValue(ns / MICROSECOND));
    case "duration":
      return writer<Temporal>(duck.INTERVAL, ({ ns }) => duck.intervalValue(0, 0, ns / MICROSECOND));
    case "list":
      return writer<List>(duck.LIST(first.type), ({ items }) => duck.listValue(items.map(first.write)));
    case "map":
      return writer<ValueMap>(duck.MAP(first.type, second.type), ({ entries }) =>
        duck.mapValue(entries.map(([key, value]) => ({ key: first.write(key), value: second.write(value) }))),
      );
    case "struct": {
      const fields = <T>(make: (child: Writer, name: string) => T) =>
        Object.fromEntries(type.children.map(({ name }, index) => [name, make(children[index]!, name)]));
      return writer<ValueMap>(duck.STRUCT(fields((child) => child.type)), (value) =>
        duck.structValue(fields((child, name) => child.write(fieldOf(value, name) ?? null))),
      );
    }
    default:
      return writer<string>(duck.VARCHAR, (text) => text);
  }
}

const DTYPES: Record<string, string> = {
  BOOLEAN: "boolean",
  TINYINT: "int8",
  SMALLINT: "int16",
  INTEGER: "int32",
  BIGINT: "int64",
  UTINYINT: "uint8",
  USMALLINT: "uint16",
  UINTEGER: "uint32",
  UBIGINT: "uint64",
  HUGEINT: "int64",
  FLOAT: "float32",
  DOUBLE: "float64",
  VARCHAR: "string",
  ENUM: "string",
  BLOB: "binary",
  DATE: "date",
  TIME: "time",
  TIME_NS: "time[ns]",
  INTERVAL: "duration",
  TIMESTAMP: "datetime",
  TIMESTAMP_S: "datetime[s]",
  TIMESTAMP_MS: "datetime[ms]",
  TIMESTAMP_NS: "datetime[ns]",
  TIMESTAMP_TZ: "datetime",
  TIMESTAMP_TZ_NS: "datetime[ns]",
};

/** The Arrow type of a result column, where one holds every cell. Sums are 128 bits wide, and seldom need to be. */
export function arrowTypeFor(duck: Library, type: Duck.DuckDBType, cells: Value[]): DataType | undefined {
  const name = duck.DuckDBTypeId[type.typeId];
  const misfits = (cell: Value): boolean =>
    typeof cell === "bigint"
      ? name === "HUGEINT" && BigInt.asIntN(64, cell) !== cell
      : typeof cell === "object" && cell?.kind === "opaque";
  const dtype = type instanceof duck.DuckDBDecimalType ? `decimal(${type.width},${type.scale})` : DTYPES[name];
  return dtype && !cells.some(misfits) ? parseDtype(dtype, name.includes("_TZ") ? "UTC" : undefined) : undefined;
}

function readTime(duck: Library, value: object): Temporal | undefined {
  const zoned = value instanceof duck.DuckDBTimestampTZValue || value instanceof duck.DuckDBTimestampTZNanosecondsValue;
  const at = (ns: bigint): Temporal => ({ kind: "datetime", ns, ...(zoned && { zone: "UTC" }) });
  if ("isFinite" in value && !value.isFinite) return undefined;
  if (value instanceof duck.DuckDBDateValue) return { kind: "date", ns: BigInt(value.days) * DAY };
  if (value instanceof duck.DuckDBTimeValue) return { kind: "time", ns: value.micros * MICROSECOND };
  if (value instanceof duck.DuckDBTimeNSValue) return { kind: "time", ns: value.nanos };
  if (value instanceof duck.DuckDBIntervalValue) {
    // A month has no fixed length.
    const ns = BigInt(value.days) * DAY + value.micros * MICROSECOND;
    return value.months === 0 ? { kind: "duration", ns } : undefined;
  }
  if (value instanceof duck.DuckDBTimestampSecondsValue) return at(value.seconds * SECOND);
  if (value instanceof duck.DuckDBTimestampMillisecondsValue) return at(value.millis * MILLISECOND);
  if (value instanceof duck.DuckDBTimestampValue || value instanceof duck.DuckDBTimestampTZValue) {
    return at(value.micros * MICROSECOND);
  }
  return "nanos" in value ? at(value.nanos as bigint) : undefined;
}

export function readValue(duck: Library, value: Duck.DuckDBValue, type: Duck.DuckDBType): Value {
  const Id = duck.DuckDBTypeId;
  if (typeof value === "number") return type.typeId === Id.DOUBLE || type.typeId === Id.FLOAT ? value : BigInt(value);
  if (typeof value !== "object" || value === null) return value;
  switch (type.typeId) {
    case Id.DECIMAL:
      return { kind: "decimal", unscaled: (value as Duck.DuckDBDecimalValue).value, scale: type.scale };
    case Id.BLOB:
      return { kind: "bytes", bytes: Uint8Array.from((value as Duck.DuckDBBlobValue).bytes) };
    case Id.LIST:
    case Id.ARRAY:
      return listOf((value as Duck.DuckDBListValue).items.map((item) => readValue(duck, item, type.valueType)));
    case Id.MAP: {
      const entries = (value as Duck.DuckDBMapValue).entries.map((entry): [Value, Value] => [
        readValue(duck, entry.key, type.keyType),
        readValue(duck, entry.value, type.valueType),
      ]);
      return { kind: "map", entries };
    }
    case Id.STRUCT: {
      const read = (item: Duck.DuckDBValue | undefined, at: number) => readValue(duck, item!, type.entryTypes[at]!);
      if (value instanceof duck.DuckDBTupleValue) return { kind: "tuple", items: value.items.map(read) };
      const { entries } = value as Duck.DuckDBStructValue;
      return { kind: "map", entries: type.entryNames.map((name, at) => [name, read(entries[name], at)]) };
    }
    case Id.UNION: {
      const member = value as Duck.DuckDBUnionValue;
      return readValue(duck, member.value, type.memberTypeForTag(member.tag));
    }
    default:
      return readTime(duck, value) ?? { kind: "opaque", type: Id[type.typeId], text: value.toString() };
  }
}
