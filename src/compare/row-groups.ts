import type { ColumnPair } from "./column-pair.js";

/** Both sides' rows, gathered by hash. Group `g` of a side is `rows[starts[g]]` up to `rows[starts[g + 1]]`. */
export interface RowGroups {
  count: number;
  sides: [GroupedRows, GroupedRows];
}

interface GroupedRows {
  rows: Int32Array;
  starts: Int32Array;
}

export function hashRows(pairs: readonly ColumnPair[], side: 0 | 1, length: number): Int32Array {
  const hashes = new Int32Array(length);
  for (const pair of pairs) pair.hashInto(side, hashes);
  return hashes;
}

/** Equal rows always share a group. Unequal ones may, so a caller still compares them. */
export function groupRows(pairs: readonly ColumnPair[], lengths: readonly [number, number]): RowGroups {
  const mask = 2 ** Math.ceil(Math.log2((lengths[0] + lengths[1]) * 1.25 + 2)) - 1;
  // Open addressing. A slot is a hash and then its group's number plus one.
  const slots = new Int32Array((mask + 1) * 2);
  let count = 0;
  const groupIds = ([0, 1] as const).map((side) => {
    const ids = hashRows(pairs, side, lengths[side]);
    for (let row = 0; row < ids.length; row++) {
      const hash = ids[row]!;
      let slot = hash & mask;
      while (slots[slot * 2 + 1] !== 0 && slots[slot * 2] !== hash) slot = (slot + 1) & mask;
      if (slots[slot * 2 + 1] === 0) {
        slots[slot * 2] = hash;
        slots[slot * 2 + 1] = ++count;
      }
      ids[row] = slots[slot * 2 + 1]! - 1;
    }
    return ids;
  });
  return { count, sides: [sortByGroup(groupIds[0]!, count), sortByGroup(groupIds[1]!, count)] };
}

function sortByGroup(ids: Int32Array, count: number): GroupedRows {
  const starts = new Int32Array(count + 1);
  for (let row = 0; row < ids.length; row++) starts[ids[row]! + 1]!++;
  for (let group = 0; group < count; group++) starts[group + 1]! += starts[group]!;
  const [next, rows] = [starts.slice(), new Int32Array(ids.length)];
  for (let row = 0; row < ids.length; row++) rows[next[ids[row]!]!++] = row;
  return { rows, starts };
}

export const rowsInGroup = ({ rows, starts }: GroupedRows, group: number): Int32Array =>
  rows.subarray(starts[group], starts[group + 1]);
