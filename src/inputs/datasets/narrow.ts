import type { DatasetSpec, Stress } from "../../config/dataset.js";
import { columnNamed, rowRange, takeRows, type Frame } from "../../values/frame.js";
import type { Input } from "../../values/input.js";
import { sortOrder, distinct, keyOf, rowKey } from "../../values/order.js";
import type { Value } from "../../values/value.js";
import { framesOf } from "../frames/plan.js";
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

/** The fewest stresses under which the difference shows: one alone, or else some that it needs together. */
export async function bisectStresses(
  stresses: readonly Stress[],
  differsWith: (stresses: Stress[]) => Promise<boolean>,
): Promise<Stress[]> {
  const chosen = (kept: Int32Array): Stress[] => Array.from(kept, (index) => stresses[index]!);
  const kept = await removeChunks(stresses.length, async ([candidate]) =>
    candidate!.length > 0 && (await differsWith(chosen(candidate!))) ? 0 : -1,
  );
  return chosen(kept);
}

const cellsIn = (frame: Frame, name: string): readonly Value[] | undefined => columnNamed(frame, name)?.cells;

/** The rows of `input` whose value of the column also stands in `part`. A table without the column is kept whole. */
export function limitedTo(part: Input, name: string, input: Input): Input {
  const kept = new Set(framesOf(part).flatMap((frame) => distinct(new Set(cellsIn(frame, name))).map(keyOf)));
  const values = framesOf(input).map((frame) => {
    const cells = cellsIn(frame, name);
    return cells
      ? takeRows(
          frame,
          rowRange(0, frame.rows).filter((row) => kept.has(keyOf(cells[row]!))),
        )
      : frame;
  });
  return { ...input, values };
}

/** Each row's place among a column's values, over all of the tables that have the column. */
function ranksOf(input: Input, name: string): [count: number, ranks: (Int32Array | undefined)[]] {
  const columns = framesOf(input).map((frame) => cellsIn(frame, name));
  const ordered = distinct(columns.flatMap((cells) => cells ?? [])).sort(sortOrder);
  const places = new Map(ordered.map((value, rank) => [keyOf(value), rank]));
  return [ordered.length, columns.map((cells) => cells && Int32Array.from(cells, (cell) => places.get(keyOf(cell))!))];
}

/** Keeps an ever narrower run of the column's values, in every table at once. */
export async function narrowBy(input: Input, name: string, stillDiffers: StillDiffers): Promise<Input> {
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
