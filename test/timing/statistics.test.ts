import { describe, expect, it } from "vitest";
import type { Timing } from "../../src/campaign/timing/result.js";
import { growthOf, judge } from "../../src/campaign/timing/statistics.js";
import { randomFor } from "../../src/inputs/chance.js";

const CONFIDENCE = { confidence_level: 0.95, bootstrap_samples: 300 };
const judged = (ratios: number[], floor = 0) =>
  judge(
    ratios.map((candidate) => ({ reference: 1, candidate })),
    1.25,
    floor,
    CONFIDENCE,
  );

describe("judge", () => {
  it("calls a regression only when the whole interval is past the limit", () => {
    expect(judged([2, 2.1, 1.9, 2, 2.2, 1.8, 2, 2, 0.3])).toMatchObject({ ratio: 2, verdict: "regressed" });
    expect(judged([1, 1.1, 0.9, 1, 1.2, 0.8, 1, 1, 30])).toMatchObject({ ratio: 1, verdict: "within" });
    expect(judged([1, 1.1, 1, 1, 1.5, 1.5, 1.6, 1.7, 1.8])).toMatchObject({ ratio: 1.5, verdict: "undecided" });
  });

  it("needs enough pairs for its confidence level", () => {
    expect([5, 6].map((pairs) => judged(Array(pairs).fill(3)).verdict)).toEqual(["undecided", "regressed"]);
  });

  it("cannot tell readings below the floor apart", () => {
    expect(judged(Array(9).fill(7), 8)).toMatchObject({ candidate: 7, ratio: 1, verdict: "within" });
  });

  it("gives an interval that holds the true ratio about as often as it says", () => {
    const random = randomFor("noise");
    const noisy = (cost: number) => cost * (1 + random.nextDouble() ** 4 * 3);
    const intervals = Array.from({ length: 200 }, () => {
      const pairs = Array.from({ length: 27 }, () => ({ reference: noisy(1), candidate: noisy(2) }));
      return judge(pairs, 1.25, 0, CONFIDENCE);
    });
    const held = intervals.filter(({ low, high }) => low <= 2 && 2 <= high).length;
    expect(held).toBeGreaterThan(175);
    expect(held).toBeLessThan(200);
  });
});

describe("growthOf", () => {
  const timings = (reference: (rows: number) => number, candidate: (rows: number) => number) =>
    [10, 1000, 10_000].map((rows) => {
      const ratio = candidate(rows) / reference(rows);
      return {
        rows,
        reference: reference(rows),
        candidate: candidate(rows),
        low: ratio * 0.9,
        high: ratio * 1.1,
      } as Timing;
    });
  const [constant, linear, quadratic] = [() => 1e9, (rows: number) => rows * 1e6, (rows: number) => rows ** 2];

  it("catches a quadratic candidate that is still the faster side", () => {
    expect(growthOf(timings(linear, quadratic))).toEqual({
      reference: expect.closeTo(1),
      candidate: expect.closeTo(2),
      regressed: true,
    });
  });

  it("accepts a linear candidate beside fixed costs, and a quadratic one beside its like", () => {
    expect(growthOf(timings(constant, linear))?.regressed).toBe(false);
    expect(growthOf(timings(quadratic, quadratic))?.regressed).toBe(false);
  });
});
