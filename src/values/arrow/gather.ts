import { DataType, type Data } from "apache-arrow";
import { bitAt, cellReader, validityOf } from "./read-cells.js";
import { columnType, plainType } from "./types.js";
import { assemble, offsetsFor, writeCells } from "./write-cells.js";

/** Rows to copy out of some data. A row of -1 gives a null. */
export interface Selection {
  data: Data;
  rows: Int32Array;
}

/** Offsets as 32-bit numbers. One column's text is under 2 GiB, so the high words of large offsets are zero. */
export function narrowOffsets(data: Data): Int32Array {
  const offsets = data.valueOffsets as Int32Array | BigInt64Array;
  if (offsets instanceof Int32Array) return offsets;
  const words = new Int32Array(offsets.buffer, offsets.byteOffset, offsets.length * 2);
  const narrow = new Int32Array(offsets.length);
  for (let index = 0; index < narrow.length; index++) narrow[index] = words[index * 2]!;
  return narrow;
}

/** Copies the selected rows into one piece of plain data, buffer to buffer where the layout is flat. */
export function gather(type: DataType, selections: Selection[]): Data {
  const { family } = columnType(type);
  const length = selections.reduce((sum, { rows }) => sum + rows.length, 0);
  if (
    plainType(type) !== type ||
    DataType.isFixedSizeBinary(type) ||
    ["null", "list", "struct", "map"].includes(family)
  ) {
    const cells = selections.flatMap(({ data, rows }) => {
      const read = cellReader(data);
      return Array.from(rows, (row) => (row < 0 ? null : read(row)));
    });
    return writeCells(plainType(type), cells);
  }
  const [nullBitmap, nullCount] = gatherBits(selections, length, validityOf);
  const buffers =
    family === "boolean"
      ? { data: gatherBits(selections, length, (data) => data.values as Uint8Array)[0] }
      : family === "string" || family === "binary"
        ? gatherBytes(type, selections, length)
        : { data: gatherFixed(type, selections, length) };
  return assemble({ type, length, nullBitmap, nullCount, ...buffers });
}

function gatherBits(
  selections: Selection[],
  length: number,
  bitsOf: (data: Data) => Uint8Array | undefined,
): [bits: Uint8Array, unset: number] {
  const target = new Uint8Array((length + 7) >> 3);
  let [at, unset] = [0, 0];
  for (const { data, rows } of selections) {
    const bits = bitsOf(data);
    for (let index = 0; index < rows.length; index++, at++) {
      const row = rows[index]!;
      if (row >= 0 && (!bits || bitAt(bits, row))) target[at >> 3]! |= 1 << (at & 7);
      else unset++;
    }
  }
  return [target, unset];
}

function gatherFixed(type: DataType, selections: Selection[], length: number): unknown {
  const Values = type.ArrayType as Int32ArrayConstructor;
  const width = DataType.isDecimal(type) ? type.bitWidth / 8 : Values.BYTES_PER_ELEMENT;
  // Copying whole words avoids making a BigInt for each 64-bit cell.
  const Unit = (width >= 4 ? Int32Array : Uint8Array) as Int32ArrayConstructor;
  const stride = width / Unit.BYTES_PER_ELEMENT;
  const target = new Unit(length * stride);
  let at = 0;
  for (const { data, rows } of selections) {
    const values = data.values as Int32Array;
    const source = new Unit(values.buffer, values.byteOffset, Math.floor(values.byteLength / Unit.BYTES_PER_ELEMENT));
    for (let index = 0; index < rows.length; index++) {
      const from = Math.max(rows[index]!, 0) * stride;
      for (let part = 0; part < stride; part++) target[at++] = source[from + part]!;
    }
  }
  return new Values(target.buffer);
}

function gatherBytes(type: DataType, selections: Selection[], length: number): Record<string, unknown> {
  const sources = selections.map(({ data, rows }) => ({
    rows,
    bytes: data.values as Uint8Array,
    from: narrowOffsets(data),
  }));
  const offsets = new Int32Array(length + 1);
  let at = 0;
  for (const { rows, from } of sources) {
    for (let index = 0; index < rows.length; index++, at++) {
      const row = rows[index]!;
      offsets[at + 1] = offsets[at]! + (row < 0 ? 0 : from[row + 1]! - from[row]!);
    }
  }
  const target = new Uint8Array(offsets[length]!);
  let end = 0;
  for (const { rows, from, bytes } of sources) {
    for (let index = 0; index < rows.length; index++) {
      const row = rows[index]!;
      if (row >= 0) for (let byte = from[row]!; byte < from[row + 1]!; byte++) target[end++] = bytes[byte]!;
    }
  }
  return { valueOffsets: offsetsFor(type, offsets), data: target };
}
