import type { CaseSpec } from "../../config/case.js";
import { DEFAULT_MEMORY_RATIO, isAskedFor } from "../../config/performance.js";
import { SIDES, type Sides } from "../../config/side.js";
import { asParityError, ParityError } from "../../errors.js";
import type { Target } from "../../targets/target.js";
import type { Input } from "../../values/input.js";
import type { CaseResult } from "../results.js";
import { failsGate, type Performance, type Ratio, type Timing } from "./result.js";
import { compareCost, type Workload } from "./sample.js";
import { hasFrames, isGiven, rowsOf } from "./seeds.js";
import { growthOf } from "./statistics.js";
import { EFFORT, grownWorkload, TooQuick, workloadOf } from "./workload.js";

/** Lends both sides for as long as `work` runs. With `fresh` they are new processes that have those variables too. */
export type WithSides = <T>(work: (targets: Sides<Target>) => Promise<T>, fresh?: Record<string, string>) => Promise<T>;

/** These make allocators hand back what is freed. That slows calls down, so such workers are not timed. */
const EAGER_ALLOCATORS = {
  MALLOC_MMAP_THRESHOLD_: "65536",
  MALLOC_TRIM_THRESHOLD_: "0",
  ARROW_DEFAULT_MEMORY_POOL: "system",
  _RJEM_MALLOC_CONF: "dirty_decay_ms:0,muzzy_decay_ms:0",
  MIMALLOC_PURGE_DELAY: "0",
};

async function timingOf(targets: Sides<Target>, { performance }: CaseSpec, workload: Workload): Promise<Timing> {
  const [first] = workload.inputs as [Input];
  return {
    rows: hasFrames(first) ? rowsOf(first) : null,
    calls: workload.calls * workload.inputs.length,
    ...(await compareCost(targets, workload, "time", performance.max_slowdown, performance)),
  };
}

const isSlower = (timings: readonly Timing[]): boolean =>
  timings.some(({ verdict }) => verdict === "regressed") || growthOf(timings)?.regressed === true;

async function measureTime(targets: Sides<Target>, spec: CaseSpec, seeds: Input[]): Promise<[Timing[], Workload[]]> {
  const { sizes } = spec.performance;
  if (!sizes) {
    const workload = await (isAskedFor(spec.performance)
      ? grownWorkload(targets, spec, seeds)
      : workloadOf(targets, spec, seeds, EFFORT.unasked));
    return [[await timingOf(targets, spec, workload)], [workload]];
  }
  const { grow } = await import("./grow.js");
  const [timings, workloads]: [Timing[], Workload[]] = [[], []];
  for (const rows of [...new Set(sizes)].sort((left, right) => left - right)) {
    const workload = await workloadOf(targets, spec, [grow(spec, seeds[0]!, rows)], EFFORT.asked);
    workloads.push(workload);
    timings.push({ ...(await timingOf(targets, spec, workload)), rows });
    // A candidate that has turned quadratic might take hours on the next size.
    if (growthOf(timings)?.regressed) break;
  }
  return [timings, workloads];
}

/** One process can be unlucky for life, in where its memory lies or what its compiler chose. */
async function confirmTime(
  targets: Sides<Target>,
  spec: CaseSpec,
  first: Timing[],
  workloads: Workload[],
): Promise<Timing[]> {
  const again: Timing[] = [];
  for (const [index, workload] of workloads.entries()) {
    again.push({ ...(await timingOf(targets, spec, workload)), rows: first[index]!.rows });
  }
  return again.map((timing, index) => confirmed(first[index]!, timing));
}

const confirmed = <T extends Ratio>(first: T, again: T): T =>
  first.verdict === again.verdict ? again : { ...again, verdict: "undecided" };

function whyNoMemory(spec: CaseSpec): string | undefined {
  if (process.platform !== "linux") return "a call's own peak can be read only on Linux";
  const side = SIDES.find((name) => spec[name].command !== undefined || spec[name].engine === "postgres");
  return side && `the ${side} runs in a process that is not Parity's`;
}

async function measureMemory(
  withSides: WithSides,
  result: CaseResult,
  { inputs }: Workload,
): Promise<Ratio | undefined> {
  const { performance } = result.spec;
  const obstacle = whyNoMemory(result.spec);
  if (obstacle && performance.max_memory_ratio !== undefined)
    throw new ParityError(`Remove max_memory_ratio, because ${obstacle}.`);
  if (obstacle) return void result.notes.push(`Memory was not measured, because ${obstacle}.`);
  const limit = performance.max_memory_ratio ?? DEFAULT_MEMORY_RATIO;
  // Without a warm-up the first call would be charged for lazy imports.
  const settings = { ...performance, warmups: Math.max(performance.warmups, 1) };
  const workload = { inputs: inputs.slice(0, 3), calls: 1 };
  const measure = () =>
    withSides((targets) => compareCost(targets, workload, "memory", limit, settings), EAGER_ALLOCATORS);
  const first = await measure();
  return performance.fail_on_regression && first.verdict === "regressed" ? confirmed(first, await measure()) : first;
}

async function measure(withSides: WithSides, result: CaseResult, seeds: Input[]): Promise<Performance> {
  const { spec } = result;
  const { fail_on_regression: enforced, confidence_level } = spec.performance;
  if (seeds.length === 0) throw new TooQuick("There is no input on which both sides return.");
  // A search leaves a worker's heap and compiled code in a state that real use would not.
  const [first, workloads] = await withSides(
    (both) => measureTime(both, spec, seeds),
    isAskedFor(spec.performance) ? {} : undefined,
  );
  const time =
    enforced && isSlower(first) ? await withSides((both) => confirmTime(both, spec, first, workloads), {}) : first;
  const growth = growthOf(time);
  if (growth) growth.regressed &&= growthOf(first)!.regressed;
  const largest = workloads.at(-1)!;
  const memory = isAskedFor(spec.performance) ? await measureMemory(withSides, result, largest) : undefined;
  return {
    enforced,
    regressed: [...time, memory].some((ratio) => ratio?.verdict === "regressed") || growth?.regressed === true,
    confidence_level,
    input: largest.inputs[0] !== seeds[0] ? "grown" : isGiven(seeds[0]!) ? "given" : "searched",
    time,
    growth,
    memory,
  };
}

/** Measures a case that has passed, and records the outcome in its result. Nothing else may run meanwhile. */
export async function timeCase(withSides: WithSides, result: CaseResult, seeds: Input[]): Promise<void> {
  const started = performance.now();
  try {
    result.performance = await measure(withSides, result, seeds);
    if (failsGate(result.performance)) result.status = "failed";
  } catch (error) {
    const { message: cause, detail } = asParityError(error);
    const message = `Performance could not be measured. ${cause}`;
    if (isAskedFor(result.spec.performance)) {
      result.errors.push({ message, detail });
      result.status = "error";
    } else if (!(error instanceof TooQuick)) result.notes.push(message);
  }
  result.elapsedSeconds += (performance.now() - started) / 1000;
}
