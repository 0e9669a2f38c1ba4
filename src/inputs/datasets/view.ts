import { DataType, Float64, Precision, type Data } from "apache-arrow";
import type { CaseSpec } from "../../config/case.js";
import type { SideSpec } from "../../config/side.js";
import { nearest } from "../../config/validate.js";
import { ParityError } from "../../errors.js";
import { ArrowColumn, dataOf } from "../../values/arrow/column.js";
import { columnType } from "../../values/arrow/types.js";
import { assemble } from "../../values/arrow/write-cells.js";
import { packColumn } from "../../values/fixtures/declared.js";
import type { Column, Frame } from "../../values/frame.js";
import { toFloat } from "../../values/numbers.js";
import { conversion, type Conversion } from "../../values/units.js";
import { isFrame, isNumeric, type Value } from "../../values/value.js";
import { LONG_COLUMNS, LONG_TABLES, toLong, type UnitsOf } from "./long-layout.js";
import { seriesOf, tablesOf } from "./plan.js";
import { datasetNumber, registerDataset } from "./registry.js";
import { tidied } from "./tidy.js";

export type Wishes = Pick<SideSpec, "units" | "layout" | "sorted" | "deduplicated">;

/** A case's inputs as one side asks for them. The inputs themselves, and so the evidence, are the same for both. */
export interface View {
  /** Equal for views that give the same frames. */
  key: string;
  names: string[];
  of(values: Value[]): Value[];
  /** From each converted column's declared unit to the side's. */
  conversions: Conversion[];
}

const viewsOfDatasets = new WeakMap<Value[], Map<string, Value[]>>();

function converted(column: Column, { scale, offset }: Conversion): Column {
  if (
    column instanceof ArrowColumn &&
    DataType.isFloat(column.type.arrow) &&
    column.type.arrow.precision !== Precision.HALF
  ) {
    const { values, length, nullBitmap, nullCount } = dataOf([column]) as Data<Float64>;
    const [type, data] = [new Float64(), new Float64Array(length)];
    for (let row = 0; row < length; row++) data[row] = values[row]! * scale + offset;
    return new ArrowColumn(column.name, columnType(type), assemble({ type, length, nullBitmap, nullCount, data }));
  }
  const cells = column.cells.map((cell) => (isNumeric(cell) ? toFloat(cell) * scale + offset : cell));
  return packColumn(column.name, new Float64(), cells);
}

/** The conversions of each input, by column. A key is `column`, or `input.column` for that of one input alone. */
function conversionsFor(spec: CaseSpec, units: Record<string, string>, label: string): Map<string, [string, string]>[] {
  const sources = Object.entries(spec.input_bundle?.inputs ?? { input: spec });
  const [asked, unused, declared] = [new Map(Object.entries(units)), new Set(Object.keys(units)), [] as string[]];
  const found = sources.map(([input, { schema }]) => {
    const pairs = (schema?.columns ?? []).flatMap(({ name, unit, dtype }) => {
      const wanted = asked.get(`${input}.${name}`) ?? asked.get(name);
      for (const key of [name, `${input}.${name}`]) unused.delete(key);
      declared.push(name);
      if (wanted === undefined) return [];
      if (unit === undefined) throw new ParityError(`${label}: the column "${name}" declares no unit to convert from.`);
      if (!/^(u?int|float|double|decimal)/i.test(dtype) || name === spec.dataset?.time) {
        throw new ParityError(`${label}: the column "${name}" is not a measurement.`);
      }
      return wanted === unit ? [] : [[name, [wanted, unit]] as [string, [string, string]]];
    });
    return new Map(pairs);
  });
  const [stray] = unused;
  if (stray !== undefined)
    throw new ParityError(`${label}: no schema has a column "${stray}".${nearest(stray, declared)}`);
  return found;
}

/** Which input the long layout takes apart. */
function meltedInput(
  spec: CaseSpec,
  names: string[],
): [index: number, declaredUnit: (column: string) => string | undefined] {
  const series = seriesOf(tablesOf(spec), spec.dataset!);
  const others = names.filter((name) => name !== series.name);
  const clash =
    others.find((name) => LONG_TABLES.includes(name)) ??
    [series.entity.name, series.time.name].find((name) => LONG_COLUMNS.includes(name));
  if (clash !== undefined) throw new ParityError(`The long layout needs the name "${clash}" for itself.`);
  return [names.indexOf(series.name), (column) => series.schema.columns.find(({ name }) => name === column)?.unit];
}

export function viewFor(spec: CaseSpec, wishes: Wishes, side: string): View {
  const { dataset } = spec;
  const { units = {}, sorted, deduplicated, layout = dataset?.layout ?? "wide" } = wishes;
  if (!dataset && (sorted ?? deduplicated ?? wishes.layout) !== undefined) {
    throw new ParityError(`The ${side}'s layout, sorted and deduplicated need the case to have a dataset.`);
  }
  const inputs = Object.keys(spec.input_bundle?.inputs ?? { input: spec });
  const pairs = conversionsFor(spec, units, `${side}.units`);
  const conversions = pairs.map(
    (columns) => new Map([...columns].map(([name, [to, from]]) => [name, conversion(from, to)])),
  );
  const [melted, declaredUnit] = layout === "long" ? meltedInput(spec, inputs) : [-1];
  const unitsOf: UnitsOf = (name) => pairs[melted]!.get(name) ?? [declaredUnit!(name), declaredUnit!(name)];

  function framesOf(value: Value, index: number): Value[] {
    if (!isFrame(value)) return [value];
    const tidy = dataset ? tidied(value, dataset, sorted, deduplicated) : value;
    const wanted = conversions[index]!;
    const convert = (column: Column): Column =>
      wanted.has(column.name) ? converted(column, wanted.get(column.name)!) : column;
    const frame: Frame = wanted.size > 0 ? { ...tidy, columns: tidy.columns.map(convert) } : tidy;
    return index === melted ? toLong(frame, dataset!, unitsOf) : [frame];
  }

  const key = JSON.stringify([pairs.map((columns) => [...columns]), sorted, deduplicated, layout]);
  return {
    key,
    names: inputs.flatMap((name, index) => (index === melted ? LONG_TABLES : name)),
    conversions: conversions.flatMap((columns) => [...columns.values()]),
    of(values) {
      if (datasetNumber(values) === undefined) return values.flatMap(framesOf);
      const views = viewsOfDatasets.get(values) ?? new Map<string, Value[]>();
      if (!views.has(key)) views.set(key, registerDataset(values.flatMap(framesOf)));
      viewsOfDatasets.set(values, views);
      return views.get(key)!;
    },
  };
}
