import { rowRange } from "../../values/frame.js";
import type { Input } from "../../values/input.js";
import { pick, randomFor, shuffled } from "../chance.js";
import type { Sampler, StillDiffers } from "../space.js";
import type { Blueprint } from "./blueprint.js";
import { framesOf } from "./plan.js";
import { CellShrinker } from "./shrink-cells.js";
import { shrinkRows, leaps } from "./shrink-rows.js";
import { firstDiffering, totalRows, Variants, withoutRows } from "./variants.js";

const ROUNDS = 8;
/** A witness longer than this is past reading, however plain its cells. */
const READABLE_ROWS = 200;
const GUESSES = 48;
const MOST_DROPPED = 5;

/** Random relatives with fewer rows. A row often cannot go unless some cell changes with it. */
function guesses(blueprint: Blueprint, input: Input, sampler: Sampler): Input[] {
  const [random, variants, rows] = [
    randomFor("guesses", totalRows(input)),
    new Variants(blueprint, input),
    totalRows(input),
  ];
  return Array.from({ length: rows > 1 ? GUESSES : 0 }, () => {
    const at = pick(
      random,
      [...input.values.keys()].filter((index) => framesOf(input)[index]!.rows > 0),
    );
    const length = framesOf(input)[at]!.rows;
    const fewer = variants.keeping(
      input,
      at,
      withoutRows(length, [random.nextInt(0, length - 1), random.nextInt(0, 2 * length)]),
    );
    return fewer && { ...input, ...sampler.vary(fewer, random), source: input.source };
  }).filter((guess): guess is NonNullable<typeof guess> => guess !== undefined && totalRows(guess) < rows);
}

/** Random shares of the rows. Where a ratio is at fault, several rows have to go at once. */
function thinned(blueprint: Blueprint, input: Input): Input[] {
  const [random, variants] = [randomFor("thinned", totalRows(input)), new Variants(blueprint, input)];
  return framesOf(input).flatMap(({ rows }, at) =>
    Array.from({ length: rows > MOST_DROPPED ? GUESSES : 0 }, () => {
      const dropped = shuffled(random, [...rowRange(0, rows)]).slice(0, random.nextInt(3, MOST_DROPPED));
      return variants.keeping(input, at, withoutRows(rows, dropped)) ?? [];
    }).flat(),
  );
}

/** Rows first, then cells, and again for as long as that frees more rows. */
export async function shrinkFrames(
  blueprint: Blueprint,
  start: Input,
  stillDiffers: StillDiffers,
  sampler?: Sampler,
): Promise<Input> {
  let best = await shrinkRows(blueprint, start, stillDiffers);
  for (let round = 0; round < ROUNDS && totalRows(best) <= READABLE_ROWS; round++) {
    const rows = totalRows(best);
    best = await new CellShrinker(blueprint, best, stillDiffers).run();
    best = await shrinkRows(blueprint, best, stillDiffers);
    if (totalRows(best) < rows) continue;
    const smaller = [
      ...leaps(blueprint, best),
      ...(sampler ? guesses(blueprint, best, sampler) : []),
      ...thinned(blueprint, best),
    ];
    const leap = smaller[await firstDiffering(smaller, stillDiffers)];
    // One cell that has changed can free another that was tried before it.
    if (!leap) return new CellShrinker(blueprint, best, stillDiffers).run();
    best = await shrinkRows(blueprint, leap, stillDiffers);
  }
  return best;
}
