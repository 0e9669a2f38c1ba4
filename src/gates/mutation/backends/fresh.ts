import { asParityError } from "../../../errors.js";
import { TargetFailure } from "../../../targets/target.js";
import type { WorkerPool } from "../../../targets/worker/pool.js";
import type { Judge, Verdict } from "../judges/judge.js";
import type { Mutant } from "../mutants.js";
import type { Backend } from "./backend.js";
import { Host, plantingOf } from "./host.js";

export const errorVerdict = (error: unknown): Verdict => ({ outcome: "error", message: asParityError(error).message });

/** Loads the mutant and tries it. Python or JavaScript that cannot even be imported has been noticed. */
export async function tryMutant(judge: Judge, pool: WorkerPool | undefined, mutant: Mutant): Promise<Verdict> {
  let hearing;
  try {
    hearing = await judge.open(pool, mutant);
  } catch (error) {
    if (judge.language === "sql" || !(error instanceof TargetFailure)) throw error;
    return { outcome: "killed", killer: { kind: "import" } };
  }
  try {
    return await hearing.run();
  } finally {
    await hearing.close();
  }
}

export async function tryFresh(judge: Judge, mutant: Mutant): Promise<Verdict> {
  const host = judge.language === "sql" ? undefined : new Host(judge);
  try {
    await host?.plant(plantingOf(mutant));
    const verdict = await tryMutant(judge, host, mutant);
    if (verdict.outcome !== "survived" || !host || (await host.finish()).applied) return verdict;
    return {
      outcome: "error",
      message: `${mutant.source.shown} was not imported from its source, so the mutant never ran.`,
    };
  } catch (error) {
    return errorVerdict(error);
  } finally {
    await host?.close();
  }
}

/** A new process for each mutant: the truth that the other backends are held to. */
export const fresh: Backend = {
  name: "fresh",
  runnerFor: (judge) => ({
    classify: async (mutant) => ({ ...(await tryFresh(judge, mutant)), swap: "fresh" }),
    close: () => Promise.resolve(),
  }),
};
