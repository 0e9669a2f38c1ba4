import { DataType, type Data } from "apache-arrow";
import { ParityError } from "../../errors.js";
import { sumOf } from "../../lists.js";
import { bitAt, cellReader, validityOf } from "./read-cells.js";
import { childTypes, columnType, plainType } from "./types.js";
import { assemble, offsetsFor, writeCells } from "./write-cells.js";

/** Up to here a loop beats a call that copies or compares memory. */
export const SHORT_BYTES = 64;

/** Rows to copy out of some data. A row of -1 gives a null. */
export interface Selection {
  data: Data;
  rows: Int32Array;
  /** Says that `rows` counts up from 0, so that they can be copied as one. */
  isRun?: boolean;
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

/** Copies the selected rows into one piece of plain data, buffer to buffer where the layout allows. */
export function gather(type: DataType, selections: Selection[]): Data {
  const { family } = columnType(type);
  const length = sumOf(selections, ({ rows }) => rows.length);
  const isFixedSize = DataType.isFixedSizeBinary(type) || DataType.isFixedSizeList(type);
  if (plainType(type) !== type || isFixedSize || family === "null" || family === "map") {
    const cells = selections.flatMap(({ data, rows }) => {
      const read = cellReader(data);
      return Array.from(rows, (row) => (row < 0 ? null : read(row)));
    });
    return writeCells(plainType(type), cells);
  }
  const [nullBitmap, nullCount] = gatherBits(selections, length, validityOf);
  return assemble({ type, length, nullBitmap, nullCount, ...gatherBuffers(type, selections, length) });
}

function gatherBuffers(type: DataType, selections: Selection[], length: number): Record<string, unknown> {
  switch (columnType(type).family) {
    case "boolean":
      return { data: gatherBits(selections, length, (data) => data.values as Uint8Array)[0] };
    case "string":
    case "binary":
      return gatherBytes(type, selections, length);
    case "list":
      return gatherLists(type, selections, length);
    case "struct": {
      const fieldsAt = (at: number) => selections.map(({ data, rows }) => ({ data: data.children[at]!, rows }));
      return { children: childTypes(type).map((child, at) => gather(child, fieldsAt(at))) };
    }
    default:
      return { data: gatherFixed(type, selections, length) };
  }
}

function gatherBits(
  selections: Selection[],
  length: number,
  bitsOf: (data: Data) => Uint8Array | undefined,
): [bits: Uint8Array, unset: number] {
  const target = new Uint8Array((length + 7) >> 3);
  let [at, unset] = [0, 0];
  for (const { data, rows, isRun } of selections) {
    const bits = bitsOf(data);
    const wholeBytes = isRun && at % 8 === 0 ? rows.length >> 3 : 0;
    for (let byte = 0; byte < wholeBytes; byte++, at += 8) {
      const eight = (target[at >> 3] = bits ? bits[byte]! : 0xff);
      for (let zeros = eight ^ 0xff; zeros !== 0; zeros &= zeros - 1) unset++;
    }
    for (let index = wholeBytes * 8; index < rows.length; index++, at++) {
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
  for (const { data, rows, isRun } of selections) {
    const values = data.values as Int32Array;
    const source = new Unit(values.buffer, values.byteOffset, Math.floor(values.byteLength / Unit.BYTES_PER_ELEMENT));
    if (isRun) {
      target.set(source.subarray(0, rows.length * stride), at);
      at += rows.length * stride;
      continue;
    }
    for (let index = 0; index < rows.length; index++) {
      const from = Math.max(rows[index]!, 0) * stride;
      for (let part = 0; part < stride; part++) target[at++] = source[from + part]!;
    }
  }
  return new Values(target.buffer);
}

/** Where each selected cell will start, and for each selection where its own cells do. */
function gatherOffsets(selections: Selection[], length: number): [offsets: Int32Array, sources: Int32Array[]] {
  const [offsets, sources] = [new Int32Array(length + 1), selections.map(({ data }) => narrowOffsets(data))];
  let [at, end] = [0, 0];
  for (const [source, { rows }] of selections.entries()) {
    const from = sources[source]!;
    for (let index = 0; index < rows.length; index++) {
      const row = rows[index]!;
      offsets[++at] = end += row < 0 ? 0 : from[row + 1]! - from[row]!;
    }
  }
  if (end !== offsets[length]) throw new ParityError("One column may hold at most 2 GiB of text.");
  return [offsets, sources];
}

function gatherBytes(type: DataType, selections: Selection[], length: number): Record<string, unknown> {
  const [offsets, sources] = gatherOffsets(selections, length);
  const target = new Uint8Array(offsets[length]!);
  let end = 0;
  for (const [source, { data, rows }] of selections.entries()) {
    const [from, bytes] = [sources[source]!, data.values as Uint8Array];
    for (let index = 0; index < rows.length; index++) {
      if (rows[index]! < 0) continue;
      const start = from[rows[index]!]!;
      while (index + 1 < rows.length && rows[index + 1] === rows[index]! + 1) index++;
      const stop = from[rows[index]! + 1]!;
      if (stop - start > SHORT_BYTES) target.set(bytes.subarray(start, stop), end);
      else for (let byte = start; byte < stop; byte++) target[end + byte - start] = bytes[byte]!;
      end += stop - start;
    }
  }
  return { valueOffsets: offsetsFor(type, offsets), data: target };
}

function gatherLists(type: DataType, selections: Selection[], length: number): Record<string, unknown> {
  const [offsets, sources] = gatherOffsets(selections, length);
  const items = new Int32Array(offsets[length]!);
  let end = 0;
  const itemSelections = selections.map(({ data, rows }, source) => {
    const [from, start] = [sources[source]!, end];
    for (const row of rows)
      if (row >= 0) for (let item = from[row]!; item < from[row + 1]!; item++) items[end++] = item;
    return { data: data.children[0]!, rows: items.subarray(start, end) };
  });
  return { valueOffsets: offsetsFor(type, offsets), child: gather(childTypes(type)[0]!, itemSelections) };
}
