import type { DatasetSpec } from "../../config/dataset.js";
import { cellsOf, columnNamed, rowRange, takeRows, type Frame } from "../../values/frame.js";
import { compareValues, distinct, keyOf } from "../../values/order.js";
import { isTemporal, type Value } from "../../values/value.js";

/** Each row's place among the entities, in their order. */
export function entityRanks(frame: Frame, { entity }: DatasetSpec): Int32Array {
  const column = columnNamed(frame, entity);
  if (!column) return new Int32Array(frame.rows);
  const cells = cellsOf(column);
  const plain = (cell: Value): unknown => (typeof cell === "object" ? keyOf(cell) : cell);
  const ranks = new Map(
    distinct(new Set(cells))
      .sort(compareValues)
      .map((cell, rank) => [plain(cell), rank]),
  );
  return Int32Array.from(cells, (cell) => ranks.get(plain(cell))!);
}

/** The rows by entity and time, and whether each has the same of both as the one before it. Ties keep their order. */
export function timeOrder(frame: Frame, dataset: DatasetSpec): [rows: Int32Array, repeats: (at: number) => boolean] {
  const ranks = entityRanks(frame, dataset);
  const column = columnNamed(frame, dataset.time);
  const times = (column ? cellsOf(column) : []).map((cell) => (isTemporal(cell) ? cell.ns : (cell as bigint)));
  const compare = (a: number, b: number): number =>
    ranks[a]! - ranks[b]! || (times[a]! < times[b]! ? -1 : Number(times[a]! > times[b]!));
  // An array's own sort is quick on rows that are nearly in order, and a typed array's is not.
  const rows = Int32Array.from(Array.from(rowRange(0, frame.rows)).sort(compare));
  return [rows, (at) => at > 0 && compare(rows[at - 1]!, rows[at]!) === 0];
}

/** Of several rows with one entity and time, the first to arrive is kept. */
export function tidied(frame: Frame, dataset: DatasetSpec, sorted = false, deduplicated = false): Frame {
  if (!(sorted || deduplicated) || !columnNamed(frame, dataset.time)) return frame;
  const [ordered, repeats] = timeOrder(frame, dataset);
  const kept = deduplicated ? ordered.filter((_, at) => !repeats(at)) : ordered;
  const rows = sorted ? kept : kept.sort();
  return rows.length === frame.rows && rows.every((row, at) => row === at) ? frame : takeRows(frame, rows);
}
