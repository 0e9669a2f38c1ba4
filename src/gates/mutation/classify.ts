import { availableParallelism } from "node:os";
import type { Backend, Classified } from "./backends/backend.js";
import { fresh } from "./backends/fresh.js";
import { warm } from "./backends/warm.js";
import type { Judge } from "./judges/judge.js";
import type { Mutant } from "./mutants.js";

export const backendNamed = (name: "fresh" | "redefine" | "hot-swap"): Backend =>
  name === "fresh" ? fresh : warm(name);

export interface ClassifyOptions {
  /** Mutants to try at once. */
  jobs?: number;
  onMutant?: (progress: { judge: Judge; backend: string; done: number; total: number }) => void;
}

export interface Result {
  mutant: Mutant;
  /** The judge that the verdict is from. */
  judge: Judge;
  verdict: Classified;
  /** Every judge that it got past, with what that said. */
  survived: [Judge, Classified][];
}

export async function classifyWith(
  judge: Judge,
  mutants: readonly Mutant[],
  backend: Backend,
  { jobs = availableParallelism(), onMutant }: ClassifyOptions,
): Promise<Classified[]> {
  const verdicts: Classified[] = [];
  const waiting = mutants.entries();
  let done = 0;
  const work = async (): Promise<void> => {
    const runner = backend.runnerFor(judge);
    try {
      for (const [at, mutant] of waiting) {
        verdicts[at] = await runner.classify(mutant);
        onMutant?.({ judge, backend: backend.name, done: ++done, total: mutants.length });
      }
    } finally {
      await runner.close();
    }
  };
  await Promise.all(Array.from({ length: Math.min(jobs, mutants.length) }, work)).finally(() => judge.rest());
  return verdicts;
}

/** A mutant goes from judge to judge until one kills it. It has survived only if all that reach it say so. */
export async function classify(
  judges: readonly Judge[],
  backend: Backend,
  options: ClassifyOptions,
): Promise<Result[]> {
  const results = new Map<string, Result>();
  for (const judge of judges) {
    const alive = judge.mutants.filter(({ id }) => results.get(id)?.verdict.outcome !== "killed");
    (await classifyWith(judge, alive, backend, options)).forEach((verdict, at) => {
      const mutant = alive[at]!;
      const result = results.get(mutant.id) ?? { mutant, judge, verdict, survived: [] };
      if (verdict.outcome === "survived") result.survived.push([judge, verdict]);
      else Object.assign(result, { judge, verdict });
      results.set(mutant.id, result);
    });
  }
  const inOrder = ({ mutant: left }: Result, { mutant: right }: Result) =>
    left.source.shown.localeCompare(right.source.shown, "en") || left.start - right.start;
  return [...results.values()].sort(inOrder);
}
