import { DataType, type Data } from "apache-arrow";
import { ArrowColumn } from "../values/arrow/column.js";
import { narrowOffsets } from "../values/arrow/gather.js";
import { bitAt, temporalLayout, validityOf } from "../values/arrow/read-cells.js";
import type { Column } from "../values/frame.js";

/** A column's Arrow buffers in one of three shapes, so that cells are compared and hashed without becoming values. */
export type Buffers = { validity?: Uint8Array; layout: string } & (
  | { shape: "floats"; floats: Float64Array | Float32Array }
  | { shape: "words"; words: Int32Array; stride: number }
  | { shape: "bytes"; bytes: Uint8Array; offsets: Int32Array }
);

/** Every window on a batch shares these. */
const cache = new WeakMap<Data, Buffers | undefined>();

export function buffersOf(column: Column): Buffers | undefined {
  if (!(column instanceof ArrowColumn)) return undefined;
  if (!cache.has(column.data)) cache.set(column.data, describe(column.data, column.type.arrow));
  return cache.get(column.data);
}

/** Narrow integers are widened, so that `int32` against `int64` is still a comparison of words. */
function wideWords(data: Data, isBool: boolean): Int32Array {
  const values = data.values as Int32Array;
  if (values.BYTES_PER_ELEMENT === 8) return new Int32Array(values.buffer, values.byteOffset, values.length * 2);
  const words = new Int32Array(data.length * 2);
  for (let row = 0; row < data.length; row++) {
    const value = isBool ? Number(bitAt(data.values as Uint8Array, row)) : values[row]!;
    words[row * 2] = value;
    words[row * 2 + 1] = value < 0 ? -1 : 0;
  }
  return words;
}

/** Two columns of one `layout` are equal exactly where their buffers are. */
function describe(data: Data, type: DataType): Buffers | undefined {
  if (data.length === 0) return undefined;
  const validity = validityOf(data);
  if (DataType.isFloat(type))
    return { validity, layout: "float", shape: "floats", floats: data.values as Float64Array };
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
  const layout = wordLayout(type);
  return layout
    ? { validity, layout, shape: "words", words: wideWords(data, layout === "boolean"), stride: 2 }
    : undefined;
}

function wordLayout(type: DataType): string | undefined {
  if (DataType.isBool(type)) return "boolean";
  if (DataType.isInt(type)) return type.bitWidth === 64 && !type.isSigned ? "uint64" : "integer";
  const zoned = DataType.isTimestamp(type) && Boolean(type.timezone);
  return temporalLayout(type)?.join(zoned ? " zoned " : " ");
}

/** Whether two cells of one layout hold the same bits. Rows count from the start of each side's data. */
export function identical(left: Buffers, i: number, right: Buffers, j: number): boolean {
  const present = !left.validity || bitAt(left.validity, i);
  if (present !== (!right.validity || bitAt(right.validity, j))) return false;
  if (!present) return true;
  if (left.shape === "floats") return Object.is(left.floats[i], (right as typeof left).floats[j]);
  if (left.shape === "words") {
    const { words, stride } = right as typeof left;
    for (let word = 0; word < stride; word++)
      if (left.words[i * stride + word] !== words[j * stride + word]) return false;
    return true;
  }
  const { bytes, offsets } = right as typeof left;
  const end = left.offsets[i + 1]!;
  let at = left.offsets[i]!;
  let other = offsets[j]!;
  if (end - at !== offsets[j + 1]! - other) return false;
  while (at < end) if (left.bytes[at++] !== bytes[other++]) return false;
  return true;
}

export function mix(hash: number, word: number): number {
  const mixed = Math.imul(hash ^ word, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

/** Mixes each cell's words or bytes into its row's hash. */
export function hashBuffers(buffers: Buffers & { shape: "words" | "bytes" }, offset: number, hashes: Int32Array): void {
  const { validity } = buffers;
  for (let row = 0, at = offset; row < hashes.length; row++, at++) {
    let hash = mix(hashes[row]!, 1);
    if (validity && !bitAt(validity, at)) hash = mix(hash, -1);
    else if (buffers.shape === "words") {
      for (let word = 0; word < buffers.stride; word++) hash = mix(hash, buffers.words[at * buffers.stride + word]!);
    } else {
      for (let byte = buffers.offsets[at]!; byte < buffers.offsets[at + 1]!; byte++)
        hash = mix(hash, buffers.bytes[byte]!);
    }
    hashes[row] = hash;
  }
}
