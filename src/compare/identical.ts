import { SHORT_BYTES } from "../values/arrow/gather.js";
import { bitAt } from "../values/arrow/read-cells.js";
import type { Buffers, Shaped } from "./buffers.js";

// Both sides have one layout here, and rows count from the start of each side's data.

const isPresent = (validity: Uint8Array | undefined, row: number): boolean => !validity || bitAt(validity, row);

function sameWords(left: Shaped<"words">, i: number, right: Shaped<"words">, j: number): boolean {
  const { stride } = left;
  for (let word = 0; word < stride; word++)
    if (left.words[i * stride + word] !== right.words[j * stride + word]) return false;
  return true;
}

function sameBytes(left: Shaped<"bytes">, i: number, right: Shaped<"bytes">, j: number): boolean {
  const start = left.offsets[i]!;
  const other = right.offsets[j]!;
  const length = left.offsets[i + 1]! - start;
  if (length !== right.offsets[j + 1]! - other) return false;
  if (length > SHORT_BYTES)
    return (
      Buffer.compare(left.bytes.subarray(start, start + length), right.bytes.subarray(other, other + length)) === 0
    );
  for (let at = 0; at < length; at++) if (left.bytes[start + at] !== right.bytes[other + at]) return false;
  return true;
}

function sameItems(left: Shaped<"list">, i: number, right: Shaped<"list">, j: number): boolean {
  const start = left.offsets[i]!;
  const other = right.offsets[j]!;
  const length = left.offsets[i + 1]! - start;
  if (length !== right.offsets[j + 1]! - other) return false;
  for (let at = 0; at < length; at++) if (!identical(left.item, start + at, right.item, other + at)) return false;
  return true;
}

/** Whether two cells hold the same bits. */
export function identical(left: Buffers, i: number, right: Buffers, j: number): boolean {
  const present = isPresent(left.validity, i);
  if (present !== isPresent(right.validity, j)) return false;
  if (!present) return true;
  switch (left.shape) {
    case "floats":
      return Object.is(left.floats[i], (right as typeof left).floats[j]);
    case "words":
      return sameWords(left, i, right as typeof left, j);
    case "bytes":
      return sameBytes(left, i, right as typeof left, j);
    case "list":
      return sameItems(left, i, right as typeof left, j);
    case "struct":
      return left.fields.every((field, at) => identical(field, i, (right as typeof left).fields[at]!, j));
  }
}

/** The first row from `from` on that is not identical to its partner, or `end`. A row with no partner is passed over. */
export function nextUnlike(
  buffers: readonly [Buffers, Buffers],
  offsets: readonly [number, number],
  from: number,
  end: number,
  partners?: Int32Array,
): number {
  const left = buffers[0];
  const right = buffers[1];
  // Read once, so that the commonest columns need no property of the polymorphic `Buffers` inside the loop.
  const leftValidity = left.validity;
  const rightValidity = right.validity;
  const leftFloats = left.shape === "floats" ? left.floats : undefined;
  const rightFloats = right.shape === "floats" ? right.floats : undefined;
  const leftWords = left.shape === "words" && left.stride === 2 ? left.words : undefined;
  const rightWords = right.shape === "words" ? right.words : undefined;
  const isBytes = left.shape === "bytes";
  for (let row = from; row < end; row++) {
    const partner = partners === undefined ? row : partners[row]!;
    if (partner === -1) continue;
    const i = offsets[0] + row;
    const j = offsets[1] + partner;
    const present = isPresent(leftValidity, i);
    if (present !== isPresent(rightValidity, j)) return row;
    if (!present) continue;
    if (leftFloats !== undefined) {
      if (!Object.is(leftFloats[i], rightFloats![j])) return row;
    } else if (leftWords !== undefined) {
      if (leftWords[2 * i] !== rightWords![2 * j] || leftWords[2 * i + 1] !== rightWords![2 * j + 1]) return row;
    } else if (!(isBytes ? sameBytes(left, i, right as typeof left, j) : identical(left, i, right, j))) return row;
  }
  return end;
}
