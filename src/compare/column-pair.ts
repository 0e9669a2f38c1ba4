import type { DataType } from "apache-arrow";
import type { CellPolicy } from "../config/comparison.js";
import { ArrowColumn } from "../values/arrow/column.js";
import { childTypes, columnType, type Family } from "../values/arrow/types.js";
import type { Column } from "../values/frame.js";
import { toFloat } from "../values/numbers.js";
import { keyOf } from "../values/order.js";
import { isList, isMap, isNumeric, isTemporal, type Value } from "../values/value.js";
import { buffersOf, type Buffers } from "./buffers.js";
import { cellsEqual, DEFAULT_RTOL } from "./cells.js";
import { hashBuffers, mix } from "./hash.js";
import { identical, nextUnlike } from "./identical.js";

export const NUMERIC_FAMILIES: readonly Family[] = ["integer", "float", "decimal"];
const TEMPORAL_FAMILIES: readonly Family[] = ["date", "datetime", "time", "duration"];
const NESTED_FAMILIES: readonly Family[] = ["list", "struct", "map", "object"];

/** The part of a value that no tolerance can blur. */
function outline(value: Value, blurNumbers: boolean, blurTimes: boolean): string {
  if (value === null || Number.isNaN(value)) return "missing";
  if ((blurNumbers && isNumeric(value)) || (blurTimes && isTemporal(value))) return "~";
  // A JavaScript Date may equal a date or a datetime, with a zone or without.
  if (isTemporal(value)) return String(value.ns);
  const inner = (item: Value): string => outline(item, blurNumbers, blurTimes);
  if (isList(value) && value.kind !== "set") return `[${value.items.map(inner).join()}]`;
  return isMap(value)
    ? value.entries
        .map(([key, item]) => keyOf(key) + inner(item))
        .sort()
        .join()
    : keyOf(value);
}

const leavesOf = (type: DataType): Family[] =>
  type.children?.length ? childTypes(type).flatMap(leavesOf) : [columnType(type).family];

const offsetOf = (column: Column): number => (column instanceof ArrowColumn ? column.offset : 0);

/** A column of the reference's and its twin in the candidate's output. Side 0 is the reference. */
export class ColumnPair {
  /** Whether cells that are not the same can be equal. If so, equality is not transitive and cannot be hashed. */
  readonly tolerant: boolean;
  private readonly buffers?: [Buffers, Buffers];
  private readonly offsets: [number, number];
  private readonly blurNumbers: boolean;
  /** Whether cells that are not identical can be equal, as 0 and -0 or null and NaN may be with no tolerance. */
  private readonly isLoose: boolean;

  constructor(
    readonly columns: readonly [Column, Column],
    readonly position: number,
    readonly policy: CellPolicy,
  ) {
    const [left, right] = columns.map(buffersOf);
    if (left && right && left.layout === right.layout) this.buffers = [left, right];
    const families = this.buffers
      ? leavesOf(columns[0].type.arrow)
      : columns.map(({ type }) => (type.family === "category" ? columnType(type.arrow).family : type.family));
    const holds = (kinds: readonly Family[]): boolean =>
      families.some((family) => kinds.includes(family) || NESTED_FAMILIES.includes(family));
    this.blurNumbers =
      policy.atol > 0 || (policy.rtol ?? 0) > 0 ? holds(NUMERIC_FAMILIES) : policy.rtol !== 0 && holds(["float"]);
    this.tolerant = this.blurNumbers || (policy.datetime_tolerance_ns > 0 && holds(TEMPORAL_FAMILIES));
    this.isLoose = this.tolerant || holds(["float"]);
    this.offsets = [offsetOf(columns[0]), offsetOf(columns[1])];
  }

  equal(referenceRow: number, candidateRow: number): boolean {
    const { buffers, columns, policy } = this;
    if (buffers && policy.null_equal && policy.nan_equal) {
      if (identical(buffers[0], this.offsets[0] + referenceRow, buffers[1], this.offsets[1] + candidateRow))
        return true;
      if (!this.isLoose) return false;
    }
    return cellsEqual(columns[0].cell(referenceRow), columns[1].cell(candidateRow), policy);
  }

  /** The first reference row from `from` on whose cell differs from its partner's, or -1. By default rows pair in place. */
  nextDifference(from: number, partners?: Int32Array): number {
    const { buffers, offsets, columns, policy } = this;
    const canSkip = buffers && policy.null_equal && policy.nan_equal;
    for (let row = from, end = columns[0].length; row < end; row++) {
      if (canSkip) row = nextUnlike(buffers, offsets, row, end, partners);
      if (row === end) break;
      const partner = partners ? partners[row]! : row;
      if (partner !== -1 && !this.equal(row, partner)) return row;
    }
    return -1;
  }

  /** Mixes the column into its rows' hashes, in such a way that equal cells always hash alike. */
  hashInto(side: 0 | 1, hashes: Int32Array): void {
    const buffers = this.buffers?.[side];
    const blurTimes = this.policy.datetime_tolerance_ns > 0;
    if (buffers) {
      const isWide = this.policy.atol > 0 || (this.policy.rtol ?? 0) > 0 || blurTimes;
      const blurred = { floats: this.blurNumbers, words: this.tolerant && isWide };
      return hashBuffers(buffers, this.offsets[side], hashes, blurred);
    }
    for (let row = 0; row < hashes.length; row++) {
      const text = outline(this.columns[side].cell(row), this.blurNumbers, blurTimes);
      let hash = mix(hashes[row]!, 1);
      for (let at = 0; at < text.length; at++) hash = mix(hash, text.charCodeAt(at));
      hashes[row] = hash;
    }
  }

  /** The cells of these rows as floats to sort by. What is not a number sorts last. */
  fillSortKeys(side: 0 | 1, rows: Int32Array, keys: Float64Array): void {
    for (const row of rows) {
      const key = floatFor(this.columns[side].cell(row));
      keys[row] = Number.isNaN(key) ? Infinity : key;
    }
  }

  /** No equal cell's sort key is further than this from the reference's. */
  reach(key: number): number {
    const { atol, rtol = DEFAULT_RTOL, datetime_tolerance_ns } = this.policy;
    if (!Number.isFinite(key)) return 0;
    return (atol + datetime_tolerance_ns + rtol * Math.abs(key)) * 1.001 + Math.abs(key) * 4 * Number.EPSILON;
  }
}

function floatFor(cell: Value): number {
  return isNumeric(cell) ? toFloat(cell) : isTemporal(cell) ? Number(cell.ns) : NaN;
}
