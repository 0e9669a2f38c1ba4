import { DAY, HOUR, type Clock } from "./clock.js";
import { between, type Noise } from "./noise.js";
import { slotsIn, type Range, type Span } from "./signals.js";

// Where a stress falls decides whether a rule meets it, so on a faulty entity each also falls inside the episodes.

const DUPLICATED = 0.02;
const DELAYED = 0.03;
const MAX_DELAY = 6;

const anywhere = ({ slots }: Clock, length: number, draw: number): Span => {
  const start = between(Math.min(1, slots - length), Math.max(slots - length - 1, 0), draw);
  return { start, end: start + length };
};

const middleOf = ({ start, end }: Span): number => Math.ceil((start + end) / 2);

export function gapsFor(clock: Clock, episodes: Span[], noise: Noise): Span[] {
  const length = slotsIn(clock, 3 * HOUR, 4);
  if (episodes.length === 0) return [anywhere(clock, length, noise(0))];
  return episodes
    .slice(0, 2)
    .map((episode) => ({ start: middleOf(episode), end: Math.min(middleOf(episode) + length, clock.slots - 1) }))
    .filter(({ start, end }) => start < end);
}

/** A run for every two days, one in every third episode, and for some entities one at each end of the series. */
export function nullRunsFor(clock: Clock, episodes: Span[], atEnds: boolean, noise: Noise): Span[] {
  const length = (index: number): number => between(1, slotsIn(clock, 2 * HOUR, 3), noise(2 * index));
  const count = Math.ceil((clock.slots * clock.step) / Math.max(2 * DAY, 48 * clock.step));
  const scattered = Array.from({ length: count }, (_, index) => anywhere(clock, length(index), noise(2 * index + 1)));
  const inEpisodes = episodes
    .filter((_, index) => index % 3 === 0)
    .map(({ start, end }) => ({
      start: start + Math.floor((end - start) / 4),
      end: start + Math.floor((end - start) * 0.4),
    }));
  const ends = atEnds
    ? [
        { start: 0, end: length(-1) },
        { start: clock.slots - length(-2), end: clock.slots },
      ]
    : [];
  return [...scattered, ...inEpisodes, ...ends].filter(({ start, end }) => start < end);
}

/** Holds the signal still for two to eight hours, by entity. */
export function plantFlatline(values: Float64Array, clock: Clock, entity: number, noise: Noise): Span {
  const span = anywhere(clock, slotsIn(clock, (2.5 + 2 * (entity % 4)) * HOUR, 8), noise(0));
  values.fill(values[span.start]!, span.start, span.end);
  return span;
}

/** Takes the signal past a bound, clear of the flatline. A signal that is never negative stays so. */
export function plantOutOfRange(
  values: Float64Array,
  { low, high }: Range,
  clock: Clock,
  flatline: Span,
  noise: Noise,
): Span {
  const length = slotsIn(clock, HOUR / 2, 3);
  const drawn = anywhere(clock, length, noise(1));
  const beside = flatline.start >= length ? flatline.start - length : flatline.end;
  const start = drawn.start < flatline.end && drawn.end > flatline.start ? beside : drawn.start;
  const excess = Math.max((high - low) / 4, 1);
  const below = low > 0 ? Math.min(excess, low / 2) : excess;
  const [bound, distance] = low !== 0 && noise(2) < 0.5 ? [low, -below] : [high, excess];
  for (let slot = start; slot < start + length; slot++) values[slot] = bound + distance * (1 + 0.5 * noise(3 + slot));
  return { start, end: start + length };
}

/** The first and the last reading move only inwards, so that the series stays within its days. */
export function addJitter(times: Float64Array, { jitter }: Clock, noise: Noise): void {
  times.forEach((time, slot) => {
    times[slot] = time + between(slot === 0 ? 0 : -jitter, slot === times.length - 1 ? 0 : jitter, noise(slot));
  });
}

/** Some rows are delivered twice, one after the other. At least one is. */
export function withDuplicates(rows: number[], noise: Noise): number[] {
  const certain = rows[between(0, rows.length - 1, noise(-1))];
  const delivered: number[] = [];
  for (const row of rows) {
    delivered.push(row);
    if (row === certain || noise(row) < DUPLICATED) delivered.push(row);
  }
  return delivered;
}

/** Some rows arrive a few places late. The first always does, and the last is always overtaken. */
export function withDelays(rows: number[], noise: Noise): number[] {
  const isLate = (row: number, at: number): boolean => at === 0 || at === rows.length - 3 || noise(2 * row) < DELAYED;
  const arrivals = rows.map((row, at) => at + (isLate(row, at) ? between(2, MAX_DELAY, noise(2 * row + 1)) + 0.5 : 0));
  return [...rows.keys()].sort((left, right) => arrivals[left]! - arrivals[right]!).map((at) => rows[at]!);
}
