import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import type { Suite } from "../config/suite.js";
import { prepareLanes } from "../environments/lanes.js";
import { WorkerPool } from "../targets/worker/pool.js";
import type { RunOptions } from "./options.js";
import { statusOfPacks } from "./packs.js";
import { worstOf, type CaseResult, type SuiteResult } from "./results.js";
import { runCase } from "./run-case.js";

function stopsTheRest({ spec, lane, errors, findings }: CaseResult, { tolerated }: RunOptions): boolean {
  const known = new Set(tolerated?.({ spec, lane }));
  return errors.length > 0 || findings.some(({ acceptedBy, signature }) => !acceptedBy && !known.has(signature));
}

/** The one way in for every front door. It throws only when no case can be run at all. */
export async function runSuite(suite: Suite, given: RunOptions = {}): Promise<SuiteResult> {
  const started = performance.now();
  const lanes = await prepareLanes(suite, given);
  const ready = performance.now();
  const planned = lanes.flatMap((lane) => suite.cases.map((spec, position) => ({ suite, spec, lane, position })));
  // Each case keeps two workers busy.
  const width = Math.min(planned.length, suite.jobs ?? Math.ceil(availableParallelism() / 2));
  const ownPool = given.pool || planned.length < 2 ? undefined : new WorkerPool(2 * width + 2);
  const options = { ...given, pool: given.pool ?? ownPool };

  /** An even share of the time that is left. */
  function deadlineFor(index: number): number | undefined {
    if (given.timeBudgetSeconds === undefined) return undefined;
    const left = ready + given.timeBudgetSeconds * 1000 - performance.now();
    return performance.now() + left / Math.ceil((planned.length - index) / width);
  }

  let stopper: CaseResult | undefined;
  async function run(job: (typeof planned)[number], index: number): Promise<CaseResult | undefined> {
    if (stopper) return undefined;
    const result = await runCase({ ...job, options, deadline: deadlineFor(index) });
    if (suite.fail_fast && stopsTheRest(result, options)) stopper ??= result;
    options.onCase?.(result);
    return result;
  }

  const limit = pLimit(width);
  const results = await Promise.all(planned.map((job, index) => limit(run, job, index))).finally(() =>
    ownPool?.close(),
  );
  const cases = results.filter((result) => result !== undefined);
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
