import * as arrow from "apache-arrow";
import { DataType } from "apache-arrow";
import { ParityError } from "../../errors.js";
import { addTo } from "../../lists.js";
import { abs, atScale, pow10 } from "../numbers.js";
import { JS_DATE_ZONE } from "../javascript.js";
import { MICROSECOND, MILLISECOND, SECOND } from "../time.js";
import { isList, isMap, isTemporal, kindOf, type Decimal, type Value } from "../value.js";

export type Family =
  | "null"
  | "boolean"
  | "integer"
  | "float"
  | "decimal"
  | "string"
  | "binary"
  | "date"
  | "datetime"
  | "time"
  | "duration"
  | "list"
  | "struct"
  | "map"
  | "category"
  | "object";

export interface ColumnType {
  family: Family;
  /** What `dtype = "strict"` compares, such as `int32` or `datetime[ns, UTC]`. */
  name: string;
  /** How the cells are stored. Categories are stored as their values; `object` cells have no Arrow form. */
  arrow: arrow.DataType;
  categories?: readonly Value[];
  ordered?: boolean;
}

/** Both are indexed by Arrow's `TimeUnit`. */
export const UNIT_NAMES = ["s", "ms", "us", "ns"] as const;
export const UNIT_NS = [SECOND, MILLISECOND, MICROSECOND, 1n] as const;

export const isText = (type: arrow.DataType): boolean =>
  DataType.isUtf8(type) || DataType.isLargeUtf8(type) || DataType.isUtf8View(type);
const isBinary = (type: arrow.DataType): boolean =>
  DataType.isBinary(type) ||
  DataType.isLargeBinary(type) ||
  DataType.isBinaryView(type) ||
  DataType.isFixedSizeBinary(type);
export const isListType = (type: arrow.DataType): boolean =>
  DataType.isList(type) || DataType.isLargeList(type) || DataType.isFixedSizeList(type);
export const childTypes = (type: arrow.DataType): arrow.DataType[] =>
  (type.children ?? []).map((field: arrow.Field<arrow.DataType>) => field.type);

export const listType = (item: arrow.DataType): arrow.DataType => new arrow.List(new arrow.Field("item", item, true));
export const structType = (fields: [string, arrow.DataType][]): arrow.DataType =>
  new arrow.Struct(fields.map(([name, type]) => new arrow.Field(name, type, true)));

function describe(type: arrow.DataType): [Family, string] {
  const inner = (): string =>
    childTypes(type)
      .map((child) => describe(child)[1])
      .join(", ");
  if (DataType.isInt(type)) return ["integer", `${type.isSigned ? "int" : "uint"}${type.bitWidth}`];
  if (DataType.isFloat(type)) return ["float", `float${16 << type.precision}`];
  if (DataType.isBool(type)) return ["boolean", "boolean"];
  if (isText(type)) return ["string", "string"];
  if (isBinary(type)) return ["binary", "binary"];
  if (DataType.isDecimal(type)) return ["decimal", `decimal(${type.precision}, ${type.scale})`];
  if (DataType.isDate(type)) return ["date", "date"];
  if (DataType.isTime(type)) return ["time", `time[${UNIT_NAMES[type.unit]}]`];
  if (DataType.isDuration(type)) return ["duration", `duration[${UNIT_NAMES[type.unit]}]`];
  if (DataType.isTimestamp(type)) {
    return ["datetime", `datetime[${UNIT_NAMES[type.unit]}${type.timezone ? `, ${type.timezone}` : ""}]`];
  }
  if (DataType.isNull(type)) return ["null", "null"];
  if (DataType.isMap(type)) return ["map", `map<${inner()}>`];
  if (isListType(type)) return ["list", `list<${inner()}>`];
  if (DataType.isStruct(type)) return ["struct", `struct<${inner()}>`];
  if (DataType.isDictionary(type)) return ["category", "category"];
  throw new ParityError(
    `Arrow columns of type ${arrow.Type[type.typeId]} cannot be compared exactly. Convert the column first.`,
  );
}

/** Casting asks for a type's family once for each cell. */
const described = new WeakMap<arrow.DataType, ColumnType>();

export function columnType(type: arrow.DataType): ColumnType {
  let known = described.get(type);
  if (!known) {
    const [family, name] = describe(type);
    described.set(type, (known = { family, name, arrow: type }));
  }
  return known;
}

export function categoryType(values: arrow.DataType, categories?: readonly Value[], ordered = false): ColumnType {
  return { family: "category", name: ordered ? "ordered category" : "category", arrow: values, categories, ordered };
}

