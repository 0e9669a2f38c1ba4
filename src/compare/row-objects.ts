import { objectColumnType } from "../values/arrow/types.js";
import { CellColumn, frameOf, rowMaps, type Frame } from "../values/frame.js";
import { fieldOf, isMap, listOf, type List, type Value, type ValueMap } from "../values/value.js";

const isRow = (value: Value): value is ValueMap =>
  isMap(value) && value.entries.every(([key]) => typeof key === "string");

/** A list of objects as the frame that it may stand for. */
export function asRows({ kind, items: rows }: List): Frame | undefined {
  if (kind === "set" || !rows.every(isRow)) return undefined;
  const names = new Set(rows.flatMap(({ entries }) => entries.map(([key]) => key as string)));
  const columns = [...names].map((name) => {
    const cells = rows.map((row) => fieldOf(row, name) ?? null);
    return new CellColumn(name, objectColumnType(cells), cells);
  });
  const marks = { fromRows: true, ...(rows.length === 0 && { headless: true }) };
  return { ...frameOf(columns, rows.length), ...marks };
}

/** An array of row objects is a frame, and a list too. Gives it and a list in one form, so that they can be compared. */
export function inOneForm(rows: Frame, list: List): [rows: Value, list: Value] {
  const frame = asRows(list);
  return frame ? [rows, frame] : [listOf(rowMaps(rows)), list];
}
