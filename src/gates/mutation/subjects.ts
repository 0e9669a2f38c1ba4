import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import type { RunOptions } from "../../campaign/options.js";
import type { CaseResult } from "../../campaign/results.js";
import type { Suite } from "../../config/suite.js";
import { prepareLanes } from "../../environments/lanes.js";
import { ParityError } from "../../errors.js";
import { WorkerPool } from "../../targets/worker/pool.js";
import { plural } from "../../values/format.js";
import { tryFresh } from "./backends/fresh.js";
import { CaseJudge } from "./judges/case-judge.js";
import type { Judge } from "./judges/judge.js";
import { record } from "./judges/record.js";
import { languageOf, scopeOf, type Library } from "./judges/scope.js";
import { TestJudge, type TestedSource } from "./judges/test-judge.js";

/** What is to be mutated, once it has passed unmutated. */
export interface Subject {
  /** The folder that its files are named from. */
  root: string;
  judges: Judge[];
  notes: string[];
}

function refuseUnlessPassed({ spec, status, errors, findings }: CaseResult): void {
  if (status === "passed") return;
  const cause = errors[0]
    ? `could not be judged. ${errors[0].message}`
    : `has ${plural(findings.length, "finding")}. Run \`parity check\` to see why.`;
  throw new ParityError(
    `The candidate must pass before it is mutated, and the case ${spec.name} ${cause}`,
    errors[0]?.detail,
  );
}

/** If the candidate as it is would be killed, so would every mutant, and the score would mean nothing. */
async function refuseUnlessSurvives(judge: Judge): Promise<void> {
  const [mutant] = judge.mutants;
  const verdict =
    mutant && (await tryFresh(judge, { ...mutant, start: 0, end: 0, text: "" }).finally(() => judge.rest()));
  if (!verdict || verdict.outcome === "survived") return;
  const cause =
    verdict.outcome === "error"
      ? verdict.message
      : `It may depend on the order of its calls, or on the time (${verdict.killer.kind}).`;
  throw new ParityError(`The unmutated candidate of the case ${judge.case} does not pass a second time. ${cause}`);
}

export async function subjectOfSuite(suite: Suite, given: RunOptions = {}): Promise<Subject> {
  const notes = suite.cases
    .filter((spec) => !languageOf(spec))
    .map(({ name }) => `The candidate of ${name} is a command, which cannot be mutated.`);
  const cases = suite.cases
    .filter(languageOf)
    .map((spec) => ({ ...spec, performance: { ...spec.performance, enabled: false } }));
  const lanes = await prepareLanes(suite, given);
  const width = suite.jobs ?? Math.ceil(availableParallelism() / 2);
  const [limit, pool] = [pLimit(width), new WorkerPool(2 * width + 2)];
  const options = { ...given, pool, keepEvidence: false };
  const jobs = lanes.flatMap((lane) => cases.map((spec, position) => ({ suite, spec, lane, position, options })));
  const recordings = await Promise.all(jobs.map((job) => limit(record, job))).finally(() => pool.close());
  recordings.forEach(({ result }) => refuseUnlessPassed(result));
  const library: Library = new Map();
  const judges: Judge[] = [];
  for (const recording of recordings) {
    const { mutants, withEffects } = await scopeOf(recording, library);
    if (mutants.length === 0)
      notes.push(`The candidate of ${recording.job.spec.name} has no code of the project's that can be mutated.`);
    judges.push(new CaseJudge(recording, mutants, withEffects));
  }
  const checks = pLimit(2 * width);
  await Promise.all(judges.map((judge) => checks(refuseUnlessSurvives, judge)));
  return { root: suite.root, judges, notes };
}

export async function subjectOfTests(request: TestedSource): Promise<Subject> {
  return { root: request.root, judges: [await TestJudge.prepare(request)], notes: [] };
}
