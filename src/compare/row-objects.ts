import { objectColumnType } from "../values/arrow/types.js";
import { CellColumn, frameOf, type Frame } from "../values/frame.js";
import { fieldOf, isMap, listOf, type List, type Value, type ValueMap } from "../values/value.js";

const isRow = (value: Value): value is ValueMap =>
  isMap(value) && value.entries.every(([key]) => typeof key === "string");

function listAsFrame(rows: ValueMap[]): Frame {
  const names = new Set(rows.flatMap(({ entries }) => entries.map(([key]) => key as string)));
  const columns = [...names].map((name) => {
    const cells = rows.map((row) => fieldOf(row, name) ?? null);
    return new CellColumn(name, objectColumnType(cells), cells);
  });
  return { ...frameOf(columns, rows.length), ...(rows.length === 0 && { headless: true }) };
}

const frameAsList = ({ rows, columns }: Frame): List =>
  listOf(
    Array.from({ length: rows }, (_, row) => ({
      kind: "map",
      entries: columns.map((column) => [column.name, column.cell(row)]),
    })),
  );

/** An array of row objects is a frame, and a list too. Gives it and a list in one form, so that they can be compared. */
export const inOneForm = (rows: Frame, list: List): [rows: Value, list: Value] =>
  list.kind !== "set" && list.items.every(isRow) ? [rows, listAsFrame(list.items)] : [frameAsList(rows), list];
