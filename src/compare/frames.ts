import type { Policy } from "../config/comparison.js";
import { ParityError } from "../errors.js";
import { plural } from "../values/format.js";
import type { Frame } from "../values/frame.js";
import { classOf, isNumeric, type Value } from "../values/value.js";
import { alignKeyed } from "./align-keyed.js";
import { alignOrdered, alignUnordered, unpaired, type Alignment } from "./align-rows.js";
import { distanceBetween } from "./cells.js";
import type { ColumnPair } from "./column-pair.js";
import { foldName, pairColumns, renamed, stepFor } from "./columns.js";
import { allEqual } from "./match-rows.js";
import { MAX_MARKED_ROWS, mismatch, oneSided, type Mismatch, type Step } from "./mismatch.js";

export function valueMismatch(reference: Value, candidate: Value, path: Step[]): Mismatch {
  const classes: [string, string] = [classOf(reference), classOf(candidate)];
  const summary =
    classes[0] === classes[1] ? `${classes[0] === "opaque" ? "the" : classes[0]} values differ` : undefined;
  return {
    ...mismatch("value", path, classes, summary),
    size: sizeOf(reference, candidate),
    example: [reference, candidate],
  };
}

function sizeOf(reference: Value, candidate: Value): number {
  if (typeof reference === "number" && typeof candidate === "number") {
    return Number.isNaN(reference - candidate) ? Infinity : Math.abs(reference - candidate);
  }
  return isNumeric(reference) && isNumeric(candidate) ? distanceBetween(reference, candidate) : Infinity;
}

/** Told of every pair of cells that differ, where a mismatch keeps only the first few. */
export type OnChange = (pair: ColumnPair, reference: Value, candidate: Value) => void;

function cellMismatches(pair: ColumnPair, partners: Int32Array, path: Step[], onChange?: OnChange): Mismatch[] {
  const byClasses = new Map<string, Mismatch>();
  let found: Mismatch | undefined;
  for (let row = -1; (row = pair.nextDifference(row + 1, partners)) !== -1;) {
    const partner = partners[row]!;
    const [reference, candidate] = [pair.columns[0].cell(row), pair.columns[1].cell(partner)];
    onChange?.(pair, reference, candidate);
    const [left, right] = [classOf(reference), classOf(candidate)];
    if (found?.classes[0] !== left || found.classes[1] !== right) found = byClasses.get(`${left} ${right}`);
    if (!found) {
      found = { ...valueMismatch(reference, candidate, [...path, stepFor(pair)]), rows: [[row, partner]] };
      byClasses.set(`${left} ${right}`, found);
      continue;
    }
    found.size = Math.max(found.size!, sizeOf(reference, candidate));
    if (++found.count <= MAX_MARKED_ROWS) found.rows!.push([row, partner]);
  }
  return [...byClasses.values()];
}

function rowMismatches({ pairing, reordered }: Alignment, path: Step[]): Mismatch[] {
  const found = pairing.map(unpaired).flatMap((rows, side): Mismatch[] => {
    if (rows.length === 0) return [];
    const lone = oneSided("row", path, side === 0);
    const marked = rows.slice(0, MAX_MARKED_ROWS).map((row): [number, number] => (side === 0 ? [row, -1] : [-1, row]));
    return [{ ...lone, summary: `${plural(rows.length, "row")} ${lone.summary}`, count: rows.length, rows: marked }];
  });
  return reordered
    ? [...found, mismatch("row_order", path, ["order", "order"], "equal rows come in a different order")]
    : found;
}

/** The key columns, or nothing when only one side lacks one, which is already a mismatch. */
function keyColumns(pairs: ColumnPair[], frames: [Frame, Frame], policy: Policy): ColumnPair[] | undefined {
  const keys = policy.row_keys.map((key) => {
    const isKey = (name: string): boolean => foldName(name, policy) === foldName(key, policy);
    const found = pairs.filter(({ columns }) => isKey(columns[0].name));
    if (found.length > 1) throw new ParityError(`The row key "${key}" names more than one column of the output.`);
    if (
      frames[0].columns.some(({ name }) => isKey(name)) ||
      frames[1].columns.some(({ name }) => isKey(renamed(name, policy)))
    ) {
      return found[0];
    }
    throw new ParityError(`Neither side's output has the column "${key}" that row_keys names.`);
  });
  return keys.every((key) => key !== undefined) ? keys : undefined;
}

export function compareFrames(
  reference: Frame,
  candidate: Frame,
  policy: Policy,
  path: Step[],
  onChange?: OnChange,
): Mismatch[] {
  const lengths = [reference.rows, candidate.rows] as const;
  if (reference.headless || candidate.headless) {
    const pairing = lengths.map((length) => new Int32Array(length).fill(-1)) as Alignment["pairing"];
    return rowMismatches({ pairing, reordered: false }, path);
  }
  const [pairs, mismatches] = pairColumns(reference, candidate, policy, path);
  // An array, or a series with no index, has no columns that could be a key.
  const hasColumns = reference.form === "frame" || reference.columns.length > 1;
  let alignment: Alignment;
  let open = pairs;
  if (policy.row_order === "keyed" && hasColumns && lengths[0] + lengths[1] > 0) {
    const keys = keyColumns(pairs, [reference, candidate], policy);
    const pairing = keys && alignKeyed(keys, path);
    if (!Array.isArray(pairing)) return pairing ? [...mismatches, pairing] : mismatches;
    alignment = { pairing, reordered: false };
    // Pairing has compared the keys, unless the policy is stricter than it is.
    const isSettled = ({ policy: cells }: ColumnPair) => cells.null_equal && cells.nan_equal && cells.signed_zero_equal;
    open = pairs.filter((pair) => !keys!.includes(pair) || !isSettled(pair));
  } else if (lengths[0] === lengths[1] && allEqual(pairs)) {
    return mismatches;
  } else {
    const unordered = policy.row_order === "ignore" && (reference.dims?.length ?? 1) === 1;
    alignment = (unordered ? alignUnordered : alignOrdered)(pairs, lengths);
    if (alignment.allEqual) return mismatches;
  }
  return [
    ...mismatches,
    ...rowMismatches(alignment, path),
    ...open.flatMap((pair) => cellMismatches(pair, alignment.pairing[0], path, onChange)),
  ];
}
