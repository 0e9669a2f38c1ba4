import { crc32 } from "node:zlib";
import { SHORT_BYTES } from "../values/arrow/gather.js";
import { bitAt } from "../values/arrow/read-cells.js";
import type { Buffers, Shaped } from "./buffers.js";

/** The shapes that a tolerance applies to. Equal cells must hash alike, so these are left out. */
export type Blurred = Partial<Record<Buffers["shape"], boolean>>;

const MISSING = -1;
/** A call into zlib costs about as much as a loop over this many bytes. */
const LONG_BYTES = 4 * SHORT_BYTES;
const float = new Float64Array(1);
const floatWords = new Int32Array(float.buffer);

export function mix(hash: number, word: number): number {
  const mixed = Math.imul(hash ^ word, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

function mixWords(hash: number, words: Int32Array, start: number, end: number): number {
  for (let at = start; at < end; at++) hash = mix(hash, words[at]!);
  return hash;
}

function mixBytes(hash: number, { bytes, offsets }: Shaped<"bytes">, row: number): number {
  const start = offsets[row]!;
  const end = offsets[row + 1]!;
  if (end - start > LONG_BYTES) return mix(hash, crc32(bytes.subarray(start, end)));
  for (let at = start; at < end; at++) hash = mix(hash, bytes[at]!);
  return hash;
}

function mixCell(before: number, buffers: Buffers, row: number, blurred: Blurred): number {
  if (blurred[buffers.shape]) return before;
  let hash = mix(before, 1);
  if (buffers.validity && !bitAt(buffers.validity, row)) return mix(hash, MISSING);
  switch (buffers.shape) {
    case "floats":
      // NaN may equal null, and adding zero turns -0 into 0.
      float[0] = buffers.floats[row]! + 0;
      return Number.isNaN(float[0]) ? mix(hash, MISSING) : mixWords(hash, floatWords, 0, 2);
    case "words":
      return mixWords(hash, buffers.words, row * buffers.stride, (row + 1) * buffers.stride);
    case "bytes":
      return mixBytes(hash, buffers, row);
    case "list":
      for (let at = buffers.offsets[row]!; at < buffers.offsets[row + 1]!; at++)
        hash = mixCell(mix(hash, 1), buffers.item, at, blurred);
      return hash;
    case "struct":
      for (const field of buffers.fields) hash = mixCell(hash, field, row, blurred);
      return hash;
  }
}

/** Mixes each cell into its row's hash. */
export function hashBuffers(buffers: Buffers, offset: number, hashes: Int32Array, blurred: Blurred): void {
  if (blurred[buffers.shape]) return;
  const { validity } = buffers;
  const [words, stride] = buffers.shape === "words" ? [buffers.words, buffers.stride] : [undefined, 0];
  const text = buffers.shape === "bytes" ? buffers : undefined;
  // Keys are nearly always words or text, which take the same steps as in `mixCell` but with no dispatch.
  for (let row = 0, at = offset; row < hashes.length; row++, at++) {
    const hash = mix(hashes[row]!, 1);
    if (validity && !bitAt(validity, at)) hashes[row] = mix(hash, MISSING);
    else if (words) hashes[row] = mixWords(hash, words, at * stride, (at + 1) * stride);
    else hashes[row] = text ? mixBytes(hash, text, at) : mixCell(hashes[row]!, buffers, at, blurred);
  }
}
