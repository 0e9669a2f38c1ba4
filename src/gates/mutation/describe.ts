import { relative, resolve } from "node:path";
import { PLAIN_STYLE } from "../../report/style.js";
import { inputLines } from "../../report/witness.js";
import { FALLBACK, fellBack } from "./backends/backend.js";
import type { Result } from "./classify.js";
import type { Mutant } from "./mutants.js";
import type { KillerReport, MutantReport } from "./schema.js";

export function describeMutant(
  { id, source, line, column, before, after }: Mutant,
  root: string,
  base = process.cwd(),
): Pick<MutantReport, "id" | "location" | "diff"> {
  return {
    id,
    location: { file: relative(base, resolve(root, source.shown)), line, column },
    diff: { before, after },
  };
}

/** A test's parameters may be data, so without `values` only its name is given. */
export function describeKillers({ verdict, judge }: Result, values = false): KillerReport[] {
  if (verdict.outcome !== "killed") return [];
  const { kind, test, input, position } = verdict.killer;
  return [
    {
      kind,
      case: judge.case ?? undefined,
      lane: judge.lane ?? undefined,
      test: values ? test : test?.replace(/(::[^[]*)\[[^]*/, "$1"),
      input: input && {
        position,
        source: input.source,
        lines: values ? inputLines(input, judge.context.binding, PLAIN_STYLE) : undefined,
      },
    },
  ];
}

export function countFallbacks(results: readonly Result[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const { swap } of results.map(({ verdict }) => verdict).filter(fellBack)) {
    const reason = swap.slice(FALLBACK.length);
    counts[reason] = (counts[reason] ?? 0) + 1;
  }
  return counts;
}

export async function timed<T>(work: () => Promise<T>): Promise<[T, seconds: number]> {
  const started = performance.now();
  return [await work(), (performance.now() - started) / 1000];
}
