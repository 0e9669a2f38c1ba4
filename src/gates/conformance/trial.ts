import { foldName } from "../../compare/columns.js";
import { compareOutcomes } from "../../compare/observations.js";
import type { CaseSpec } from "../../config/case.js";
import type { SideName } from "../../config/side.js";
import type { Script } from "../../targets/sql/scripts.js";
import { plural } from "../../values/format.js";
import type { Frame } from "../../values/frame.js";
import type { Input } from "../../values/input.js";
import type { Observation } from "../../values/observation.js";
import { isFrame } from "../../values/value.js";
import { readbackProblem, type Readback } from "./readback.js";

/** A promise that an adapter broke. Only `detail` may hold data. */
export interface Breach {
  promise: "load" | "shape" | "rerun";
  message: string;
  detail?: string;
}

/** One case's query. Every call for one input reaches the same loaded adapter. */
export interface Subject {
  spec: CaseSpec;
  side: SideName;
  run(input: Input, script?: Script): Promise<Observation>;
}

type Problem = Omit<Breach, "promise">;

function rowsOrProblem(observation: Observation, what: string): Frame | Problem {
  if (observation.outcome === "raised") {
    return { message: `${what} raised ${observation.exception.type}`, detail: observation.exception.message };
  }
  const { value } = observation;
  return isFrame(value) && value.form === "frame"
    ? value
    : { message: `${what} gave neither a frame nor a list of rows with named columns` };
}

async function tableProblems(subject: Subject, readbacks: Readback[], input: Input): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const readback of readbacks) {
    const found = rowsOrProblem(await subject.run(input, readback.script), `reading "${readback.table}" back`);
    const problem = "kind" in found && readbackProblem(readback.expected(input.values), found, subject.spec.comparison);
    if (problem) problems.push({ message: `"${readback.table}" ${problem}` });
    if (!("kind" in found)) problems.push(found);
  }
  return problems;
}

function shapeProblem({ spec, side }: Subject, observation: Observation): Problem | undefined {
  const [query, { row_keys, rename }] = [spec[side].sql!, spec.comparison];
  const result = rowsOrProblem(observation, query);
  if (!("kind" in result)) return result;
  const least = spec.dataset?.expect_rows ?? 0;
  if (result.rows < least)
    return { message: `${query} gave ${plural(result.rows, "row")}, and expect_rows is ${least}` };
  const fold = (name: string): string => foldName(name, spec.comparison);
  const renamed = new Map(side === "candidate" ? Object.entries(rename) : []);
  const columns = result.columns.map(({ name }) => fold(renamed.get(name) ?? name));
  const absent = result.headless ? undefined : row_keys.find((key) => !columns.includes(fold(key)));
  return absent === undefined ? undefined : { message: `${query} gave no column "${absent}", which is a row key` };
}

/** Loads one input, reads it back, runs every query twice, and reads it back again. */
export async function tryAdapter(subjects: Subject[], readbacks: Readback[], input: Input): Promise<Breach[]> {
  const loaded = await tableProblems(subjects[0]!, readbacks, input);
  const breaches = loaded.map((problem): Breach => ({ promise: "load", ...problem }));
  for (const subject of subjects) {
    const { spec, side } = subject;
    const first = await subject.run(input);
    const problem = shapeProblem(subject, first);
    if (problem) breaches.push({ promise: "shape", ...problem });
    else if (
      compareOutcomes(first, await subject.run(input), { ...spec.comparison, ...repeatPolicy(subject) }).length > 0
    ) {
      breaches.push({ promise: "rerun", message: `${spec[side].sql} gave another result the second time` });
    }
  }
  for (const { message, detail } of loaded.length > 0 ? [] : await tableProblems(subjects[0]!, readbacks, input)) {
    breaches.push({ promise: "rerun", message: `after the queries had run, ${message}`, detail });
  }
  return breaches;
}

/** Both results have the side's own names, which the case's row keys may not be. */
const repeatPolicy = ({ spec: { comparison } }: Subject) =>
  ({ rename: {}, row_keys: [], row_order: comparison.row_order === "strict" ? "strict" : "ignore" }) satisfies Partial<
    CaseSpec["comparison"]
  >;