export const OBJECT_TYPE: ColumnType = { family: "object", name: "object", arrow: new arrow.Null() };

/** The same type in the layout that Parity writes: no dictionaries, views or half floats at any depth. */
export function plainType(type: arrow.DataType): arrow.DataType {
  if (DataType.isDictionary(type)) return plainType(type.dictionary as arrow.DataType);
  if (DataType.isUtf8View(type)) return new arrow.Utf8();
  if (DataType.isBinaryView(type)) return new arrow.Binary();
  if (DataType.isFloat(type) && type.precision === arrow.Precision.HALF) return new arrow.Float32();
  const children = childTypes(type).map(plainType);
  if (children.every((child, index) => child === childTypes(type)[index])) return type;
  if (DataType.isStruct(type)) return structType(type.children.map(({ name }, index) => [name, children[index]!]));
  if (DataType.isMap(type)) return new arrow.Map_(new arrow.Field("entries", children[0] as never, false));
  return listType(children[0]!);
}

const DECIMAL_LIMIT = pow10(38);

/** The Arrow type that holds all of these values unchanged, if there is one. */
export function arrowTypeOf(values: readonly Value[]): arrow.DataType | undefined {
  const present = values.includes(null) ? values.filter((value) => value !== null) : values;
  const [first] = present;
  if (first === undefined) return new arrow.Null();
  const kind = kindOf(first);
  const type = typeof first;
  if (present.some((value) => typeof value !== type || (type === "object" && kindOf(value) !== kind))) return undefined;
  switch (kind) {
    case "boolean":
      return new arrow.Bool();
    case "integer":
      if (present.every((value) => BigInt.asIntN(64, value as bigint) === value)) return new arrow.Int64();
      return present.every((value) => BigInt.asUintN(64, value as bigint) === value) ? new arrow.Uint64() : undefined;
    case "float":
      return new arrow.Float64();
    case "string":
      return new arrow.Utf8();
    case "bytes":
      return new arrow.Binary();
    case "decimal": {
      const scale = (present as Decimal[]).reduce((most, value) => Math.max(most, value.scale), 0);
      const fits = (present as Decimal[]).every((value) => abs(atScale(value, scale)) < DECIMAL_LIMIT);
      return fits && scale <= 38 ? new arrow.Decimal(scale, 38, 128) : undefined;
    }
    case "date":
      return new arrow.DateDay();
    case "list":
    case "tuple": {
      const item = arrowTypeOf(present.filter(isList).flatMap((list) => list.items));
      return item && listType(item);
    }
    case "map":
      return structTypeOf(present);
    default:
      return isTemporal(first) ? temporalTypeOf(present) : undefined;
  }
}

function temporalTypeOf(values: readonly Value[]): arrow.DataType | undefined {
  const times = values.filter(isTemporal);
  const { kind, zone } = times[0]!;
  if (times.some((time) => (time.zone === undefined) !== (zone === undefined))) return undefined;
  const unit = times.some(({ ns }) => ns % MICROSECOND !== 0n) ? arrow.TimeUnit.NANOSECOND : arrow.TimeUnit.MICROSECOND;
  const limit = 2n ** 63n * UNIT_NS[unit];
  if (times.some(({ ns }) => ns < -limit || ns >= limit)) return undefined;
  if (kind === "time") return new arrow.Time(unit, 64);
  return kind === "duration" ? new arrow.Duration(unit) : new arrow.Timestamp(unit, zone);
}

function structTypeOf(values: readonly Value[]): arrow.DataType | undefined {
  const byName = new Map<string, Value[]>();
  for (const [key, value] of values.filter(isMap).flatMap((map) => map.entries)) {
    if (typeof key !== "string") return undefined;
    addTo(byName, key, value);
  }
  const fields = [...byName].map(([name, cells]) => [name, arrowTypeOf(cells)] as const);
  return fields.every(([, type]) => type) ? structType(fields as [string, arrow.DataType][]) : undefined;
}

/** The type of a column of Python or JavaScript objects: the family that they share, if any. */
export function objectColumnType(cells: readonly Value[]): ColumnType {
  const shared = arrowTypeOf(cells);
  const isOpen = DataType.isTimestamp(shared) && shared.timezone === JS_DATE_ZONE;
  return shared && !isOpen ? { ...OBJECT_TYPE, family: columnType(shared).family } : OBJECT_TYPE;
}
