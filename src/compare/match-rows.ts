import { ParityError } from "../errors.js";
import { rowRange } from "../values/frame.js";
import type { ColumnPair } from "./column-pair.js";
import { rowsInGroup, type RowGroups } from "./row-groups.js";

/** For each side, the other side's row that each row is paired with, or -1. */
export type Pairing = [Int32Array, Int32Array];

/** Row comparisons that re-matching may spend, beyond a few for each row. */
const SPARE_COMPARISONS = 50_000_000;
const COMPARISONS_AFTER_PROOF = 1_000_000;

export const emptyPairing = (lengths: readonly [number, number]): Pairing => [
  new Int32Array(lengths[0]).fill(-1),
  new Int32Array(lengths[1]).fill(-1),
];

export function link(pairing: Pairing, left: number, right: number): void {
  pairing[0][left] = right;
  pairing[1][right] = left;
}

export function rowsEqual(pairs: readonly ColumnPair[], left: number, right: number): boolean {
  for (const pair of pairs) if (!pair.equal(left, right)) return false;
  return true;
}

export const allEqual = (pairs: readonly ColumnPair[], partners?: Int32Array): boolean =>
  pairs.every((pair) => pair.nextDifference(0, partners) === -1);

interface SortKey {
  pair: ColumnPair;
  keys: [Float64Array, Float64Array];
}

function varietyOf(pair: ColumnPair): number {
  const sample = new Float64Array(Math.min(pair.columns[0].length, 500));
  pair.fillSortKeys(0, rowRange(0, sample.length), sample);
  return new Set(sample.map(Math.fround)).size;
}

/** Pairs as many equal rows as can be. Under a tolerance, sorting alone may pair near ties wrongly. */
class Matcher {
  readonly pairing: Pairing;
  private readonly order: SortKey[];
  private budget: number;
  private provenUnequal: boolean;

  constructor(
    private readonly pairs: readonly ColumnPair[],
    lengths: readonly [number, number],
  ) {
    this.pairing = emptyPairing(lengths);
    // The most varied column comes first, since it narrows the search for a partner most.
    this.order = pairs
      .filter((pair) => pair.tolerant)
      .map((pair) => ({ pair, variety: varietyOf(pair) }))
      .sort((a, b) => b.variety - a.variety)
      .map(({ pair }) => ({ pair, keys: [new Float64Array(lengths[0]), new Float64Array(lengths[1])] }));
    this.provenUnequal = lengths[0] !== lengths[1];
    this.budget = (this.provenUnequal ? COMPARISONS_AFTER_PROOF : SPARE_COMPARISONS) + lengths[0] * 8;
  }

  private compare(sideA: 0 | 1, a: number, sideB: 0 | 1, b: number): number {
    for (const { keys } of this.order) {
      if (keys[sideA][a] !== keys[sideB][b]) return keys[sideA][a]! < keys[sideB][b]! ? -1 : 1;
    }
    return 0;
  }

  matchGroup(left: Int32Array, right: Int32Array): void {
    for (const { pair, keys } of this.order) {
      pair.fillSortKeys(0, left, keys[0]);
      pair.fillSortKeys(1, right, keys[1]);
    }
    if (this.order.length > 0) {
      left.sort((a, b) => this.compare(0, a, 0, b) || a - b);
      right.sort((a, b) => this.compare(1, a, 1, b) || a - b);
    }
    let matched = 0;
    for (let i = 0, j = 0; i < left.length && j < right.length;) {
      if (rowsEqual(this.pairs, left[i]!, right[j]!)) {
        link(this.pairing, left[i++]!, right[j++]!);
        matched++;
        continue;
      }
      const order = this.compare(0, left[i]!, 1, right[j]!);
      if (order <= 0) i++;
      if (order >= 0) j++;
    }
    // Within a pass no row is visited twice, so only a search that fails before any succeeds proves anything.
    for (let before = -1; before < matched && matched < Math.min(left.length, right.length) && this.budget > 0;) {
      before = matched;
      const unvisited = rowRange(0, right.length + 1);
      this.budget -= right.length >> 3;
      for (let i = 0; i < left.length && this.budget > 0; i++) {
        if (this.pairing[0][left[i]!] !== -1) continue;
        if (this.augment(left[i]!, right, unvisited)) matched++;
        else if (matched === before && this.budget > 0) this.noteUnequal();
      }
    }
    if (matched < left.length && this.budget <= 0 && !this.provenUnequal) {
      throw new ParityError(
        "Too many rows are within tolerance of each other to pair them. Use row_keys, or a tighter tolerance.",
      );
    }
  }

  noteUnequal(): void {
    this.provenUnequal = true;
    this.budget = Math.min(this.budget, COMPARISONS_AFTER_PROOF);
  }

  /** The stretch of the sorted `right` in which a row's partners can lie. */
  private window(row: number, right: Int32Array): [number, number] {
    const [first] = this.order;
    if (!first) return [0, right.length];
    const key = first.keys[0][row]!;
    const firstWhere = (holds: (other: number) => boolean): number => {
      let [low, high] = [0, right.length];
      while (low < high) {
        const middle = (low + high) >>> 1;
        if (holds(first.keys[1][right[middle]!]!)) high = middle;
        else low = middle + 1;
      }
      return low;
    };
    const reach = first.pair.reach(key);
    return [firstWhere((other) => other >= key - reach), firstWhere((other) => other > key + reach)];
  }

  /** Looks for a chain of re-pairings that frees a partner for `start`. `unvisited` links each place to the next. */
  private augment(start: number, right: Int32Array, unvisited: Int32Array): boolean {
    const next = (index: number): number => {
      while (unvisited[index] !== index) {
        unvisited[index] = unvisited[unvisited[index]!]!;
        index = unvisited[index]!;
      }
      return index;
    };
    const reachedFrom = new Map<number, number>();
    const queue = [start];
    for (const row of queue) {
      const [from, to] = this.window(row, right);
      for (let index = next(from); index < to && this.budget-- > 0; index = next(index + 1)) {
        let partner = right[index]!;
        if (!rowsEqual(this.pairs, row, partner)) continue;
        unvisited[index] = index + 1;
        reachedFrom.set(partner, row);
        if (this.pairing[1][partner] !== -1) {
          queue.push(this.pairing[1][partner]!);
          continue;
        }
        while (partner !== -1) {
          const taker = reachedFrom.get(partner)!;
          const released = this.pairing[0][taker]!;
          link(this.pairing, taker, partner);
          partner = released;
        }
        return true;
      }
    }
    return false;
  }
}

export function matchRows(pairs: readonly ColumnPair[], { count, sides: [left, right] }: RowGroups): Pairing {
  const matcher = new Matcher(pairs, [left.rows.length, right.rows.length]);
  for (let group = 0; group < count; group++) {
    const i = left.starts[group]!;
    const j = right.starts[group]!;
    const leftSize = left.starts[group + 1]! - i;
    const rightSize = right.starts[group + 1]! - j;
    if (leftSize !== rightSize) matcher.noteUnequal();
    if (leftSize === 1 && rightSize === 1) {
      if (rowsEqual(pairs, left.rows[i]!, right.rows[j]!)) link(matcher.pairing, left.rows[i]!, right.rows[j]!);
    } else if (leftSize > 0 && rightSize > 0) {
      matcher.matchGroup(rowsInGroup(left, group), rowsInGroup(right, group));
    }
  }
  return matcher.pairing;
}
