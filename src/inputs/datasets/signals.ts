import type { SignalSpec } from "../../config/dataset.js";
import { DAY, HOUR, type Clock } from "./clock.js";
import { between, wave, type Noise } from "./noise.js";

/** Slots from `start` up to, but not including, `end`. */
export interface Span {
  start: number;
  end: number;
}

/** The numbers that a signal can take. A signal with `choices` is an index into them. */
export interface Range {
  low: number;
  high: number;
  whole: boolean;
  choices?: boolean;
}

export interface Surroundings {
  clock: Clock;
  /** The local time of each slot. */
  local: Float64Array;
  /** When the entity is at fault. A healthy one has no episodes. */
  episodes: Span[];
}

/** The slots in a length of time, but no fewer than `least` and no more than a quarter of the series. */
export const slotsIn = ({ step, slots }: Clock, length: number, least: number): number =>
  Math.max(1, Math.min(Math.max(Math.round(length / step), least), Math.floor(slots / 4)));

/** One episode in each half day, of a quarter to a third of it. */
export function episodesFor(clock: Clock, noise: Noise): Span[] {
  const block = Math.min(Math.max(Math.round((12 * HOUR) / clock.step), 8), Math.floor(clock.slots / 2));
  return Array.from({ length: Math.floor(clock.slots / block) }, (_, index) => {
    const length = between(Math.ceil(block / 4), Math.ceil(block / 3), noise(2 * index));
    const start = index * block + between(0, block - length, noise(2 * index + 1));
    return { start, end: start + length };
  });
}

/** Up, down or not at all. The first two episodes take every signal each way; later ones mix them. */
export const directionIn = (episode: number, noise: Noise): number =>
  episode < 2 ? 1 - 2 * episode : between(-1, 1, noise(-10 - 2 * episode));

function isOccupied(local: number, lateness: number): boolean {
  const day = Math.floor(local / DAY);
  const hour = (local - day * DAY) / HOUR - lateness;
  // Day 0 of the epoch was a Thursday.
  const isWeekend = (((day + 3) % 7) + 7) % 7 >= 5;
  return isWeekend ? hour >= 9 && hour < 14 : hour >= 6 && hour < 19;
}

/** How far through its normal range a healthy signal is, from 0 to 1. */
function levelFor(shape: SignalSpec["shape"], { local, clock }: Surroundings, noise: Noise): (slot: number) => number {
  const [shift, bias] = [noise(-1), noise(-2)];
  switch (shape) {
    case "occupancy":
      return (slot) => (isOccupied(local[slot]!, 2 * shift - 1) ? 0.9 : 0) + 0.1 * noise(slot);
    case "steady":
      return (slot) => 0.3 + 0.2 * bias + 0.2 * noise(slot);
    case "counter":
      return (slot) => (slot + 0.9 * noise(slot)) / clock.slots;
    default:
      return (slot) => {
        const days = local[slot]! / DAY;
        return 0.7 * wave(days - 0.1 - 0.1 * shift) + 0.2 * wave(days / 3.7 + bias) + 0.1 * noise(slot);
      };
  }
}

/** A choice lasts for some hours, or with the steady shape for good. */
function fillChoices(values: Float64Array, { high }: Range, { shape }: SignalSpec, clock: Clock, noise: Noise): void {
  for (let start = 0; start < values.length;) {
    const length = shape === "steady" ? values.length : between(1, slotsIn(clock, 4 * HOUR, 4), noise(2 * start));
    values.fill(between(0, high, noise(2 * start + 1)), start, (start += length));
  }
}

/** Writes one entity's signal. In an episode it climbs or falls to near one of its bounds, stays, and comes back. */
export function fillSignal(
  values: Float64Array,
  range: Range,
  spec: SignalSpec,
  around: Surroundings,
  noise: Noise,
): void {
  if (range.choices) return fillChoices(values, range, spec, around.clock, noise);
  const { low, high } = range;
  const isSwitch = range.whole && high - low === 1;
  const shape = spec.shape ?? (isSwitch ? "occupancy" : "daily");
  const margin = isSwitch || shape === "counter" ? 0 : shape === "occupancy" ? 0.05 : 0.3;
  const [from, to] = spec.normal ?? [low + margin * (high - low), high - margin * (high - low)];
  const level = levelFor(shape, around, noise);
  for (let slot = 0; slot < values.length; slot++) values[slot] = from + level(slot) * (to - from);
  if (shape === "counter") return;
  around.episodes.forEach(({ start, end }, index) => {
    const direction = directionIn(index, noise);
    const depth = index < 2 ? 0.99 : 0.5 + 0.49 * noise(-11 - 2 * index);
    for (let slot = start; direction !== 0 && slot < end; slot++) {
      const ramp = Math.min(1, (4 * Math.min(slot - start + 1, end - slot)) / (end - start));
      values[slot]! += depth * ramp * ((direction > 0 ? high : low) - values[slot]!);
    }
  });
}
