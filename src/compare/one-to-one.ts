import { BLOCK_ROWS } from "./blocks.js";
import type { ColumnPair } from "./column-pair.js";
import { allEqual, emptyPairing, rowsEqual, type Pairing } from "./match-rows.js";
import { hashRows } from "./row-groups.js";

/** A longer run of full slots means that many rows hash alike, which grouping handles better. */
const LONGEST_RUN = 128;

/** These nearly always tell the rows of a wide frame apart. */
const HASHED_COLUMNS = 12;

const homes = new Int32Array(BLOCK_ROWS);

/** Reads a block's slots in a loop so short that the processor fetches many at once. They are then in its cache. */
function fetchHomes(slots: Int32Array, hashes: Int32Array, from: number): void {
  const mask = slots.length - 1;
  const count = Math.min(BLOCK_ROWS, hashes.length - from);
  for (let at = 0; at < count; at++) homes[at] = slots[hashes[from + at]! & mask]!;
}

/** Open addressing. A slot holds a row's number plus one in the bits of `rowMask`, and the rest of its hash above. */
function tableOf(hashes: Int32Array, rowMask: number): Int32Array | undefined {
  const slots = new Int32Array(2 * (rowMask + 1));
  const mask = slots.length - 1;
  for (let row = 0; row < hashes.length; row++) {
    if (row % BLOCK_ROWS === 0) fetchHomes(slots, hashes, row);
    const hash = hashes[row]!;
    let step = 0;
    while (slots[(hash + step) & mask] !== 0) if (++step > LONGEST_RUN) return undefined;
    slots[(hash + step) & mask] = (hash & ~rowMask) | (row + 1);
  }
  return slots;
}

/**
 * The quick way to a pass: a pairing in which every row has an equal partner. It gives up at the first obstacle, so
 * finding nothing proves nothing. With "unique" it also gives up if two rows of a side are equal.
 */
export function pairOneToOne(
  pairs: readonly ColumnPair[],
  lengths: readonly [number, number],
  rows: "unique" | "repeats",
): Pairing | undefined {
  const [count] = lengths;
  const rowMask = 2 ** (32 - Math.clz32(count)) - 1;
  const hashed = pairs.filter(({ tolerant }) => !tolerant).slice(0, HASHED_COLUMNS);
  const table = count === lengths[1] && tableOf(hashRows(hashed, 1, count), rowMask);
  if (!table) return undefined;
  const slots = table;
  const [hashes, mask] = [hashRows(hashed, 0, count), slots.length - 1];
  const pairing = emptyPairing(lengths);
  const [partners, takers] = pairing;

  /** Among several rows of one hash. */
  function choose(row: number, hash: number): number {
    let chosen = -1;
    for (let at = hash & mask; slots[at] !== 0; at = (at + 1) & mask) {
      const other = (slots[at]! & rowMask) - 1;
      if ((slots[at]! ^ hash) & ~rowMask || (rows === "repeats" && takers[other] !== -1)) continue;
      if (!rowsEqual(pairs, row, other)) continue;
      if (rows === "repeats") return other;
      if (chosen !== -1) return -1;
      chosen = other;
    }
    return chosen;
  }

  for (let row = 0; row < count; row++) {
    if (row % BLOCK_ROWS === 0) fetchHomes(slots, hashes, row);
    const hash = hashes[row]!;
    let partner = -1;
    let alike = 0;
    for (let at = hash & mask, slot; (slot = slots[at]!) !== 0; at = (at + 1) & mask) {
      if (((slot ^ hash) & ~rowMask) !== 0) continue;
      partner = (slot & rowMask) - 1;
      alike++;
    }
    if (alike > 1) partner = choose(row, hash);
    if (partner === -1) return undefined;
    if (alike > 1) takers[partner] = row;
    partners[row] = partner;
  }
  for (let row = 0; row < count; row++) takers[partners[row]!] = row;
  // Cells are checked a column at a time, which is several times quicker than a row at a time.
  return !takers.includes(-1) && allEqual(pairs, partners) ? pairing : undefined;
}
