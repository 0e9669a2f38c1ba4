import type { ColumnSpec, Constraint, FrameSchema } from "../../config/columns.js";
import type { ColumnType } from "../../values/arrow/types.js";
import { formatValue } from "../../values/format.js";
import { takeRows, type Frame } from "../../values/frame.js";
import { toJson } from "../../values/json.js";
import { sortOrder, distinct, rowKey } from "../../values/order.js";
import { isList, type Value } from "../../values/value.js";

export interface InferOptions {
  rowKeys?: readonly string[];
  maxRows?: number;
}

const SAMPLE_ROWS = 10_000;
const MAX_CATEGORIES = 200;
/** With fewer rows than this, distinct or rising values may well be an accident. */
const TELLING_ROWS = { unique: 20, order: 3 };
/** `order_id` and `orderId`, but not `amount_paid`. */
const ID_LIKE = [/(^|[_\s-])(id|key|uuid)$/i, /[a-z\d]I[dD]$/];
const ORDERED = ["integer", "float", "decimal", "date", "datetime", "time", "duration"];

/** Rows spread evenly over a large frame. */
export function sampleOf(frame: Frame): Frame {
  if (frame.rows <= SAMPLE_ROWS) return frame;
  return takeRows(
    frame,
    Array.from({ length: SAMPLE_ROWS }, (_, index) => Math.floor((index * frame.rows) / SAMPLE_ROWS)),
  );
}

function dtypeOf({ family, name }: ColumnType): Pick<ColumnSpec, "dtype" | "timezone"> {
  const [, unit, timezone] = /^datetime\[(\w+), (.+)\]$/.exec(name) ?? [];
  if (timezone) return { dtype: `datetime[${unit}]`, timezone };
  const isSpelt = !/struct|map|category|null|object|datetime.*,/.test(name);
  return { dtype: isSpelt ? name : family === "null" ? "string" : family };
}

const boundOf = (value: Value): string | number =>
  typeof value === "number" || (typeof value === "bigint" && Number.isSafeInteger(Number(value)))
    ? Number(value)
    : formatValue(value);

function rangeOf(type: ColumnType, seen: Value[]): Partial<ColumnSpec> {
  if (type.family === "string" || type.family === "category") {
    const listed = type.categories?.length && type.categories.length <= MAX_CATEGORIES ? type.categories : seen;
    return listed.length > 0 ? { categories: listed.slice(0, MAX_CATEGORIES).map((value) => toJson(value)) } : {};
  }
  if (type.family === "list") {
    const lengths = seen.filter(isList).map(({ items }) => items.length);
    return lengths.length > 0 ? { min_length: Math.min(...lengths), max_length: Math.max(...lengths) } : {};
  }
  const sorted = seen.filter((value) => !Number.isNaN(value)).sort(sortOrder);
  const [least, most] = [sorted[0], sorted.at(-1)];
  if (!ORDERED.includes(type.family) || least === undefined || least === -Infinity || most === Infinity) return {};
  return { minimum: boundOf(least), maximum: boundOf(most!), examples: sorted.length < seen.length ? ["nan"] : [] };
}

/** Times that rise down the frame, and pairs of times of which one never comes after the other. */
function timeConstraints(frame: Frame): Constraint[] {
  const times = frame.columns.filter(({ type }) => type.family === "date" || type.family === "datetime").slice(0, 8);
  const cells = times.map(({ cells }) => cells);
  if (frame.rows < TELLING_ROWS.order) return [];
  const sorted = times.find((_, at) =>
    cells[at]!.every((cell, row) => row === 0 || sortOrder(cells[at]![row - 1]!, cell) <= 0),
  );
  const isNeverAfter = (left: number, right: number): boolean =>
    cells[left]!.every((cell, row) => cell === null || sortOrder(cell, cells[right]![row]!) <= 0);
  const pairs = times.flatMap((left, first) =>
    times.flatMap((right, second): Constraint[] =>
      left.type.name === right.type.name && isNeverAfter(first, second) && !isNeverAfter(second, first)
        ? [{ kind: "row_comparison", left: left.name, operator: "le", right: right.name }]
        : [],
    ),
  );
  return sorted ? [...pairs, { kind: "sorted_by", columns: [sorted.name], descending: false, nulls: "last" }] : pairs;
}

/**
 * A schema that stays within what the fixture shows: nulls only where it has some, numbers within its range, and its
 * own text. Anything wider would fail a rewrite on inputs that may never occur.
 */
export function inferSchema(fixture: Frame, { rowKeys = [], maxRows = 30 }: InferOptions = {}): FrameSchema {
  const frame = sampleOf(fixture);
  const columns = frame.columns.map((column): ColumnSpec => {
    const { name, type } = column;
    const values = distinct(column.cells);
    const seen = values.filter((value) => value !== null);
    const isKey =
      ID_LIKE.some((id) => id.test(name)) ||
      (frame.rows >= TELLING_ROWS.unique && !["float", "decimal"].includes(type.family));
    const unique = isKey && frame.rows > 1 && values.length === frame.rows;
    return {
      name,
      ...dtypeOf(type),
      nullable: seen.length < values.length,
      unique,
      examples: [],
      ...rangeOf(type, seen),
    };
  });
  const keys = rowKeys.map((key) => frame.columns.find(({ name }) => name === key));
  const keyAt = (_: unknown, row: number): string => rowKey(keys.map((key) => key!.cell(row)));
  const isKeyed =
    keys.length > 0 && keys.every(Boolean) && new Set(Array.from({ length: frame.rows }, keyAt)).size === frame.rows;
  return {
    min_rows: Math.min(1, frame.rows, maxRows),
    max_rows: maxRows,
    unique_together: isKeyed ? [[...rowKeys]] : [],
    constraints: timeConstraints(frame),
    columns,
  };
}
