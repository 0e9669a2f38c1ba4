import type { Column, Frame } from "../../../values/frame.js";
import { civilDay, DAY, MICROSECOND } from "../../../values/time.js";
import type { Temporal, Value } from "../../../values/value.js";
import { textOf, typeName } from "./postgres-values.js";

type Chunk = Buffer<ArrayBuffer>;

/** A frame as COPY reads it. */
export interface CopyData {
  format: "text" | "binary";
  chunks: Iterable<Chunk>;
}

const ROWS_IN_A_CHUNK = 4096;
const ESCAPES: Record<string, string> = { "\\": "\\\\", "\t": "\\t", "\n": "\\n", "\r": "\\r" };

const escaped = (cell: Value): string =>
  textOf(cell)?.replace(/[\\\t\n\r]/g, (character) => ESCAPES[character]!) ?? "\\N";

function* textChunks({ columns, rows }: Frame): Generator<Chunk> {
  for (let start = 0; start < rows; start += ROWS_IN_A_CHUNK) {
    let text = "";
    for (let row = start; row < Math.min(rows, start + ROWS_IN_A_CHUNK); row++) {
      for (let at = 0; at < columns.length; at++) {
        text += escaped(columns[at]!.cell(row)) + (at + 1 < columns.length ? "\t" : "\n");
      }
    }
    yield Buffer.from(text);
  }
}

/** Writes a cell that is not null, and gives its length in bytes. */
type Put = (cell: Value, view: DataView, at: number, bytes: Chunk) => number;

const EPOCH = civilDay(2000, 1, 1);
const SIGNATURE = Buffer.from("PGCOPY\n\xff\r\n\0\0\0\0\0\0\0\0\0", "latin1");
const TRAILER = Buffer.from([0xff, 0xff]);
const [COUNT_BYTES, LENGTH_BYTES, WIDEST_NUMBER, BYTES_IN_A_CHARACTER] = [2, 4, 8, 3];
const CHUNK_BYTES = 1 << 16;

const putInstant: Put = (cell, view, at) => (view.setBigInt64(at, ((cell as Temporal).ns - EPOCH) / MICROSECOND), 8);

const PUTS: Partial<Record<string, Put>> = {
  boolean: (cell, view, at) => (view.setInt8(at, Number(cell)), 1),
  int2: (cell, view, at) => (view.setInt16(at, Number(cell)), 2),
  int4: (cell, view, at) => (view.setInt32(at, Number(cell)), 4),
  int8: (cell, view, at) => (view.setBigInt64(at, cell as bigint), 8),
  float4: (cell, view, at) => (view.setFloat32(at, cell as number), 4),
  float8: (cell, view, at) => (view.setFloat64(at, cell as number), 8),
  date: (cell, view, at) => (view.setInt32(at, Number(((cell as Temporal).ns - EPOCH) / DAY)), 4),
  timestamp: putInstant,
  timestamptz: putInstant,
  text: (cell, _, at, bytes) => bytes.write(textOf(cell)!, at),
};

function* binaryChunks(columns: Column[], rows: number, puts: Put[]): Generator<Chunk> {
  yield SIGNATURE;
  let [bytes, view, end] = [Buffer.alloc(0), new DataView(new ArrayBuffer(0)), 0];
  const cells = new Array<Value>(columns.length);
  for (let row = 0; row < rows; row++) {
    let most = COUNT_BYTES;
    for (let at = 0; at < cells.length; at++) {
      const cell = (cells[at] = columns[at]!.cell(row));
      most += LENGTH_BYTES + (typeof cell === "string" ? BYTES_IN_A_CHARACTER * cell.length : WIDEST_NUMBER);
    }
    if (end + most > bytes.length) {
      if (end > 0) yield bytes.subarray(0, end);
      bytes = Buffer.allocUnsafeSlow(Math.max(most, CHUNK_BYTES));
      [view, end] = [new DataView(bytes.buffer), 0];
    }
    view.setInt16(end, cells.length);
    end += COUNT_BYTES;
    for (let at = 0; at < cells.length; at++) {
      const length = cells[at] === null ? -1 : puts[at]!(cells[at]!, view, end + LENGTH_BYTES, bytes);
      view.setInt32(end, length);
      end += LENGTH_BYTES + Math.max(length, 0);
    }
  }
  yield Buffer.concat([bytes.subarray(0, end), TRAILER]);
}

/** Printing and parsing floats is most of the cost of a load, so a frame of plain types travels in binary. */
export function copyDataOf(frame: Frame): CopyData {
  const puts = frame.columns.flatMap(({ type }) => PUTS[typeName(type.arrow)] ?? []);
  return puts.length === frame.columns.length
    ? { format: "binary", chunks: binaryChunks(frame.columns, frame.rows, puts) }
    : { format: "text", chunks: textChunks(frame) };
}
