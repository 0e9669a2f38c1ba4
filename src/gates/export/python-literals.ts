import { DataType } from "apache-arrow";
import { childTypes, columnType, UNIT_NAMES } from "../../values/arrow/types.js";
import { formatFloat } from "../../values/format.js";
import type { Column, Frame } from "../../values/frame.js";
import { isJsDate } from "../../values/javascript.js";
import { floorDiv, formatDecimal } from "../../values/numbers.js";
import { MICROSECOND, toJsDate } from "../../values/time.js";
import { isList, isMap, isTemporal, type Temporal, type Value } from "../../values/value.js";
import { dottedName, enclosed } from "./language.js";
import { unexportable } from "./script.js";

export const listed = (open: string, items: readonly string[], close: string): string =>
  enclosed(open, items, close, "    ");

/** Whatever is not plainly printable is escaped, so text cannot end its own literal or hide. */
export const quoted = (text: string): string =>
  `"${text.replace(/["\\]/g, "\\$&").replace(/[^\p{L}\p{N}\p{P}\p{S} ]/gu, (character) => {
    const code = character.codePointAt(0)!.toString(16);
    return code.length > 4 ? `\\U${code.padStart(8, "0")}` : `\\u${code.padStart(4, "0")}`;
  })}"`;

function temporal(value: Temporal): string {
  const microseconds = floorDiv(value.ns, MICROSECOND);
  if (value.kind === "duration") return `dt.timedelta(microseconds=${microseconds})`;
  const iso = toJsDate(value.ns).toJSON() as string | null;
  if (!iso || !/^(?!0000)\d{4}-/.test(iso)) throw unexportable("it holds a date outside the years 1 to 9999");
  if (isJsDate(value)) throw unexportable("it holds a JavaScript Date, which has no one form in Python");
  const fraction = ((microseconds % 1_000_000n) + 1_000_000n) % 1_000_000n;
  const parts = iso.match(/\d+/g)!.slice(0, 6).map(Number);
  if (value.kind === "date") return `dt.date(${parts.slice(0, 3).join(", ")})`;
  const clock = [...parts.slice(3), ...(fraction > 0n ? [fraction] : [])].join(", ");
  if (value.kind === "time") return `dt.time(${clock})`;
  return `dt.datetime(${parts.slice(0, 3).join(", ")}, ${clock}${value.zone === undefined ? "" : ", tzinfo=dt.timezone.utc"})`;
}

export function arrowType(type: DataType): string {
  const children = childTypes(type).map(arrowType);
  const { family, name } = columnType(type);
  if (DataType.isDecimal(type)) return `pa.decimal${type.bitWidth}(${type.precision}, ${type.scale})`;
  if (DataType.isTimestamp(type))
    return `pa.timestamp("${UNIT_NAMES[type.unit]}"${type.timezone ? `, ${quoted(type.timezone)}` : ""})`;
  if (DataType.isTime(type)) return `pa.time${type.bitWidth}("${UNIT_NAMES[type.unit]}")`;
  if (DataType.isDuration(type)) return `pa.duration("${UNIT_NAMES[type.unit]}")`;
  if (family === "list") return `pa.list_(${children[0]})`;
  if (family === "struct")
    return `pa.struct([${type.children.map((field, at) => `(${quoted(field.name)}, ${children[at]})`).join(", ")}])`;
  if (family === "map") throw unexportable("it holds a column of maps");
  return `pa.${{ boolean: "bool_", date: "date32" }[name] ?? dottedName(name)}()`;
}

