import { Float64, Utf8 } from "apache-arrow";
import type { DatasetSpec } from "../../config/dataset.js";
import { packColumn } from "../../values/fixtures/declared.js";
import { formatValue } from "../../values/format.js";
import { columnNamed, frameOf, rowRange, type Column, type Frame } from "../../values/frame.js";
import { toFloat } from "../../values/numbers.js";
import { distinct } from "../../values/order.js";
import { conversion } from "../../values/units.js";
import { isNumeric, type Value } from "../../values/value.js";

export const LONG_TABLES = ["samples", "points"];
export const LONG_COLUMNS = ["point", "value", "text", "role", "unit", "base_unit", "base_scale", "base_offset"];

/** The unit that a column's cells are in, and the one that it was declared in. */
export type UnitsOf = (column: string) => [unit?: string, declared?: string];

const isMeasure = ({ type }: Column): boolean => ["boolean", "integer", "float", "decimal"].includes(type.family);
const asNumber = (cell: Value): Value =>
  isNumeric(cell) ? toFloat(cell) : cell === null ? null : Number(cell === true);
const asText = (cell: Value): Value => (cell === null || typeof cell === "string" ? cell : formatValue(cell));
const texts = (name: string, cells: Value[]): Column => packColumn(name, new Utf8(), cells);
const floats = (name: string, cells: Value[]): Column => packColumn(name, new Float64(), cells);

/** A row for each reading of each signal, nulls included, in the order of the wide rows. */
function samplesOf(entity: Column, time: Column, signals: Column[]): Frame {
  const all = rowRange(0, entity.length * signals.length);
  const [rows, points] = [all.map((at) => Math.floor(at / signals.length)), all.map((at) => at % signals.length)];
  const melted = (read: (cell: Value) => Value, measures: boolean): Value[] => {
    const sources = signals.map((signal) => (isMeasure(signal) === measures ? signal : undefined));
    return Array.from(all, (at) => read(sources[points[at]!]?.cell(rows[at]!) ?? null));
  };
  const names = texts(
    "point",
    signals.map(({ name }) => name),
  );
  const columns = [entity.take(rows), names.take(points), time.take(rows), floats("value", melted(asNumber, true))];
  return frameOf(signals.every(isMeasure) ? columns : [...columns, texts("text", melted(asText, false))]);
}

/** A row for each entity and signal. `value * base_scale + base_offset` is a reading in its declared unit. */
function pointsOf(entity: Column, signals: Column[], dataset: DatasetSpec, unitsOf: UnitsOf): Frame {
  const entities = distinct(entity.cells);
  const each = (describe: (name: string) => Value | undefined): Value[] =>
    entities.flatMap(() => signals.map(({ name }) => describe(name) ?? null));
  const toDeclared = (name: string) => conversion(unitsOf(name)[0] ?? "", unitsOf(name)[1] ?? "");
  return frameOf([
    packColumn(
      entity.name,
      entity.type.arrow,
      entities.flatMap((one) => signals.map(() => one)),
    ),
    texts(
      "point",
      each((name) => name),
    ),
    texts(
      "role",
      each((name) => dataset.signals[name]?.role ?? name),
    ),
    texts(
      "unit",
      each((name) => unitsOf(name)[0]),
    ),
    texts(
      "base_unit",
      each((name) => unitsOf(name)[1]),
    ),
    floats(
      "base_scale",
      each((name) => toDeclared(name).scale),
    ),
    floats(
      "base_offset",
      each((name) => toDeclared(name).offset),
    ),
  ]);
}

/** The tables that `LONG_TABLES` names. */
export function toLong(wide: Frame, dataset: DatasetSpec, unitsOf: UnitsOf): Frame[] {
  const [entity, time] = [columnNamed(wide, dataset.entity)!, columnNamed(wide, dataset.time)!];
  const signals = wide.columns.filter((column) => column !== entity && column !== time);
  return [samplesOf(entity, time, signals), pointsOf(entity, signals, dataset, unitsOf)];
}
