import type { RunOptions } from "../campaign/options.js";
import type { Suite } from "../config/suite.js";
import type { MutationReport } from "../gates/mutation/schema.js";
import { survivorLine, survivorsOf } from "../gates/mutation/wording.js";
import { lineAsText } from "../report/lines.js";
import type { Report } from "../report/schema.js";
import type { Placing } from "./annotations.js";
import type { Annotation } from "./github/check-run.js";
import type { Inputs } from "./inputs.js";
import { print } from "./log.js";

/** A case that passed only by its baseline still differs, so it would kill every mutant. It is left out. */
export async function mutateSuite(
  suite: Suite,
  checked: Report,
  options: RunOptions,
  inputs: Inputs,
  base: string,
): Promise<MutationReport | undefined> {
  const differing = new Set(
    checked.cases.flatMap(({ name, failures }) => (failures.some(({ approved }) => !approved) ? name : [])),
  );
  const cases = suite.cases.filter(({ name }) => !differing.has(name));
  for (const name of differing) print(`The case ${name} has a known finding, so it is not mutated.`);
  if (differing.size > 0 && cases.length === 0 && inputs["min-score"] === undefined) return undefined;
  const [{ subjectOfSuite }, { mutate }, { backendNamed }] = await Promise.all([
    import("../gates/mutation/subjects.js"),
    import("../gates/mutation/mutate.js"),
    import("../gates/mutation/classify.js"),
  ]);
  // A time budget is for the search. Each survivor would be given all of its inputs again.
  const subject = await subjectOfSuite({ ...suite, cases }, { ...options, timeBudgetSeconds: undefined });
  return mutate(subject, backendNamed(inputs.mutate!), { minScore: inputs["min-score"], base });
}

/** A survivor on a line that the change has not touched is no news to its reviewer. */
export const survivorAnnotations = (report: MutationReport | undefined, placing: Placing): Annotation[] =>
  (report ? survivorsOf(report) : [])
    .filter(({ location }) => placing.isChanged(location))
    .map((mutant) => ({
      level: "warning",
      title: `A mutant survived (${mutant.operator})`,
      message: lineAsText(survivorLine(mutant)),
      location: placing.onHead(mutant.location),
    }));
