import { DataType, Precision } from "apache-arrow";
import type { ColumnSpec } from "../../config/columns.js";
import type { SignalSpec } from "../../config/dataset.js";
import { ArrowColumn } from "../../values/arrow/column.js";
import type { ColumnType } from "../../values/arrow/types.js";
import { assemble, writeCells } from "../../values/arrow/write-cells.js";
import { integerRange } from "../../values/cast.js";
import { plural } from "../../values/format.js";
import type { Column } from "../../values/frame.js";
import { clamp } from "../../values/numbers.js";
import { keyOf } from "../../values/order.js";
import type { Value } from "../../values/value.js";
import { randomFor } from "../chance.js";
import { domainOf, typeOf } from "../domains/from-spec.js";
import { refusal } from "./plan.js";
import type { Range } from "./signals.js";

/** A signal is made as numbers, with NaN for null. This says which numbers, and what cells they become. */
export interface Coding {
  range: Range;
  /** Whether it measures something, so that it can stick or leave its range. */
  isMeasure: boolean;
  column(values: Float64Array): Column;
}

const DEFAULT_SPAN = 100;
/** Past this, doubles skip whole numbers. */
const LARGEST = 1e15;
const FREE_CHOICES = 4;
const DRAWS_FOR_EACH = 20;

const labelOf = ({ name }: ColumnSpec): string => `The column "${name}"`;
const packed = (name: string, type: ColumnType, cells: Value[]) =>
  new ArrowColumn(name, type, writeCells(type.arrow, cells));

/** Up to `count` different values: the listed ones, or else the examples and then `name-01` or 1 and so on. */
function distinctValues(spec: ColumnSpec, count: number): Value[] {
  const domain = domainOf({ ...spec, nullable: false }, labelOf(spec));
  const found = new Map<string, Value>();
  const take = (tries: number, make: (index: number) => Value | undefined): void => {
    for (let index = 0; index < tries && found.size < count; index++) {
      const value = make(index) ?? null;
      if (domain.contains(value)) found.set(keyOf(value), value);
    }
  };
  const { arrow, family } = typeOf(spec, labelOf(spec));
  if (spec.categories) take(spec.categories.length, (index) => domain.nth(index));
  take(domain.examples.length, (index) => domain.examples[index]);
  const width = Math.max(2, String(count).length);
  if (DataType.isUtf8(arrow))
    take(count, (index) => `${spec.name.replace(/_id$/, "")}-${String(index + 1).padStart(width, "0")}`);
  if (family === "integer")
    take(count, (index) => BigInt(Math.max(Math.ceil(Number(spec.minimum ?? 1)), 1)) + BigInt(index));
  const random = randomFor("dataset", spec.name);
  take(count * DRAWS_FOR_EACH, () => domain.ordinary(random));
  take(count * DRAWS_FOR_EACH, (index) => domain.nth(index));
  return [...found.values()];
}

/** A column of `count` different values: the entities' names, or the ids of rows. */
export function identifiers(spec: ColumnSpec, count: number): ArrowColumn {
  const values = distinctValues(spec, count);
  if (values.length === count) return packed(spec.name, typeOf(spec, labelOf(spec)), values);
  throw refusal(`it needs ${plural(count, "different value")} of "${spec.name}", whose rules allow ${values.length}.`);
}

function chosen(choices: Column, values: Float64Array): Column {
  const rows = new Int32Array(values.length);
  for (let row = 0; row < rows.length; row++) rows[row] = Number.isNaN(values[row]) ? -1 : values[row]!;
  return choices.take(rows);
}

function choiceCoding(spec: ColumnSpec, type: ColumnType): Coding {
  const choices = packed(
    spec.name,
    type,
    distinctValues(spec, spec.categories?.length ?? Math.max(spec.examples.length, FREE_CHOICES)),
  );
  return {
    range: { low: 0, high: choices.length - 1, whole: true, choices: true },
    isMeasure: false,
    column: (values) => chosen(choices, values),
  };
}