/** `module` is where the classes of an argument are found. Without it, an object is written as what it holds. */
export function literal(value: Value, module?: string): string {
  const inner = (item: Value): string => literal(item, module);
  const hashable = (item: Value): string => hashableLiteral(item, module);
  const classNamed = (name: string): string => `class_named(${module}, ${quoted(name)})`;
  if (value === null) return "None";
  if (typeof value === "boolean") return value ? "True" : "False";
  if (typeof value === "bigint") return String(value);
  if (typeof value === "string") return quoted(value);
  if (typeof value === "number") return Number.isFinite(value) ? formatFloat(value) : `float("${value}")`;
  switch (value.kind) {
    case "decimal":
      return `Decimal("${formatDecimal(value)}")`;
    case "bytes":
      return `bytes.fromhex("${Buffer.from(value.bytes).toString("hex")}")`;
    case "opaque": {
      const member = /^(\w+)=/.exec(value.text)?.[1];
      if (!module) return value.type === "undefined" ? "None" : quoted(member ?? value.text);
      const kind = classNamed(value.type);
      return member ? `${kind}[${quoted(member)}]` : `${kind}(${quoted(value.text)})`;
    }
    case "list":
      return listed("[", value.items.map(inner), "]");
    case "tuple":
      return tupleOf(value.items.map(inner));
    case "set":
      return value.items.length === 0 ? "set()" : listed("{", value.items.map(hashable), "}");
    case "map": {
      const fields = listed(
        "{",
        value.entries.map(([key, item]) => `${hashable(key)}: ${inner(item)}`),
        "}",
      );
      return module && value.record ? `${classNamed(value.record)}(**${fields})` : fields;
    }
    case "frame":
      return rowsLiteral(value);
    default:
      return temporal(value);
  }
}

const tupleOf = (items: string[]): string => (items.length === 1 ? `(${items[0]},)` : listed("(", items, ")"));

/** An item of a set, or a key of a dict. */
function hashableLiteral(value: Value, module?: string): string {
  if (isMap(value) && !module) throw unexportable("it holds a record in a set or as a key");
  if (!isList(value)) return literal(value, module);
  const items = tupleOf(value.items.map((item) => hashableLiteral(item, module)));
  return value.kind === "set" ? `frozenset(${items})` : items;
}

function rowsLiteral({ form, columns, rows, dims = [] }: Frame): string {
  if (dims.length > 1) throw unexportable("it holds an array of several dimensions");
  const isVector = form !== "frame" && columns.length === 1;
  const items = Array.from({ length: rows }, (_, row) =>
    literal(
      isVector ? columns[0]!.cell(row) : { kind: "map", entries: columns.map((each) => [each.name, each.cell(row)]) },
    ),
  );
  return form === "array" ? listed("[", items, "]") : listed("Rows([", items, "])");
}

function columnLiteral(column: Column): string {
  const { type } = column;
  if (type.name === "object") throw unexportable("its input has a column of Python objects");
  // Python's own classes stop at microseconds, and Arrow reads a count of nanoseconds.
  const cellText = (cell: Value): string =>
    isTemporal(cell) && cell.ns % MICROSECOND !== 0n ? String(cell.ns) : literal(cell);
  const array = (cells: readonly Value[]): string =>
    `pa.array(${listed("[", cells.map(cellText), "]")}, ${arrowType(type.arrow)})`;
  const cells = column.cells;
  if (type.family !== "category") return array(cells);
  const categories = type.categories ?? [...new Set(cells)].filter((cell) => cell !== null).sort();
  const texts = categories.map(cellText);
  const codes = cells.map((cell) => (cell === null ? "None" : texts.indexOf(cellText(cell))));
  return listed(
    "pa.DictionaryArray.from_arrays(",
    [`pa.array([${codes.join(", ")}], pa.int32())`, array(categories), `ordered=${literal(type.ordered === true)}`],
    ")",
  );
}

/** A frame as the candidate was given it. */
export function frameLiteral({ columns }: Frame, adapter: string): string {
  const table = listed(
    "pa.table({",
    columns.map((column) => `${quoted(column.name)}: ${columnLiteral(column)}`),
    "})",
  );
  if (adapter.startsWith("polars")) return `pl.from_arrow(${table})${adapter === "polars-lazy" ? ".lazy()" : ""}`;
  if (adapter === "pandas-native") return `${table}.to_pandas()`;
  const mapper = columns.some(({ type }) => type.family === "category")
    ? "lambda kind: None if pa.types.is_dictionary(kind) else pd.ArrowDtype(kind)"
    : "pd.ArrowDtype";
  return adapter === "arrow" ? table : `${table}.to_pandas(types_mapper=${mapper})`;
}
