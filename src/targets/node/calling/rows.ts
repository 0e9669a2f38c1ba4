import type { ColumnType } from "../../../values/arrow/types.js";
import { CellColumn, frameOf, type Frame } from "../../../values/frame.js";
import type { Value } from "../../../values/value.js";

/** Rows declare no types, so their cells speak for themselves. This is `OBJECT_TYPE` without the Arrow library. */
export const UNTYPED = { family: "object", name: "object" } as ColumnType;

const isFloat = (value: unknown): boolean =>
  typeof value === "number" && (!Number.isSafeInteger(value) || Object.is(value, -0));

/** Row objects as a frame. Its columns come in the order in which their keys are first met. */
export function frameFromRows(rows: Record<string, unknown>[], read: (cell: unknown) => Value): Frame {
  const names = new Set<string>();
  for (const row of rows) for (const name of Object.keys(row)) names.add(name);
  const columns = [...names].map((name) => {
    const values = rows.map((row) => (Object.hasOwn(row, name) ? row[name] : undefined));
    const holdsFloats = values.some(isFloat);
    const cells = values.map((value) => (holdsFloats && typeof value === "number" ? value : read(value)));
    return new CellColumn(name, UNTYPED, cells);
  });
  const marks = { fromRows: true, ...(rows.length === 0 && { headless: true }) };
  return { ...frameOf(columns, rows.length), ...marks };
}
