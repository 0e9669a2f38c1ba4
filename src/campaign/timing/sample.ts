import type { PerformanceSpec } from "../../config/performance.js";
import { mapSides, SIDES, type SideName, type Sides } from "../../config/side.js";
import { ParityError } from "../../errors.js";
import type { Measure, Target } from "../../targets/target.js";
import type { Input } from "../../values/input.js";
import { LEAST_BYTES, type Ratio } from "./result.js";
import { judge } from "./statistics.js";

/** What one sample runs: each input, `calls` times. */
export interface Workload {
  inputs: readonly Input[];
  calls: number;
}

export class RaisedWhileMeasured extends ParityError {}

/** A gate that cannot decide takes more pairs, up to this many or five times `repeats`. */
const MOST_PAIRS = 45;

/** A busy machine only adds time, and to a short call it adds much or nothing. So further pairs take the best of a few. */
const [SHORT_SECONDS, TRIES] = [0.05, 3];

const METERS = {
  time: { perUnit: 1e9, floor: 1e-9 },
  memory: { perUnit: 1, floor: LEAST_BYTES },
};

/** Seconds for one call, on average, or the bytes of the hungriest. */
async function read(target: Target, side: SideName, { inputs, calls }: Workload, of: Measure["of"]): Promise<number> {
  const readings = (await target.observe(inputs, { measure: { of, calls } })).map((observation) => {
    if (observation.outcome === "raised")
      throw new RaisedWhileMeasured(`The ${side} raised ${observation.exception.type}.`, observation.exception.message);
    if (typeof observation.value !== "bigint") throw new ParityError(`The ${side} is of a kind that cannot be timed.`);
    return Number(observation.value) / METERS[of].perUnit;
  });
  if (of === "memory") return Math.max(...readings);
  return Math.max(readings.reduce((sum, reading) => sum + reading) / (calls * inputs.length), METERS.time.floor);
}

/** One side runs while the other rests, and they take turns to go first. */
export async function takePair(
  targets: Sides<Target>,
  workload: Workload,
  of: Measure["of"],
  turn = 0,
): Promise<Sides<number>> {
  const pair = { reference: 0, candidate: 0 };
  for (const side of turn % 2 === 0 ? SIDES : SIDES.toReversed()) {
    pair[side] = await read(targets[side], side, workload, of);
  }
  return pair;
}

async function bestOf(tries: number, take: () => Promise<Sides<number>>): Promise<Sides<number>> {
  const taken: Sides<number>[] = [];
  while (taken.length < tries) taken.push(await take());
  return mapSides((side) => Math.min(...taken.map((pair) => pair[side])));
}

export async function compareCost(
  targets: Sides<Target>,
  workload: Workload,
  of: Measure["of"],
  limit: number,
  spec: PerformanceSpec,
): Promise<Ratio> {
  for (let turn = 0; turn < spec.warmups; turn++) await takePair(targets, workload, of, turn);
  const most = spec.fail_on_regression ? Math.max(MOST_PAIRS, 5 * spec.repeats) : spec.repeats;
  const pairs: Sides<number>[] = [];
  let [turn, tries] = [0, 1];
  const take = () => takePair(targets, workload, of, turn++);
  for (;;) {
    for (let more = spec.repeats; more > 0; more--) pairs.push(await bestOf(tries, take));
    const ratio = judge(pairs, limit, METERS[of].floor, spec);
    if (ratio.verdict !== "undecided" || pairs.length >= most) return ratio;
    if (of === "time" && ratio.reference * workload.calls * workload.inputs.length < SHORT_SECONDS) tries = TRIES;
  }
}
