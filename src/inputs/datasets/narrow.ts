import type { DatasetSpec, Stress } from "../../config/dataset.js";
import { cellsOf, columnNamed, rowRange, takeRows, type Frame } from "../../values/frame.js";
import type { Input } from "../../values/input.js";
import { compareValues, distinct, keyOf, rowKey } from "../../values/order.js";
import type { Value } from "../../values/value.js";
import { firstDiffering } from "../frames/variants.js";
import { removeChunks } from "../shrink/chunks.js";
import type { StillDiffers } from "../space.js";

/** Runs only the candidates that are allowed. */
export const onlyWhere =
  (stillDiffers: StillDiffers, isAllowed: (candidate: Input) => boolean): StillDiffers =>
  (candidates) =>
    firstDiffering(
      candidates.map((candidate) => (isAllowed(candidate) ? candidate : undefined)),
      stillDiffers,
    );

/** The fewest stresses under which the difference shows: none, one alone, or else some that it needs together. */
export async function bisectStresses(
  stresses: readonly Stress[],
  differsWith: (stresses: Stress[]) => Promise<boolean>,
): Promise<Stress[]> {
  if (stresses.length === 0 || (await differsWith([]))) return [];
  const chosen = (kept: Int32Array): Stress[] => Array.from(kept, (index) => stresses[index]!);
  const kept = await removeChunks(stresses.length, async ([candidate]) =>
    candidate!.length > 0 && (await differsWith(chosen(candidate!))) ? 0 : -1,
  );
  return chosen(kept);
}

/** Each row's place among a column's values, over all of the tables that have the column. */
function ranksOf(input: Input, name: string): [count: number, ranks: (Int32Array | undefined)[]] {
  const columns = input.values.map((frame) => columnNamed(frame as Frame, name)).map((one) => one && cellsOf(one));
  const ordered = distinct(columns.flatMap((cells) => cells ?? [])).sort(compareValues);
  const places = new Map(ordered.map((value, rank) => [keyOf(value), rank]));
  return [ordered.length, columns.map((cells) => cells && Int32Array.from(cells, (cell) => places.get(keyOf(cell))!))];
}

/** Keeps an ever narrower run of the column's values, in every table at once. */
async function narrowBy(input: Input, name: string, stillDiffers: StillDiffers): Promise<Input> {
  const [count, ranks] = ranksOf(input, name);
  let [best, low, high] = [input, 0, count];
  async function keeps(from: number, to: number): Promise<boolean> {
    const values = input.values.map((value, at): Value => {
      const [frame, own] = [value as Frame, ranks[at]];
      return own
        ? takeRows(
            frame,
            rowRange(0, frame.rows).filter((row) => own[row]! >= from && own[row]! < to),
          )
        : frame;
    });
    const candidate = { ...input, values };
    if ((await stillDiffers([candidate])) < 0) return false;
    [best, low, high] = [candidate, from, to];
    return true;
  }
  for (let cut = count >> 1; cut > 0;) {
    const wasCut = (await keeps(low, high - cut)) || (await keeps(low + cut, high));
    cut = Math.min(wasCut ? cut : cut >> 1, (high - low) >> 1);
  }
  return best;
}

/**
 * The fewest entities and the shortest stretch of time that still differ. Dropping rows from the middle would make
 * gaps, and with them perhaps another difference than the one that was found, so that comes last.
 */
export async function narrow(input: Input, { entity, time }: DatasetSpec, stillDiffers: StillDiffers): Promise<Input> {
  return narrowBy(await narrowBy(input, entity, stillDiffers), time, stillDiffers);
}

function stampsOf(frame: Frame, { entity, time }: DatasetSpec): string[] {
  const columns = [entity, time].flatMap((name) => columnNamed(frame, name) ?? []);
  return Array.from({ length: frame.rows }, (_, row) => rowKey(columns.map((column) => column.cell(row))));
}

/** Refuses to move, repeat or reorder a reading, any of which would bring in a stress of its own. */
export function keepingStamps(start: Input, dataset: DatasetSpec, stillDiffers: StillDiffers): StillDiffers {
  const original = start.values.map((frame) => stampsOf(frame as Frame, dataset));
  const isPartOfIt = ({ values }: Input): boolean =>
    values.every((frame, at) => {
      let next = 0;
      return stampsOf(frame as Frame, dataset).every((stamp) => (next = original[at]!.indexOf(stamp, next) + 1) > 0);
    });
  return onlyWhere(stillDiffers, isPartOfIt);
}
