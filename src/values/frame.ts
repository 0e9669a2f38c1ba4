import type { ColumnType } from "./arrow/types.js";
import type { Value, ValueMap } from "./value.js";

/** A table. A series is a frame whose last column holds the values, and an array is one flat column with `dims`. */
export interface Frame {
  kind: "frame";
  form: "frame" | "series" | "array";
  rows: number;
  columns: Column[];
  dims?: number[];
  /** Row objects carry no columns when there are no rows, so such a frame matches any empty one. */
  headless?: boolean;
  /** It was an array of row objects, so it may also equal a list. */
  fromRows?: boolean;
}

export interface Column {
  readonly name: string;
  readonly type: ColumnType;
  readonly length: number;
  /** Quicker than one by one. An Arrow column reads them all afresh each time, so keep the result. */
  readonly cells: readonly Value[];
  cell(row: number): Value;
  take(rows: ArrayLike<number>): Column;
}

/** A column held as values, for the small frames that search and shrinking make. */
export class CellColumn implements Column {
  constructor(
    readonly name: string,
    readonly type: ColumnType,
    readonly cells: readonly Value[],
  ) {}

  get length(): number {
    return this.cells.length;
  }

  cell(row: number): Value {
    return this.cells[row] ?? null;
  }

  take(rows: ArrayLike<number>): Column {
    return new CellColumn(
      this.name,
      this.type,
      Array.from(rows, (row) => this.cell(row)),
    );
  }
}

export function frameOf(columns: Column[], rows = columns[0]?.length ?? 0): Frame {
  return { kind: "frame", form: "frame", rows, columns };
}

export const columnNamed = (frame: Frame, name: string): Column | undefined =>
  frame.columns.find((column) => column.name === name);

export function takeRows(frame: Frame, rows: ArrayLike<number>): Frame {
  return { ...frame, rows: rows.length, columns: frame.columns.map((column) => column.take(rows)) };
}

export function withCells(frame: Frame, index: number, cells: readonly Value[]): Frame {
  const { name, type } = frame.columns[index]!;
  return { ...frame, columns: frame.columns.with(index, new CellColumn(name, type, cells)) };
}

export function rowRange(start: number, end: number): Int32Array {
  const rows = new Int32Array(end - start);
  for (let index = 0; index < rows.length; index++) rows[index] = start + index;
  return rows;
}

/** Each row as a map from its columns' names to its cells. */
export const rowMaps = ({ rows, columns }: Frame): ValueMap[] =>
  Array.from({ length: rows }, (_, row) => ({
    kind: "map",
    entries: columns.map((column) => [column.name, column.cell(row)]),
  }));
