import * as arrow from "apache-arrow";
import { ParityError } from "../../errors.js";
import { LIMITS } from "../../limits.js";
import { sumOf } from "../../lists.js";
import { plural } from "../format.js";
import { frameOf, type Column, type Frame } from "../frame.js";
import { distinct, keyOf } from "../order.js";
import { columnFromChunks, dataOf } from "./column.js";
import { readIpc } from "./read-ipc.js";
import { arrowTypeOf } from "./types.js";
import { assemble, writeCells } from "./write-cells.js";

/** The smallest stream that holds a schema is longer than this; the library reads shorter ones as an empty table. */
const MIN_IPC_BYTES = 16;

/** Reads an Arrow IPC file or stream, and leaves each column in its chunks. */
export function tableFromIpc(bytes: Uint8Array) {
  const { schema, batches: all } = readIpc(bytes);
  if (bytes.length < MIN_IPC_BYTES || !schema) throw new ParityError("The data is not in the Arrow IPC format.");
  const batches = all.filter((batch) => batch.numRows > 0);
  const rows = sumOf(batches, (batch) => batch.numRows);
  if (rows > LIMITS.frameRows) throw new ParityError(`A frame may hold at most ${plural(LIMITS.frameRows, "row")}.`);
  return { schema, rows, chunksOf: (column: number) => batches.map((batch) => batch.data.children[column]!) };
}

export function frameFromIpc(bytes: Uint8Array): Frame {
  const { schema, rows, chunksOf } = tableFromIpc(bytes);
  const fields = schema.fields as arrow.Field<arrow.DataType>[];
  return frameOf(
    fields.map(({ name, type }, index) => columnFromChunks(name, type, chunksOf(index))),
    rows,
  );
}

/** The library counts the nulls of a list's items afresh from their bitmap, and the null type has none. */
function markNulls(data: arrow.Data): void {
  if (arrow.DataType.isNull(data.type)) Object.assign(data, { nullBitmap: new Uint8Array((data.length + 7) >> 3) });
  data.children.forEach(markNulls);
}

function tableOf(names: string[], children: arrow.Data[], length: number): arrow.Table {
  const fields = children.map((data, index) => new arrow.Field(`c${index}`, data.type, true));
  const data = assemble({ type: new arrow.Struct(fields), length, nullCount: 0, children });
  markNulls(data);
  const schema = new arrow.Schema(fields);
  const batch = new arrow.RecordBatch(schema, data as arrow.Data<arrow.Struct>);
  const table = new arrow.Table(schema, [batch]);
  // The library merges fields that share a name as it builds a table, so the names go on afterwards.
  for (const { fields } of [table.schema, batch.schema]) {
    fields.forEach((field, index) => Object.assign(field, { name: names[index] }));
  }
  return table;
}

class PieceWriter extends arrow.RecordBatchStreamWriter {
  readonly pieces: Uint8Array[] = [];

  protected override _write(chunk: Parameters<typeof arrow.util.toUint8Array>[0]): this {
    this.pieces.push(arrow.util.toUint8Array(chunk) as Uint8Array);
    return this;
  }
}

/** An IPC stream, in pieces that view the data's own buffers. */
export function dataToIpcPieces(names: string[], children: arrow.Data[], length: number): Uint8Array[] {
  const writer = new PieceWriter();
  writer.writeAll(tableOf(names, children, length));
  return writer.pieces;
}

function dictionaryData(column: Column): arrow.Data {
  const { arrow: valueType, categories = [], ordered } = column.type;
  const cells = column.cells;
  const values = distinct([...categories, ...cells]).filter((value) => value !== null);
  const positions = new Map(values.map((value, index) => [keyOf(value), BigInt(index)]));
  const indexType = new arrow.Int32();
  const indices = writeCells(
    indexType,
    cells.map((cell) => positions.get(keyOf(cell)) ?? null),
  );
  return assemble({
    type: new arrow.Dictionary(valueType, indexType, undefined, ordered),
    length: cells.length,
    nullCount: indices.nullCount,
    nullBitmap: indices.nullBitmap,
    data: indices.values as Int32Array,
    dictionary: new arrow.Vector([writeCells(valueType, values)]),
  });
}

function storedData(column: Column): arrow.Data {
  if (column.type.family === "category") return dictionaryData(column);
  if (column.type.name !== "object") return dataOf([column]);
  const { cells } = column;
  const type = arrowTypeOf(cells);
  if (type) return writeCells(type, cells);
  throw new ParityError("A column mixes values that no one Arrow type can hold. Give it one type.", column.name);
}

/** A frame as other Arrow readers expect it, with its real names and categories. */
export function frameToIpc(frame: Frame, form: "file" | "stream" = "file"): Uint8Array {
  const names = frame.columns.map(({ name }) => name);
  return arrow.tableToIPC(tableOf(names, frame.columns.map(storedData), frame.rows), form);
}
