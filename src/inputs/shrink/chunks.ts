import { rowRange } from "../../values/frame.js";

/** Given lists of positions to keep, the index of the first that still shows the difference, or -1. */
export type KeepTest = (candidates: Int32Array[]) => Promise<number>;

function omit(kept: Int32Array, start: number, length: number): Int32Array {
  const end = Math.min(start + length, kept.length);
  const rest = new Int32Array(kept.length - (end - start));
  rest.set(kept.subarray(0, start));
  rest.set(kept.subarray(end), start);
  return rest;
}

/**
 * Drops ever smaller chunks of rows or events, and gives the positions that remain. No single one of those can then
 * be dropped. `batch` candidates are tried at once, which saves round trips and spends runs.
 */
export async function removeChunks(length: number, test: KeepTest, batch = 1): Promise<Int32Array> {
  let kept = rowRange(0, length);
  for (let size = Math.ceil(length / 2); kept.length > 0; size = Math.ceil(Math.min(size, kept.length) / 2)) {
    let removed = false;
    for (let start = 0; start < kept.length;) {
      // With a large chunk that is all there is, the question is only whether nothing at all differs too.
      if (size > 1 && size >= kept.length) break;
      const count = kept.length > 1000 ? 1 : Math.min(batch, Math.ceil((kept.length - start) / size));
      const candidates = Array.from({ length: count }, (_, index) => omit(kept, start + index * size, size));
      const found = await test(candidates);
      start += (found < 0 ? count : found) * size;
      if (found >= 0) [kept, removed] = [candidates[found]!, true];
    }
    if (size === 1 && !removed) break;
  }
  return kept;
}
