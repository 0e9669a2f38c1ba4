import type { DatasetSpec } from "../../config/dataset.js";
import { columnNamed, rowRange, takeRows, type Column, type Frame } from "../../values/frame.js";
import { sortOrder, distinct, keyOf } from "../../values/order.js";
import { isTemporal, type Value } from "../../values/value.js";

/** The first row of each run of equal cells. An entity's rows mostly stand together, so there are few. */
function runStarts(column: Column): number[] {
  const starts: number[] = [];
  let last: Value | undefined;
  for (let row = 0; row < column.length; row++) {
    const cell = column.cell(row);
    if (cell !== last) starts.push(row);
    last = cell;
  }
  return starts;
}

/** Each row's place among the entities, in their order. */
export function entityRanks(frame: Frame, { entity }: DatasetSpec): Int32Array {
  const [column, ranks] = [columnNamed(frame, entity), new Int32Array(frame.rows)];
  if (!column) return ranks;
  const starts = runStarts(column);
  const cells = starts.map((row) => column.cell(row));
  const places = new Map(
    distinct(cells)
      .sort(sortOrder)
      .map((cell, rank) => [keyOf(cell), rank]),
  );
  starts.forEach((start, at) => ranks.fill(places.get(keyOf(cells[at]!))!, start, starts[at + 1]));
  return ranks;
}

/** Numbers in the order of the times, with null last. They count from the first, so that a double tells them apart. */
function timesOf(column: Column): Float64Array {
  const times = new Float64Array(column.length);
  let origin: bigint | undefined;
  for (let row = 0; row < times.length; row++) {
    const cell = column.cell(row);
    const time = isTemporal(cell) ? cell.ns : cell;
    times[row] = typeof time === "bigint" ? Number(time - (origin ??= time)) : Number(time ?? Number.MAX_VALUE);
  }
  return times;
}

/** The rows by entity and time, and whether each has the same of both as the one before it. Ties keep their order. */
export function timeOrder(frame: Frame, dataset: DatasetSpec): [rows: Int32Array, repeats: (at: number) => boolean] {
  const [ranks, times] = [entityRanks(frame, dataset), timesOf(columnNamed(frame, dataset.time)!)];
  const compare = (a: number, b: number): number => ranks[a]! - ranks[b]! || times[a]! - times[b]!;
  const rows = rowRange(0, frame.rows);
  // An array's own sort is quick on rows that are nearly in order, and a typed array's is not.
  if (rows.some((row) => row > 0 && compare(row - 1, row) > 0)) rows.set([...rows].sort(compare));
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
