import { median } from "simple-statistics";
import { SIDES, type Sides } from "../../config/side.js";
import type { BudgetSpec } from "../../config/system.js";
import { asParityError } from "../../errors.js";
import type { Target } from "../../targets/target.js";
import { eventsOf } from "../../values/events.js";
import type { Input } from "../../values/input.js";
import type { CaseResult } from "../results.js";
import { takePair } from "../timing/sample.js";
import type { WithSides } from "../timing/time-case.js";
import type { BudgetResult } from "./result.js";

/** A sequence of microseconds is run this long for each sample, or the clock's jitter would decide. */
const SAMPLE_SECONDS = 0.005;
const MOST_EVENTS = 20_000;

async function measure(targets: Sides<Target>, input: Input, budget: BudgetSpec): Promise<BudgetResult> {
  const { max_slowdown = Infinity, max_candidate_seconds = Infinity } = budget;
  const [workload, events] = [{ inputs: [input], calls: 1 }, eventsOf(input).length];
  for (let turn = 0; turn < budget.warmup; turn++) {
    const pair = await takePair(targets, workload, "time", turn);
    const wanted = SAMPLE_SECONDS / Math.max(...SIDES.map((side) => pair[side]));
    workload.calls = Math.ceil(Math.min(wanted, MOST_EVENTS / events));
  }
  const pairs: Sides<number>[] = [];
  while (pairs.length < budget.samples) pairs.push(await takePair(targets, workload, "time", pairs.length));
  const [baseline, candidate] = SIDES.map((side) => pairs.map((pair) => pair[side])) as [number[], number[]];
  const slowdown = median(candidate) / median(baseline);
  return {
    baseline_samples: baseline,
    candidate_samples: candidate,
    baseline_median: median(baseline),
    candidate_median: median(candidate),
    slowdown,
    within_budget: slowdown <= max_slowdown && median(candidate) <= max_candidate_seconds,
    events,
    budget,
  };
}

/** Times the original sequence. Going over fails the case, and leaves the system's own status as it is. */
export async function checkBudget(withSides: WithSides, result: CaseResult, budget: BudgetSpec): Promise<void> {
  const { system } = result;
  if (!system?.original) return;
  try {
    system.performance = await withSides((targets) => measure(targets, system.original!.input, budget), {});
    if (!system.performance.within_budget) result.status = "failed";
  } catch (error) {
    const { message, detail } = asParityError(error);
    result.errors.push({ message: `The performance budget could not be measured. ${message}`, detail });
    result.status = "error";
  }
}
