import { sumOf } from "../../lists.js";
import { plural } from "../../values/format.js";
import { fellBack, type Backend } from "./backends/backend.js";
import { fresh } from "./backends/fresh.js";
import { classify, type ClassifyOptions, type Result } from "./classify.js";
import { countFallbacks, describeKillers, describeMutant, timed } from "./describe.js";
import type { ParityReport } from "./schema.js";
import type { Subject } from "./subjects.js";

export interface ParityOptions extends ClassifyOptions {
  /** Put the inputs that killed a disputed mutant into the report. */
  values?: boolean;
}

export interface Classifications {
  root: string;
  reference: Result[];
  candidate: Result[];
}

function verdictOn(
  mismatches: number,
  compared: number,
  swapped: number,
  name: string,
): Pick<ParityReport, "status" | "reason"> {
  if (mismatches > 0)
    return { status: "failed", reason: `${name} and fresh disagree on ${plural(mismatches, "mutant")}.` };
  if (compared === 0)
    return { status: "error", reason: "No mutant was classified by both backends, so nothing was compared." };
  if (swapped === 0) return { status: "error", reason: `Every mutant fell back to fresh, so ${name} was not tested.` };
  return { status: "passed" };
}

export function compareClassifications(all: readonly Classifications[], name: string, values = false) {
  const pairs = all.flatMap(({ root, reference, candidate }) => {
    const twins = new Map(candidate.map((result) => [result.mutant.id, result]));
    return reference
      .filter(({ mutant }) => twins.has(mutant.id))
      .map((truth) => ({ root, truth, fast: twins.get(truth.mutant.id)! }));
  });
  const compared = pairs.filter(
    ({ truth, fast }) => truth.verdict.outcome !== "error" && fast.verdict.outcome !== "error",
  );
  const swapped = compared.filter(({ fast }) => !fellBack(fast.verdict)).length;
  const mismatches = compared
    .filter(({ truth, fast }) => truth.verdict.outcome !== fast.verdict.outcome)
    .map(({ root, truth, fast }) => ({
      ...describeMutant(truth.mutant, root),
      reference_outcome: truth.verdict.outcome,
      candidate_outcome: fast.verdict.outcome,
      candidate_swap: fast.verdict.swap,
      reference_killed_by: describeKillers(truth, values),
      candidate_killed_by: describeKillers(fast, values),
    }));
  const made = sumOf(all, ({ reference, candidate }) => reference.length + candidate.length);
  return {
    ...verdictOn(mismatches.length, compared.length, swapped, name),
    compared: compared.length,
    swapped,
    killed: compared.filter(({ truth }) => truth.verdict.outcome === "killed").length,
    excluded: { errors: pairs.length - compared.length, one_backend_only: made - 2 * pairs.length },
    fallbacks: countFallbacks(compared.map(({ fast }) => fast)),
    mismatches,
  };
}

/** Holds a fast backend to `fresh`, on one subject after another. */
export async function mutateParity(
  subjects: AsyncIterable<Subject> | Iterable<Subject>,
  backend: Backend,
  options: ParityOptions = {},
): Promise<ParityReport> {
  const [all, notes]: [Classifications[], string[]] = [[], []];
  const times = { reference_seconds: 0, candidate_seconds: 0 };
  for await (const { root, judges, notes: own } of subjects) {
    const [reference, slow] = await timed(() => classify(judges, fresh, options));
    const [candidate, quick] = await timed(() => classify(judges, backend, options));
    all.push({ root, reference, candidate });
    notes.push(...own);
    times.reference_seconds += slow;
    times.candidate_seconds += quick;
  }
  const names = { reference: fresh.name, candidate: backend.name };
  return { schema_version: 1, ...names, notes, ...times, ...compareClassifications(all, backend.name, options.values) };
}
