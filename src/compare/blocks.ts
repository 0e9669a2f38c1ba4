import { SHORT_BYTES } from "../values/arrow/gather.js";
import type { Buffers, Shaped } from "./buffers.js";

// When rows are paired out of order, nearly all of the time goes to waiting for memory. These loops are short and do
// not branch on what they read, so the processor fetches many cells at once.

export const BLOCK_ROWS = 256;

const rightRows = new Int32Array(BLOCK_ROWS);
const rightStarts = new Int32Array(BLOCK_ROWS);

function sameValidity(left: Uint8Array | undefined, start: number, right: Uint8Array | undefined): boolean {
  if (!left && !right) return true;
  let unlike = 0;
  for (let at = 0; at < BLOCK_ROWS; at++) {
    const i = start + at;
    const j = rightRows[at]!;
    unlike |= (left ? left[i >> 3]! >> (i & 7) : 1) ^ (right ? right[j >> 3]! >> (j & 7) : 1);
  }
  return (unlike & 1) === 0;
}

function sameWords(left: Int32Array, start: number, right: Int32Array, stride: number): boolean {
  let unlike = 0;
  // Words are taken from both ends, so that a 64-bit cell needs one pass.
  for (let first = 0, last = stride - 1; first <= last; first++, last--) {
    for (let at = 0; at < BLOCK_ROWS; at++) {
      const i = (start + at) * stride;
      const j = rightRows[at]! * stride;
      unlike |= (left[i + first]! ^ right[j + first]!) | (left[i + last]! ^ right[j + last]!);
    }
  }
  return unlike === 0;
}

function sameShortBytes(left: Shaped<"bytes">, start: number, right: Shaped<"bytes">): boolean {
  const [{ bytes, offsets }, { bytes: otherBytes, offsets: otherOffsets }] = [left, right];
  if (offsets[start + BLOCK_ROWS]! - offsets[start]! > BLOCK_ROWS * SHORT_BYTES) return false;
  let unlike = 0;
  for (let at = 0; at < BLOCK_ROWS; at++) rightStarts[at] = otherOffsets[rightRows[at]!]!;
  for (let at = 0; at < BLOCK_ROWS; at++) {
    const length = offsets[start + at + 1]! - offsets[start + at]!;
    unlike |= length ^ (otherOffsets[rightRows[at]! + 1]! - rightStarts[at]!);
  }
  if (unlike !== 0) return false;
  // The first bytes alone, which brings each cell into the cache.
  for (let at = 0; at < BLOCK_ROWS; at++) {
    const from = offsets[start + at]!;
    if (from < offsets[start + at + 1]!) unlike |= bytes[from]! ^ otherBytes[rightStarts[at]!]!;
  }
  for (let at = 0; at < BLOCK_ROWS; at++) {
    const end = offsets[start + at + 1]!;
    for (let from = offsets[start + at]!, other = rightStarts[at]!; from < end;)
      unlike |= bytes[from++]! ^ otherBytes[other++]!;
  }
  return unlike === 0;
}

/** True only if every row of the block at `row` is identical to its partner. False proves nothing. */
export function sameBlock(
  [left, right]: readonly [Buffers, Buffers],
  [leftOffset, rightOffset]: readonly [number, number],
  row: number,
  partners?: Int32Array,
): boolean {
  for (let at = 0; at < BLOCK_ROWS; at++) {
    const partner = partners ? partners[row + at]! : row + at;
    if (partner === -1) return false;
    rightRows[at] = rightOffset + partner;
  }
  const start = leftOffset + row;
  if (!sameValidity(left.validity, start, right.validity)) return false;
  if (left.shape === "bytes") return sameShortBytes(left, start, right as typeof left);
  const isFlat = "words" in left && "words" in right && left.stride === right.stride;
  return isFlat && sameWords(left.words, start, right.words, left.stride);
}
