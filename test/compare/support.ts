import type * as z from "zod";
import { nameOf } from "../../src/compare/mismatch.js";
import { compareValues } from "../../src/compare/values.js";
import { comparisonSchema } from "../../src/config/comparison.js";
import { ArrowColumn } from "../../src/values/arrow/column.js";
import { parseDtype } from "../../src/values/arrow/dtype.js";
import { columnType, objectColumnType } from "../../src/values/arrow/types.js";
import { writeCells } from "../../src/values/arrow/write-cells.js";
import { cast } from "../../src/values/cast.js";
import { CellColumn, frameOf, type Column, type Frame } from "../../src/values/frame.js";
import type { Value } from "../../src/values/value.js";

export type Settings = z.input<typeof comparisonSchema>;

/** As a worker's reply holds it: a window on buffers that other rows come before. `dtype@zone` gives a time zone. */
export function column(name: string, dtype: string, cells: Value[]): Column {
  if (dtype === "object") return new CellColumn(name, objectColumnType(cells), cells);
  const type = parseDtype(...(dtype.split("@") as [string]))!;
  const padded = [...cells.slice(-3), ...cells].map((cell) => cast(cell, type)!);
  const whole = new ArrowColumn(name, columnType(type), writeCells(type, padded));
  return whole.window(padded.length - cells.length, cells.length);
}

/** Each key is a column's name and dtype, as in `"price float64"`. */
export const table = (columns: Record<string, Value[]>): Frame =>
  frameOf(Object.entries(columns).map(([head, cells]) => column(...(head.split(" ") as [string, string]), cells)));

/** Each mismatch as its kind, its named steps and, above one, its count. */
export const differences = (reference: Value, candidate: Value, settings: Settings = {}): string[] =>
  compareValues(reference, candidate, comparisonSchema.parse(settings)).map(({ kind, path, count }) =>
    [kind, ...path.flatMap((step) => nameOf(step) ?? []), ...(count > 1 ? [`×${count}`] : [])].join(" "),
  );
