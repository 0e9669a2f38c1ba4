import { plural } from "../../values/format.js";
import { advise, type AdviceOptions } from "./advice/advise.js";
import type { Backend } from "./backends/backend.js";
import { classify } from "./classify.js";
import { countFallbacks, describeKillers, describeMutant, timed } from "./describe.js";
import type { MutantReport, MutationReport } from "./schema.js";
import type { Subject } from "./subjects.js";

export interface MutateOptions extends AdviceOptions {
  /** A percentage. */
  minScore?: number;
  /** The folder that files are named from. By default, the working one. */
  base?: string;
}

function verdictOn(
  killed: number,
  survived: number,
  errors: number,
  minScore?: number,
): Pick<MutationReport, "status" | "reason"> {
  if (killed + survived === 0) {
    return {
      status: "error",
      reason:
        errors > 0
          ? "No mutant could be run, so there is no score."
          : "There is nothing to mutate, so there is no score.",
    };
  }
  if (minScore === undefined) return { status: "passed" };
  if (100 * killed < minScore * (killed + survived))
    return { status: "failed", reason: `The score is below ${minScore}%.` };
  // A query that the engine refuses is no mutant at all. Any other error may hide a survivor.
  if (100 * killed >= minScore * (killed + survived + errors)) return { status: "passed" };
  return {
    status: "error",
    reason: `Whether the score reaches ${minScore}% depends on ${plural(errors, "mutant")} that could not be run.`,
  };
}

/** Plants each fault in turn, and says which were noticed. */
export async function mutate(
  { root, judges, notes }: Subject,
  backend: Backend,
  options: MutateOptions = {},
): Promise<MutationReport> {
  const [results, seconds] = await timed(() => classify(judges, backend, options));
  const advice = await advise(results, backend, options);
  const mutants = results.map((result): MutantReport => {
    const { mutant, verdict } = result;
    return {
      ...describeMutant(mutant, root, options.base),
      operator: mutant.operator,
      outcome: verdict.outcome,
      swap: verdict.swap,
      killed_by: describeKillers(result),
      error: verdict.outcome === "error" ? verdict.message : undefined,
      advice: advice.get(mutant.id),
    };
  });
  const count = (outcome: string) => mutants.filter((mutant) => mutant.outcome === outcome).length;
  const [killed, survived, errors] = [count("killed"), count("survived"), count("error")];
  const undecided = results.filter(({ verdict }) => verdict.outcome === "error" && !verdict.isInvalid).length;
  return {
    schema_version: 1,
    ...verdictOn(killed, survived, undecided, options.minScore),
    notes,
    backend: backend.name,
    // Rounded down, so that 100 means all.
    score: killed + survived > 0 ? Math.floor((1000 * killed) / (killed + survived)) / 10 : null,
    min_score: options.minScore,
    ...{ killed, survived, errors },
    fallbacks: countFallbacks(results),
    classify_seconds: seconds,
    mutants,
  };
}
