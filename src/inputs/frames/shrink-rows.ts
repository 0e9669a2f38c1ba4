import { rowRange, takeRows } from "../../values/frame.js";
import type { Input } from "../../values/input.js";
import { sum } from "../../values/numbers.js";
import { removeChunks } from "../shrink/chunks.js";
import type { StillDiffers } from "../space.js";
import type { Blueprint } from "./blueprint.js";
import { framesOf } from "./plan.js";
import {
  cellsAt,
  firstDiffering,
  placesOf,
  totalRows,
  Variants,
  withColumn,
  withFrame,
  withoutRows,
} from "./variants.js";

const BATCH = 4;
/** Up to this many rows, moves that cost the square of their number are tried. */
const FEW_ROWS = 12;

export async function shrinkRows(blueprint: Blueprint, start: Input, stillDiffers: StillDiffers): Promise<Input> {
  let best = start;
  for (let before = Infinity; totalRows(best) < before;) {
    before = start.values.length > 1 ? totalRows(best) : 0;
    for (const at of start.values.keys()) {
      const [base, variants] = [best, new Variants(blueprint, best)];
      const test = async (kept: Int32Array[]): Promise<number> => {
        const candidates = kept.map((rows) => variants.keeping(base, at, rows));
        const found = await firstDiffering(candidates, stillDiffers);
        best = candidates[found] ?? best;
        return found;
      };
      await removeChunks(framesOf(base)[at]!.rows, test, BATCH);
    }
  }
  return best;
}

/**
 * Smaller inputs that no single removal leads to: one row alone, two rows gone at once, the same row gone from every
 * frame, or a row whose amount or value has moved into its neighbour.
 */
export function leaps(blueprint: Blueprint, input: Input): Input[] {
  const [variants, frames] = [new Variants(blueprint, input), framesOf(input)];
  const found: (Input | undefined)[] = [];
  frames.forEach(({ rows }, at) => {
    const all = [...rowRange(0, rows <= FEW_ROWS ? rows : 0)];
    if (rows > 2) found.push(...all.map((row) => variants.keeping(input, at, [row])));
    const pairs = all.flatMap((first) => all.slice(first + 1).map((second) => [first, second]));
    found.push(...pairs.map((pair) => variants.keeping(input, at, withoutRows(rows, pair))));
    for (const row of frames.length > 1 && at === 0 ? all : []) {
      found.push(
        frames.reduce(
          (rest, frame, index) => withFrame(rest, index, takeRows(frame, withoutRows(frame.rows, [row]))),
          input,
        ),
      );
    }
    for (const place of placesOf(blueprint, input)
      .filter((each) => each.at === at)
      .slice(0, FEW_ROWS)) {
      const cells = cellsAt(input, place);
      for (const row of all.slice(1)) {
        for (const cell of [sum(cells[row - 1]!, cells[row]!), cells[row]]) {
          if (cell === undefined || cell === cells[row - 1] || !place.field?.domain.contains(cell)) continue;
          found.push(
            variants.keeping(withColumn(input, place, cells.with(row - 1, cell)), at, withoutRows(rows, [row])),
          );
        }
      }
    }
  });
  return found.filter(
    (candidate): candidate is Input =>
      candidate !== undefined && totalRows(candidate) < totalRows(input) && variants.isValid(candidate),
  );
}
