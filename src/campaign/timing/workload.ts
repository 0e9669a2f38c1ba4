import type { CaseSpec } from "../../config/case.js";
import type { Sides } from "../../config/side.js";
import { ParityError } from "../../errors.js";
import { sumOf } from "../../lists.js";
import type { Target } from "../../targets/target.js";
import type { Input } from "../../values/input.js";
import { RaisedWhileMeasured, takePair, type Workload } from "./sample.js";
import { hasFrames, rowsOf } from "./seeds.js";

export class TooQuick extends ParityError {}

/** The most that one sample may convert and call. A timing that nobody asked for must cost next to nothing. */
export const EFFORT = { asked: { calls: 20_000, rows: 500_000 }, unasked: { calls: 32, rows: 2000 } };
export type Effort = (typeof EFFORT)["asked"];

const GROWTH = 4;
const MOST_GROWN_ROWS = 300_000;
/** A candidate that takes this many times `min_reference_ms` needs no longer reference to be shown slow. */
const PLAINLY_SLOW = 20;

/** How many times longer a sample of these inputs must be, to be long enough to time. */
async function shortfall(targets: Sides<Target>, spec: CaseSpec, inputs: readonly Input[]): Promise<number> {
  if (spec.performance.min_reference_ms === 0) return 0;
  let most = 0;
  // The first call pays for lazy imports, and a busy machine only ever adds time.
  for (let turn = 0; turn < 2 && most <= 1; turn++) {
    const { reference, candidate } = await takePair(targets, { inputs, calls: 1 }, "time", turn);
    const milliseconds = Math.max(reference, candidate / PLAINLY_SLOW) * inputs.length * 1000;
    most = spec.performance.min_reference_ms / milliseconds;
  }
  return most;
}

function repeated(spec: CaseSpec, inputs: readonly Input[], short: number, effort: Effort): Workload {
  const calls = Math.max(1, Math.ceil(short));
  const rows = sumOf(inputs, rowsOf);
  if (calls === 1 || (calls * inputs.length <= effort.calls && calls * rows <= effort.rows)) return { inputs, calls };
  throw new TooQuick(
    `The reference is too quick to reach min_reference_ms (${spec.performance.min_reference_ms}). ` +
      "Lower it, or give a larger input.",
  );
}

/** These very inputs, called often enough to time. */
export async function workloadOf(
  targets: Sides<Target>,
  spec: CaseSpec,
  inputs: readonly Input[],
  effort: Effort,
): Promise<Workload> {
  return repeated(spec, inputs, await shortfall(targets, spec, inputs), effort);
}

/** An input grown until one call is long enough to time. Where growing does not get there, calls are added up. */
export async function grownWorkload(targets: Sides<Target>, spec: CaseSpec, seeds: Input[]): Promise<Workload> {
  const [seed] = seeds as [Input];
  const short = await shortfall(targets, spec, seeds);
  if (short > 1 && hasFrames(seed)) {
    const { grow, CannotGrow } = await import("./grow.js");
    try {
      for (let rows = Math.max(rowsOf(seed), 1) * GROWTH; rows <= MOST_GROWN_ROWS; rows *= GROWTH) {
        const inputs = [grow(spec, seed, rows)];
        if ((await shortfall(targets, spec, inputs)) <= 1) return { inputs, calls: 1 };
      }
    } catch (error) {
      if (!(error instanceof CannotGrow || error instanceof RaisedWhileMeasured)) throw error;
    }
  }
  return repeated(spec, seeds, short, EFFORT.asked);
}
