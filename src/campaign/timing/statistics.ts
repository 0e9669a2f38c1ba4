import { median, quantile } from "simple-statistics";
import type { PerformanceSpec } from "../../config/performance.js";
import type { Sides } from "../../config/side.js";
import { pick, randomFor } from "../../inputs/chance.js";
import type { Growth, Ratio, Timing } from "./result.js";

export type Confidence = Pick<PerformanceSpec, "confidence_level" | "bootstrap_samples">;

/** Halfway from linear to quadratic, which leaves room for n log n and for falling out of a cache. */
const STEEP_POWER = 1.5;
const STEEPER_BY = 0.5;

/** With fewer pairs, all of them could lie on one side of the true median by chance, whatever a bootstrap says. */
const fewestPairs = (level: number): number => Math.ceil(Math.log2(2 / (1 - level)));

/** Readings below `floor` cannot be told apart, so they count as `floor`. */
export function judge(pairs: readonly Sides<number>[], limit: number, floor: number, confidence: Confidence): Ratio {
  const ratios = pairs.map(({ reference, candidate }) => Math.max(candidate, floor) / Math.max(reference, floor));
  const random = randomFor("bootstrap");
  const medians = Array.from({ length: confidence.bootstrap_samples }, () =>
    median(ratios.map(() => pick(random, ratios))),
  );
  const tail = (1 - confidence.confidence_level) / 2;
  const [low, high] = quantile(medians, [tail, 1 - tail]) as [number, number];
  const isPast = low > limit && pairs.length >= fewestPairs(confidence.confidence_level);
  return {
    reference: median(pairs.map(({ reference }) => reference)),
    candidate: median(pairs.map(({ candidate }) => candidate)),
    ratio: median(ratios),
    low,
    high,
    limit,
    pairs: pairs.length,
    verdict: isPast ? "regressed" : high <= limit ? "within" : "undecided",
  };
}

/** Fixed costs hide growth at small sizes, so only the two largest count. */
export function growthOf(timings: readonly Timing[]): Growth | undefined {
  const [small, large] = timings.slice(-2);
  if (!small?.rows || !large?.rows) return undefined;
  const span = Math.log(large.rows / small.rows);
  const power = (from: number, to: number): number => Math.log(to / from) / span;
  const candidate = power(small.candidate, large.candidate);
  return {
    reference: power(small.reference, large.reference),
    candidate,
    // The paired ratios are safe from a load that changed between the two sizes.
    regressed: candidate > STEEP_POWER && power(small.high, large.low) > STEEPER_BY,
  };
}
