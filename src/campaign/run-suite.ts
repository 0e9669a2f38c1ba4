import type { Suite } from "../config/suite.js";
import { prepareLanes } from "../environments/lanes.js";
import { WorkerPool } from "../targets/worker/pool.js";
import type { RunOptions } from "./options.js";
import { statusOfPacks } from "./packs.js";
import { worstOf, type CaseResult, type SuiteResult } from "./results.js";
import { runCase } from "./run-case.js";
import { scheduleFor } from "./schedule.js";
import { isOverBudget } from "./systems/result.js";
import { Appointment } from "./timing/appointment.js";
import { failsGate } from "./timing/result.js";
import { failureTest } from "./verdict.js";

function stopsTheRest(result: CaseResult, options: RunOptions): boolean {
  const { errors, findings, performance, system } = result;
  if (failsGate(performance) || isOverBudget(system)) return true;
  return errors.length > 0 || findings.some(failureTest(options, result));
}

/** The one way in for every front door. It throws only when no case can be run at all. */
export async function runSuite(suite: Suite, given: RunOptions = {}): Promise<SuiteResult> {
  const started = performance.now();
  const lanes = await prepareLanes(suite, given);
  const ready = performance.now();
  const planned = lanes.flatMap((lane) => suite.cases.map((spec, position) => ({ suite, spec, lane, position })));
  const { width, workers, inTurn } = scheduleFor(planned, suite.jobs);
  const ownPool = given.pool ? undefined : new WorkerPool(workers);
  const options = { ...given, pool: given.pool ?? ownPool };

  /** An even share of the time that is left. */
  function deadlineFor(index: number): number | undefined {
    if (given.timeBudgetSeconds === undefined) return undefined;
    const left = ready + given.timeBudgetSeconds * 1000 - performance.now();
    return performance.now() + left / Math.ceil((planned.length - index) / width);
  }

  let stopper: CaseResult | undefined;
  function conclude(result: CaseResult): void {
    if (suite.fail_fast && stopsTheRest(result, options)) stopper ??= result;
    options.onCase?.(result);
  }

  const timings: (() => Promise<void>)[] = [];
  async function run(plan: (typeof planned)[number], index: number): Promise<CaseResult | undefined> {
    if (stopper) return undefined;
    const job = { ...plan, options, deadline: deadlineFor(index) };
    const appointment = Appointment.for(job);
    const result = await runCase({ ...job, options: { ...options, onTrials: (appointment ?? options).onTrials } });
    const time = () => appointment!.keep(result).then(() => conclude(result));
    if (!appointment?.isDue(result)) conclude(result);
    // A case is timed alone on the machine.
    else if (width === 1) await time();
    else timings.push(time);
    return result;
  }

  async function runAll(): Promise<CaseResult[]> {
    const results = await Promise.all(planned.map((plan, index) => inTurn(plan, () => run(plan, index))));
    // The latest cases' workers are still warm.
    for (const time of timings.reverse()) await time();
    return results.filter((result) => result !== undefined);
  }

  const cases = await runAll().finally(() => ownPool?.close());
  if (cases.length < planned.length)
    stopper?.notes.push(`fail_fast stopped the run here, with ${planned.length - cases.length} of its cases not run.`);
  return {
    suite,
    status: worstOf([...cases.map(({ status }) => status), given.shard ? "passed" : statusOfPacks(cases)]),
    elapsedSeconds: (performance.now() - started) / 1000,
    setupSeconds: (ready - started) / 1000,
    cases,
    shard: given.shard,
  };
}
