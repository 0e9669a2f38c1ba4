import { DataType, type Data } from "apache-arrow";
import { rowRange, type Column } from "../frame.js";
import type { Value } from "../value.js";
import { gather, type Selection } from "./gather.js";
import { bitAt, cellReader, readAll, readRange, validityOf, type CellReader } from "./read-cells.js";
import { categoryType, columnType, plainType, type ColumnType } from "./types.js";
import { writeCells } from "./write-cells.js";

/** A window on Arrow buffers. The outputs of a whole batch share one piece of data. */
export class ArrowColumn implements Column {
  constructor(
    readonly name: string,
    readonly type: ColumnType,
    readonly data: Data,
    readonly offset = 0,
    readonly length = data.length,
    private readonly read: CellReader = cellReader(data),
  ) {}

  get cells(): Value[] {
    return readRange(this.data, this.offset, this.length, this.read);
  }

  cell(row: number): Value {
    return this.read(this.offset + row);
  }

  window(start: number, length: number): ArrowColumn {
    return new ArrowColumn(this.name, this.type, this.data, this.offset + start, length, this.read);
  }

  take(rows: ArrayLike<number>): ArrowColumn {
    const shifted = new Int32Array(rows);
    if (this.offset > 0) for (let index = 0; index < shifted.length; index++) shifted[index]! += this.offset;
    return new ArrowColumn(this.name, this.type, gather(this.type.arrow, [{ data: this.data, rows: shifted }]));
  }
}

function whole(chunks: readonly Data[]): Selection[] {
  const rows = rowRange(
    0,
    chunks.reduce((most, { length }) => Math.max(most, length), 0),
  );
  return chunks.map((data) => ({ data, rows: rows.subarray(0, data.length), isRun: true }));
}

function joined(type: DataType, chunks: readonly Data[]): Data {
  return chunks.length === 1 && plainType(type) === type ? chunks[0]! : gather(type, whole(chunks));
}

/** One column from the chunks of an Arrow table. A dictionary is decoded, and its values become the categories. */
export function columnFromChunks(name: string, type: DataType, chunks: readonly Data[]): ArrowColumn {
  if (!DataType.isDictionary(type)) return new ArrowColumn(name, columnType(plainType(type)), joined(type, chunks));
  const valueType = type.dictionary as DataType;
  const selections = chunks.map((chunk) => {
    const [indices, validity] = [chunk.values as ArrayLike<number | bigint>, validityOf(chunk)];
    const rows = rowRange(0, chunk.length).map((row) =>
      !validity || bitAt(validity, row) ? Number(indices[row]) : -1,
    );
    return { data: joined(valueType, (chunk.dictionary?.data ?? []) as Data[]), rows };
  });
  const categories = new Set(selections.flatMap(({ data }) => readAll(data)).filter((value) => value !== null));
  const data = gather(plainType(valueType), selections);
  return new ArrowColumn(name, categoryType(plainType(valueType), [...categories], type.isOrdered), data);
}

/** The cells of these columns, which share a type, end to end. */
export function dataOf(columns: readonly Column[]): Data {
  const [first] = columns as [Column];
  if (columns.length === 1 && first instanceof ArrowColumn) {
    return first.length === first.data.length ? first.data : first.take(rowRange(0, first.length)).data;
  }
  const cells: Value[] = [];
  for (const column of columns) for (const cell of column.cells) cells.push(cell);
  return writeCells(first.type.arrow, cells);
}
