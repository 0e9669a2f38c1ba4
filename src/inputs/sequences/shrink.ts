import { earlierResult } from "../../values/events.js";
import { sum } from "../../values/numbers.js";
import { distinct } from "../../values/order.js";
import { fits, partsOf, withPart } from "../arguments/parts.js";
import { ArgumentShrinker, type CallsTest } from "../arguments/shrink.js";
import { randomFor } from "../chance.js";
import { removeChunks } from "../shrink/chunks.js";
import { arranged, omitting, type Move } from "./moves.js";
import type { SequenceSampler } from "./sampler.js";

const ROUNDS = 40;
/** Pairs of events are tried only in a sequence this short, since there are so many. */
const SHORT = 24;
const FEW = 8;
const GUESSES = 256;
const BATCH = 64;

/**
 * Bisects for the last event that is needed, then for the one before it, and so on. A long sequence mostly needs only a
 * few, and this finds each in log n runs, where halving chunks takes twice that.
 */
async function bisectEvents(moves: Move[], test: CallsTest<Move>): Promise<Move[]> {
  const needed: number[] = [];
  const withFirst = (count: number) => arranged(moves, [...Array(count).keys(), ...needed]);
  let enough = moves.length;
  while (enough > 0 && needed.length < FEW) {
    let tooFew = -1;
    while (enough - tooFew > 1) {
      const middle = (enough + tooFew) >> 1;
      if ((await test([withFirst(middle)])) === 0) enough = middle;
      else tooFew = middle;
    }
    if (enough > 0) needed.unshift(--enough);
  }
  return withFirst(enough);
}

async function dropEvents(start: Move[], test: CallsTest<Move>): Promise<Move[]> {
  const moves = start.length > SHORT ? await bisectEvents(start, test) : start;
  const keeping = (kept: Int32Array) => arranged(moves, [...kept]);
  return keeping(await removeChunks(moves.length, (candidates) => test(candidates.map(keeping))));
}

/** The sequence with one move doing the work of two: waits of 20 s and 10 s become one of 30 s. */
function merged(moves: Move[], kept: number, dropped: number): Move[][] {
  if (moves[kept]!.action !== moves[dropped]!.action) return [];
  const others = partsOf([moves[dropped]!]);
  return partsOf([moves[kept]!]).flatMap(({ shape, value }, index) => {
    const both = shape.kind === "leaf" && others[index]?.shape === shape ? sum(value, others[index].value) : undefined;
    if (both === undefined || !fits(shape, both)) return [];
    return [omitting(moves.with(kept, withPart([moves[kept]!], index, both)[0]!), dropped)];
  });
}

const pairsBefore = (end: number): [number, number][] =>
  Array.from({ length: end }, (_, second) =>
    Array.from({ length: second }, (_, first): [number, number] => [first, second]),
  ).flat();

/** Shorter sequences that dropping one event at a time cannot reach, such as one without a push and its pop. */
function leaps(moves: Move[]): Move[][] {
  // The last event is the one that shows the difference.
  return pairsBefore(moves.length - 1).flatMap(([first, second]) => [
    omitting(moves, first, second),
    ...merged(moves, first, second),
    ...merged(moves, second, first),
  ]);
}

/**
 * Without some event the difference may still be there, and show elsewhere: another key is evicted, or the wrong item
 * leaves the queue a step later. So the last event is aimed at each value that the others have, or is made again.
 */
function lookingElsewhere(moves: Move[]): Move[][] {
  if (moves.length < 2) return [];
  const [last, others] = [moves.length - 1, [...moves.keys()].slice(0, -1)];
  const leaves = partsOf(moves).filter(({ shape, value }) => shape.kind === "leaf" && !earlierResult(value));
  const values = distinct(leaves.map(({ value }) => value));
  const aimed = partsOf(moves.slice(last)).flatMap(({ shape }, index) =>
    values
      .filter((value) => shape.kind === "leaf" && fits(shape, value))
      .map((value) => moves.with(last, withPart(moves.slice(last), index, value)[0]!)),
  );
  const twice = arranged(moves, [...moves.keys(), last]);
  return [
    ...others.flatMap((dropped) => aimed.map((each) => omitting(each, dropped))),
    ...pairsBefore(last).map((pair) => omitting(twice, ...pair)),
  ].slice(0, GUESSES);
}

/** Random relatives with fewer events. An event often cannot go unless some argument changes with it. */
function guesses(moves: Move[], sampler: SequenceSampler): Move[][] {
  const random = randomFor("guesses", moves.length);
  return Array.from({ length: moves.length > 2 ? GUESSES : 0 }, () => {
    const dropped = [random.nextInt(0, moves.length - 1), random.nextInt(0, 2 * moves.length)];
    const guess = sampler.tweak(omitting(moves, ...dropped), random);
    return random.nextBoolean() ? guess : sampler.tweak(guess, random);
  });
}

async function firstOf(candidates: Move[][], test: CallsTest<Move>): Promise<Move[] | undefined> {
  for (let start = 0; start < candidates.length; start += BATCH) {
    const found = await test(candidates.slice(start, start + BATCH));
    if (found >= 0) return candidates[start + found];
  }
  return undefined;
}

/** Events first, then arguments, and again for as long as that frees more events. */
export async function shrinkSequence(start: Move[], test: CallsTest<Move>, sampler?: SequenceSampler): Promise<Move[]> {
  let best = await dropEvents(start, test);
  for (let round = 0; round < ROUNDS; round++) {
    const plain = await new ArgumentShrinker(best, test).run();
    const fewer = plain === best ? best : await dropEvents(plain, test);
    const hasShrunk = fewer.length < best.length;
    best = fewer;
    if (hasShrunk) continue;
    const leap =
      (best.length <= SHORT ? await firstOf([...leaps(best), ...lookingElsewhere(best)], test) : undefined) ??
      (sampler && (await firstOf(guesses(best, sampler), test)));
    if (!leap) break;
    best = await dropEvents(leap, test);
  }
  return best;
}
