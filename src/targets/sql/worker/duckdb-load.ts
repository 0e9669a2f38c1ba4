import type { DuckDBConnection } from "@duckdb/node-api";
import type * as NodeBindings from "@duckdb/node-bindings";
import { DataType, Precision, TimeUnit } from "apache-arrow";
import { ArrowColumn } from "../../../values/arrow/column.js";
import { validityOf } from "../../../values/arrow/read-cells.js";
import type { Column } from "../../../values/frame.js";
import { writerFor, type Library, type Writer } from "./duckdb-values.js";
import type { Table } from "./engine.js";

export type Bindings = typeof NodeBindings;

const CHUNK_ROWS = 2048;

const isLaidOutAlike = (type: DataType): boolean =>
  DataType.isInt(type) ||
  (DataType.isFloat(type) && type.precision !== Precision.HALF) ||
  (DataType.isTimestamp(type) && type.unit >= TimeUnit.MICROSECOND);

/** Numbers and times are copied as memory, with their bitmap of nulls, if that starts on a whole byte. */
const canCopy = (column: Column): column is ArrowColumn =>
  column instanceof ArrowColumn && column.offset % 8 === 0 && isLaidOutAlike(column.data.type);

function copy(
  c: Bindings,
  vector: NodeBindings.Vector,
  { data, offset }: ArrowColumn,
  start: number,
  rows: number,
): void {
  const [first, nulls] = [offset + start, validityOf(data)];
  const { buffer, byteOffset, BYTES_PER_ELEMENT: width } = data.values as Float64Array<ArrayBuffer>;
  c.copy_data_to_vector(vector, 0, buffer, byteOffset + first * width, rows * width);
  if (!nulls) return;
  c.vector_ensure_validity_writable(vector);
  c.copy_data_to_vector_validity(
    vector,
    0,
    nulls.buffer as ArrayBuffer,
    nulls.byteOffset + first / 8,
    Math.ceil(rows / 8),
  );
}

export async function append(
  duck: Library,
  c: Bindings,
  connection: DuckDBConnection,
  { name, frame }: Table,
): Promise<void> {
  const writers = frame.columns.map(({ type }) => writerFor(duck, type.arrow));
  const types = writers.map(({ type }) => type);
  const appender = await connection.createAppender(name);
  for (let start = 0; start < frame.rows; start += CHUNK_ROWS) {
    const rows = Math.min(CHUNK_ROWS, frame.rows - start);
    const chunk = duck.DuckDBDataChunk.create(types, rows);
    frame.columns.forEach((column, index) => {
      if (canCopy(column)) return copy(c, c.data_chunk_get_vector(chunk.chunk, index), column, start, rows);
      const [{ write }, cells] = [writers[index]!, []] as [Writer, ReturnType<Writer["write"]>[]];
      for (let row = 0; row < rows; row++) cells.push(write(column.cell(start + row)));
      chunk.setColumnValues(index, cells);
    });
    appender.appendDataChunk(chunk);
  }
  appender.closeSync();
}
