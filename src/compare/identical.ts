import { SHORT_BYTES } from "../values/arrow/gather.js";
import { bitAt } from "../values/arrow/read-cells.js";
import { BLOCK_ROWS, sameBlock } from "./blocks.js";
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
  for (let row = from; row < end; row++) {
    const isWholeBlock = row % BLOCK_ROWS === 0 && row + BLOCK_ROWS <= end;
    if (isWholeBlock && sameBlock(buffers, offsets, row, partners)) {
      row += BLOCK_ROWS - 1;
      continue;
    }
    const partner = partners ? partners[row]! : row;
    if (partner !== -1 && !identical(buffers[0], offsets[0] + row, buffers[1], offsets[1] + partner)) return row;
  }
  return end;
}
