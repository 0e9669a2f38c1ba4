import { DataType, makeData, type Data } from "apache-arrow";
import { atScale, floorDiv, toDecimal } from "../numbers.js";
import { fieldOf, isList, isMap, type Bytes, type Numeric, type Temporal, type Value } from "../value.js";
import { temporalLayout } from "./read-cells.js";
import { childTypes, columnType, isText } from "./types.js";

type ArrayConstructor = new (length: number) => { [index: number]: number | bigint };

/** `makeData` has an overload for each type, and none for a type that is known only at run time. */
export const assemble = makeData as unknown as (properties: Record<string, unknown>) => Data;

function bitmapOf(length: number, isSet: (index: number) => boolean): [bitmap: Uint8Array, unset: number] {
  const bitmap = new Uint8Array((length + 7) >> 3);
  let unset = 0;
  for (let index = 0; index < length; index++) {
    if (isSet(index)) bitmap[index >> 3]! |= 1 << (index & 7);
    else unset++;
  }
  return [bitmap, unset];
}

export function offsetsFor(type: DataType, offsets: Int32Array): Int32Array | BigInt64Array {
  if (type.OffsetArrayType !== BigInt64Array) return offsets;
  const words = new Int32Array(offsets.length * 2);
  for (let index = 0; index < offsets.length; index++) words[index * 2] = offsets[index]!;
  return new BigInt64Array(words.buffer);
}

/** Arrow data from cells that the type can hold. */
export function writeCells(type: DataType, cells: readonly Value[]): Data {
  const [nullBitmap, nullCount] = bitmapOf(cells.length, (row) => cells[row] !== null);
  return assemble({ type, length: cells.length, nullBitmap, nullCount, ...buffersOf(type, cells) });
}

function buffersOf(type: DataType, cells: readonly Value[]): Record<string, unknown> {
  switch (columnType(type).family) {
    case "null":
      return {};
    case "boolean":
      return { data: bitmapOf(cells.length, (row) => cells[row] === true)[0] };
    case "string":
    case "binary":
      return byteBuffers(type, cells);
    case "struct":
    case "list":
    case "map":
      return nestedBuffers(type, cells);
    default:
      return { data: DataType.isDecimal(type) ? decimalWords(type.bitWidth, type.scale, cells) : numbers(type, cells) };
  }
}

function numbers(type: DataType, cells: readonly Value[]): unknown {
  const values = new (type.ArrayType as ArrayConstructor)(cells.length);
  const store = values instanceof BigInt64Array || values instanceof BigUint64Array ? BigInt : Number;
  const tick = temporalLayout(type)?.[1];
  cells.forEach((cell, row) => {
    if (cell !== null) values[row] = store(tick ? floorDiv((cell as Temporal).ns, tick) : (cell as number | bigint));
  });
  return values;
}

function decimalWords(bits: number, scale: number, cells: readonly Value[]): Uint32Array {
  const stride = bits / 32;
  const words = new Uint32Array(cells.length * stride);
  cells.forEach((cell, row) => {
    let rest = cell === null ? 0n : atScale(toDecimal(cell as Numeric)!, scale);
    for (let word = 0; word < stride; word++, rest >>= 32n) words[row * stride + word] = Number(rest & 0xffffffffn);
  });
  return words;
}

function runningTotals(cells: readonly Value[], sizeOf: (cell: Value) => number): Int32Array {
  const offsets = new Int32Array(cells.length + 1);
  cells.forEach((cell, row) => (offsets[row + 1] = offsets[row]! + sizeOf(cell)));
  return offsets;
}

function byteBuffers(type: DataType, cells: readonly Value[]): Record<string, unknown> {
  if (isText(type)) {
    const text = (cells as (string | null)[]).join("");
    const data = Buffer.from(text);
    const sizeOf =
      data.length === text.length ? (cell: string) => cell.length : (cell: string) => Buffer.byteLength(cell);
    const offsets = runningTotals(cells, (cell) => (cell === null ? 0 : sizeOf(cell as string)));
    return { valueOffsets: offsetsFor(type, offsets), data };
  }
  const empty = new Uint8Array(DataType.isFixedSizeBinary(type) ? type.byteWidth : 0);
  const bytes = (cell: Value): Uint8Array => (cell === null ? empty : (cell as Bytes).bytes);
  const offsets = runningTotals(cells, (cell) => bytes(cell).length);
  return { valueOffsets: offsetsFor(type, offsets), data: Buffer.concat(cells.map(bytes)) };
}

function nestedBuffers(type: DataType, cells: readonly Value[]): Record<string, unknown> {
  const children = childTypes(type);
  if (DataType.isStruct(type)) {
    const field = (name: string): Value[] => cells.map((cell) => (isMap(cell) ? (fieldOf(cell, name) ?? null) : null));
    return { children: type.children.map(({ name }, index) => writeCells(children[index]!, field(name))) };
  }
  const child = children[0]!;
  const itemsOf = (cell: Value): Value[] => {
    if (isList(cell)) return cell.items;
    if (!isMap(cell)) return new Array<Value>(DataType.isFixedSizeList(type) ? type.listSize : 0).fill(null);
    return cell.entries.map((entry) => ({
      kind: "map",
      entries: entry.map((part, at) => [child.children[at]!.name, part]),
    }));
  };
  const offsets = runningTotals(cells, (cell) => itemsOf(cell).length);
  return { valueOffsets: offsetsFor(type, offsets), child: writeCells(child, cells.flatMap(itemsOf)) };
}
