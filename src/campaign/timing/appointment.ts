import { isAskedFor } from "../../config/performance.js";
import type { Job } from "../inquiry.js";
import type { RunOptions } from "../options.js";
import { Pair } from "../pair.js";
import type { CaseResult } from "../results.js";
import { failureTest } from "../verdict.js";
import { Seeds } from "./seeds.js";
import type { WithSides } from "./time-case.js";

/** A case's claim to be timed. It learns inputs during the search, and is kept once the machine is quiet. */
export class Appointment {
  private readonly seeds = new Seeds();

  private constructor(private readonly job: Job) {}

  static for(job: Job): Appointment | undefined {
    const { spec, position, options } = job;
    const { index = 1, count = 1 } = options.shard ?? {};
    const hasGivenInputs = position % count === index - 1;
    // A system has a budget of its own, and a pack is about agreement between engines.
    const isWanted = (spec.reference.factory ?? spec.pack) === undefined || isAskedFor(spec.performance);
    const hasBudget = spec.system?.performance !== undefined;
    return hasGivenInputs && (hasBudget || (spec.performance.enabled && isWanted)) ? new Appointment(job) : undefined;
  }

  /** A system's budget is measured whether or not its sides agree, and a baseline's findings switch no gate off. */
  isDue({ status, spec, lane, findings }: CaseResult): boolean {
    if (status !== "failed") return status === "passed";
    const mayPass = !findings.some(failureTest(this.job.options, { spec, lane }));
    return spec.system?.performance !== undefined || (spec.performance.fail_on_regression && mayPass);
  }

  readonly onTrials: RunOptions["onTrials"] = (key, trials) => {
    this.seeds.note(trials);
    this.job.options.onTrials?.(key, trials);
  };

  async keep(result: CaseResult): Promise<void> {
    const { suite, spec, lane, options } = this.job;
    const withSides: WithSides = async (work, fresh) => {
      const own = fresh && { pool: undefined, variables: { ...(options.variables ?? process.env), ...fresh } };
      const pair = await Pair.open(suite, spec, lane, { ...options, ...own, binding: result.binding });
      return work(pair.targets).finally(() => pair.close());
    };
    options.onProgress?.({ spec, lane: lane.name, stage: "timing", examples: result.tally.examples });
    const budget = spec.system?.performance;
    if (budget) await (await import("../systems/budget.js")).checkBudget(withSides, result, budget);
    if (budget && !(result.status === "passed" && spec.performance.enabled && isAskedFor(spec.performance))) return;
    await (await import("./time-case.js")).timeCase(withSides, result, this.seeds.inputs);
  }
}
