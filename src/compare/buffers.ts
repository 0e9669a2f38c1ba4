import { DataType, type Data } from "apache-arrow";
import { ArrowColumn } from "../values/arrow/column.js";
import { narrowOffsets } from "../values/arrow/gather.js";
import { bitAt, temporalLayout, validityOf } from "../values/arrow/read-cells.js";
import type { Column } from "../values/frame.js";

/** A column's Arrow buffers in one of a few shapes, so that cells are compared and hashed without becoming values. */
export type Buffers = { validity?: Uint8Array; layout: string } & (
  | { shape: "floats"; floats: Float64Array | Float32Array; words: Int32Array; stride: number }
  | { shape: "words"; words: Int32Array; stride: number }
  | { shape: "bytes"; bytes: Uint8Array; offsets: Int32Array }
  | { shape: "list"; item: Buffers; offsets: Int32Array }
  | { shape: "struct"; fields: Buffers[] }
);

export type Shaped<Shape extends Buffers["shape"]> = Extract<Buffers, { shape: Shape }>;

/** Every window on a batch shares these. */
const cache = new WeakMap<Data, Buffers | undefined>();

export function buffersOf(column: Column): Buffers | undefined {
  if (!(column instanceof ArrowColumn)) return undefined;
  if (!cache.has(column.data)) cache.set(column.data, describe(column.data, column.type.arrow));
  return cache.get(column.data);
}

/** Narrow integers are widened, so that `int32` against `int64` is still a comparison of words. */
function wideWords(data: Data): Int32Array {
  const values = data.values as Int32Array;
  if (values.BYTES_PER_ELEMENT === 8) return new Int32Array(values.buffer, values.byteOffset, values.length * 2);
  const words = new Int32Array(data.length * 2);
  for (let row = 0; row < data.length; row++) {
    words[row * 2] = values[row]!;
    words[row * 2 + 1] = values[row]! < 0 ? -1 : 0;
  }
  return words;
}

function flagWords(bits: Uint8Array, length: number): Int32Array {
  const words = new Int32Array(length);
  for (let row = 0; row < length; row++) words[row] = Number(bitAt(bits, row));
  return words;
}

/** Two columns of one `layout` are equal exactly where their buffers are. */
function describe(data: Data, type: DataType): Buffers | undefined {
  if (data.length === 0) return undefined;
  const validity = validityOf(data);
  if (DataType.isFloat(type)) {
    const floats = data.values as Float64Array;
    const words = new Int32Array(floats.buffer, floats.byteOffset, floats.byteLength / 4);
    return { validity, layout: "float", shape: "floats", floats, words, stride: floats.BYTES_PER_ELEMENT / 4 };
  }
  const isText = DataType.isUtf8(type) || DataType.isLargeUtf8(type);
  if (isText || DataType.isBinary(type) || DataType.isLargeBinary(type)) {
    const layout = isText ? "text" : "binary";
    return { validity, layout, shape: "bytes", bytes: data.values as Uint8Array, offsets: narrowOffsets(data) };
  }
  if (DataType.isDecimal(type)) {
    const { buffer, byteOffset, length } = data.values as Uint32Array;
    const words = new Int32Array(buffer, byteOffset, length);
    return {
      validity,
      layout: `decimal ${type.bitWidth} ${type.scale}`,
      shape: "words",
      words,
      stride: type.bitWidth / 32,
    };
  }
  if (DataType.isList(type) || DataType.isLargeList(type) || DataType.isStruct(type)) return describeNested(data, type);
  if (DataType.isBool(type)) {
    const words = flagWords(data.values as Uint8Array, data.length);
    return { validity, layout: "boolean", shape: "words", words, stride: 1 };
  }
  const layout = wordLayout(type);
  return layout ? { validity, layout, shape: "words", words: wideWords(data), stride: 2 } : undefined;
}

function describeNested(data: Data, type: DataType): Buffers | undefined {
  const [validity, fields] = [validityOf(data), data.children.map((child) => describe(child, child.type))];
  if (!fields.every((field) => field !== undefined)) return undefined;
  if (DataType.isStruct(type)) {
    const layout = JSON.stringify(fields.map((field, at) => [type.children[at]!.name, field.layout]));
    return { validity, layout, shape: "struct", fields };
  }
  const [item] = fields as [Buffers];
  return { validity, layout: `list of ${item.layout}`, shape: "list", item, offsets: narrowOffsets(data) };
}

function wordLayout(type: DataType): string | undefined {
  if (DataType.isInt(type)) return type.bitWidth === 64 && !type.isSigned ? "uint64" : "integer";
  const zoned = DataType.isTimestamp(type) && Boolean(type.timezone);
  return temporalLayout(type)?.join(zoned ? " zoned " : " ");
}