function boundsOf(
  { minimum, maximum }: ColumnSpec,
  { normal }: SignalSpec,
  [least, most]: [number, number],
): [number, number] {
  const [declaredLow, declaredHigh] = [minimum, maximum].map((bound) =>
    Number.isFinite(Number(bound)) ? Number(bound) : undefined,
  );
  const reach = normal && Math.max(normal[1] - normal[0], 1);
  const low = declaredLow ?? (normal ? normal[0] - reach! : Math.min(0, (declaredHigh ?? Infinity) - DEFAULT_SPAN));
  const high = declaredHigh ?? (normal ? normal[1] + reach! : Math.max(low, 0) + DEFAULT_SPAN);
  return [clamp(low, least, most), clamp(high, least, most)];
}

function limitsOf(type: DataType): [number, number] {
  const digits = DataType.isDecimal(type)
    ? Number(`1e${type.precision - type.scale}`) - Number(`1e-${type.scale}`)
    : LARGEST;
  const [least, most] = DataType.isInt(type)
    ? integerRange(type.bitWidth, type.isSigned).map(Number)
    : [-digits, digits];
  return [Math.max(least!, -LARGEST), Math.min(most!, LARGEST)];
}

/** Floats are never rounded: a reading that sat exactly on a threshold could cross it in a conversion of units. */
function floatColumn(name: string, type: ColumnType, values: Float64Array): Column {
  const isDouble = DataType.isFloat(type.arrow) && type.arrow.precision === Precision.DOUBLE;
  const data = isDouble ? new Float64Array(values.length) : new Float32Array(values.length);
  const nullBitmap = new Uint8Array((values.length + 7) >> 3).fill(0xff);
  let nullCount = 0;
  for (let row = 0; row < values.length; row++) {
    // Adding zero turns -0.0, which SQLite cannot hold, into 0.0.
    if (!Number.isNaN(values[row])) data[row] = (isDouble ? values[row]! : Math.fround(values[row]!)) + 0;
    else {
      nullBitmap[row >> 3]! &= ~(1 << (row & 7));
      nullCount++;
    }
  }
  return new ArrowColumn(
    name,
    type,
    assemble({ type: type.arrow, length: values.length, nullBitmap, nullCount, data }),
  );
}

export function codingFor(spec: ColumnSpec, signal: SignalSpec): Coding {
  const type = typeOf(spec, labelOf(spec));
  const { arrow, family } = type;
  if (spec.categories ?? !["boolean", "integer", "float", "decimal"].includes(family)) return choiceCoding(spec, type);
  const limits = limitsOf(arrow);
  const whole = family === "boolean" || family === "integer";
  const bounds = family === "boolean" ? [0, 1] : boundsOf(spec, signal, limits);
  const [low, high] = (whole ? [Math.ceil(bounds[0]!), Math.floor(bounds[1]!)] : bounds) as [number, number];
  if (low > high) throw refusal(`no value of "${spec.name}" lies between its minimum and its maximum.`);
  if (signal.normal?.some((edge) => edge < low || edge > high))
    throw refusal(`the normal range of "${spec.name}" is outside its bounds.`);
  const scale = DataType.isDecimal(arrow) ? arrow.scale : 0;
  const factor = Number(`1e${scale}`);
  const cellOf = (value: number): Value => {
    if (Number.isNaN(value)) return null;
    const units = BigInt(Math.round(clamp(value, ...limits) * factor));
    return whole ? units : { kind: "decimal", unscaled: units, scale };
  };
  return {
    range: { low, high, whole },
    isMeasure: high > low && !(whole && high - low === 1),
    column(values) {
      if (family === "float") return floatColumn(spec.name, type, values);
      if (family !== "boolean") return packed(spec.name, type, Array.from(values, cellOf));
      return chosen(packed(spec.name, type, [false, true]), values.map(Math.round));
    },
  };
}
