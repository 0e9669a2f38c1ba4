import { rowRange } from "../values/frame.js";
import { ColumnPair } from "./column-pair.js";
import { emptyPairing, link, matchRows, rowsEqual, type Pairing } from "./match-rows.js";
import { pairOneToOne } from "./one-to-one.js";
import { groupRows, hashRows } from "./row-groups.js";

type Lengths = readonly [number, number];

export interface Alignment {
  pairing: Pairing;
  /** Whether rows that are equal stand in a different order. */
  reordered: boolean;
  /** Set when pairing the rows has already shown that nothing differs. */
  allEqual?: boolean;
}

/** Up to this many cell comparisons, every leftover row is compared with every other. */
const PAIRWISE_CELLS = 2_000_000;
const AGREEING_SHARE = 0.9;
/** Changed values can equal those of other rows, so a new order is claimed beside them only when it explains far more. */
const MOVED_PER_CHANGED = 12;

export function unpaired(partners: Int32Array): number[] {
  const rows: number[] = [];
  for (let row = -1; (row = partners.indexOf(-1, row + 1)) !== -1;) rows.push(row);
  return rows;
}

function pairByLikeness(pairs: readonly ColumnPair[], pairing: Pairing, left: number[], right: number[]): void {
  const scored = left.flatMap((i) =>
    right.map((j) => ({ i, j, score: pairs.filter((pair) => pair.equal(i, j)).length })),
  );
  // With as many rows on each side, a row has changed. Otherwise it has only if most of it is still there.
  const least = left.length === right.length ? 0 : pairs.length / 2;
  for (const { i, j, score } of scored.sort((a, b) => b.score - a.score)) {
    if (score >= least && pairing[0][i] === -1 && pairing[1][j] === -1) link(pairing, i, j);
  }
}

/** For many leftovers: the columns that still hold the same values on both sides serve as a key. */
function pairByAgreeingColumns(pairs: readonly ColumnPair[], pairing: Pairing, left: number[], right: number[]): void {
  const agreeing = pairs
    .filter((pair) => !pair.tolerant)
    .map(
      ({ columns, position, policy }) =>
        new ColumnPair([columns[0].take(left), columns[1].take(right)], position, policy),
    )
    .filter((pair) => {
      const [a, b] = [hashRows([pair], 0, left.length).sort(), hashRows([pair], 1, right.length).sort()];
      let shared = 0;
      for (let i = 0, j = 0; i < a.length && j < b.length;) {
        const order = a[i]! - b[j]!;
        if (order === 0) shared++;
        if (order <= 0) i++;
        if (order >= 0) j++;
      }
      return shared >= AGREEING_SHARE * Math.min(a.length, b.length);
    });
  const [partners] = matchRows(agreeing, groupRows(agreeing, [left.length, right.length]));
  partners.forEach((partner, index) => partner !== -1 && link(pairing, left[index]!, right[partner]!));
}

/** Pairs rows that have no equal with the likeliest, so that a changed cell is not reported as a lost and a new row. */
function pairLeftovers(pairs: readonly ColumnPair[], pairing: Pairing): Pairing {
  const [left, right] = [unpaired(pairing[0]), unpaired(pairing[1])];
  if (left.length === 0 || right.length === 0) return pairing;
  const isSmall = left.length * right.length * Math.max(pairs.length, 20) <= PAIRWISE_CELLS;
  (isSmall ? pairByLikeness : pairByAgreeingColumns)(pairs, pairing, left, right);
  return pairing;
}

export function alignUnordered(pairs: readonly ColumnPair[], lengths: Lengths): Alignment {
  const pairing = pairOneToOne(pairs, lengths, "repeats") ?? matchRows(pairs, groupRows(pairs, lengths));
  const allEqual = pairing.every((partners) => !partners.includes(-1));
  return { pairing: allEqual ? pairing : pairLeftovers(pairs, pairing), reordered: false, allEqual };
}

/** The pairing under which the shorter side is the longer one with rows left out, if there is one. */
function asSubsequence(pairs: readonly ColumnPair[], lengths: Lengths): Pairing | undefined {
  const pairing = emptyPairing(lengths);
  let [i, j] = [0, 0];
  while (i < lengths[0] && j < lengths[1]) {
    if (rowsEqual(pairs, i, j)) link(pairing, i++, j++);
    else if (lengths[0] > lengths[1]) i++;
    else j++;
  }
  return (lengths[0] > lengths[1] ? j === lengths[1] : i === lengths[0]) ? pairing : undefined;
}

/** A pairing of as many rows that keeps their order. Among repeated rows, others may have to be the ones left out. */
function inOrder(pairs: readonly ColumnPair[], pairing: Pairing): Pairing | undefined {
  const partners = pairing[0].filter((partner) => partner !== -1);
  if (partners.every((partner, index) => index === 0 || partner > partners[index - 1]!)) return pairing;
  const [leaveLeft, leaveRight] = ([0, 1] as const).map((side) => {
    const [hashes, spare] = [hashRows(pairs, side, pairing[side].length), new Map<number, number>()];
    for (const row of unpaired(pairing[side])) spare.set(hashes[row]!, (spare.get(hashes[row]!) ?? 0) + 1);
    return (row: number): boolean => {
      const count = spare.get(hashes[row]!) ?? 0;
      spare.set(hashes[row]!, count - 1);
      return count > 0;
    };
  });
  const ordered = emptyPairing([pairing[0].length, pairing[1].length]);
  for (let i = 0, j = 0, linked = 0; linked < partners.length;) {
    if (i === pairing[0].length || j === pairing[1].length) return undefined;
    if (rowsEqual(pairs, i, j)) {
      link(ordered, i++, j++);
      linked++;
    } else if (leaveLeft!(i)) i++;
    else if (leaveRight!(j)) j++;
    else return undefined;
  }
  return ordered;
}

function rowsThatDifferInPlace(pairs: readonly ColumnPair[], rows: number): number {
  const stillEqual = rowRange(0, rows);
  let count = 0;
  for (const pair of pairs) {
    for (let row = -1; (row = pair.nextDifference(row + 1, stillEqual)) !== -1; count++) stillEqual[row] = -1;
  }
  return count;
}

/** For strict order. One missing or moved row is one difference, and not a table in which every later row differs. */
export function alignOrdered(pairs: readonly ColumnPair[], lengths: Lengths): Alignment {
  const inPlace = (): Alignment => ({ pairing: [rowRange(0, lengths[0]), rowRange(0, lengths[1])], reordered: false });
  const differing = lengths[0] === lengths[1] ? rowsThatDifferInPlace(pairs, lengths[0]) : 0;
  if (lengths[0] === lengths[1]) {
    if (differing <= 1) return inPlace();
  } else {
    const pairing = asSubsequence(pairs, lengths);
    if (pairing) return { pairing, reordered: false };
  }
  const pairing = matchRows(pairs, groupRows(pairs, lengths));
  // A few rows that match by chance elsewhere do not explain a difference as well as the rows in place do.
  if (lengths[0] === lengths[1] && unpaired(pairing[0]).length * 2 > differing) return inPlace();
  const ordered = inOrder(pairs, pairing);
  if (!ordered && differing > 0 && unpaired(pairing[0]).length * MOVED_PER_CHANGED > differing) return inPlace();
  return { pairing: pairLeftovers(pairs, ordered ?? pairing), reordered: !ordered };
}
