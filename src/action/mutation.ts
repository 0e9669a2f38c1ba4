import type { RunOptions } from "../campaign/options.js";
import type { Suite } from "../config/suite.js";
import type { MutationReport } from "../gates/mutation/schema.js";
import { survivorLine, survivorsOf } from "../gates/mutation/wording.js";
import { lineAsText } from "../report/lines.js";
import type { Placing } from "./annotations.js";
import type { Annotation } from "./github/check-run.js";
import type { Inputs } from "./inputs.js";

/** A time budget is for the search. Each survivor would be given all of its inputs again. */
export async function mutateSuite(
  suite: Suite,
  options: RunOptions,
  inputs: Inputs,
  base: string,
): Promise<MutationReport> {
  const [{ subjectOfSuite }, { mutate }, { backendNamed }] = await Promise.all([
    import("../gates/mutation/subjects.js"),
    import("../gates/mutation/mutate.js"),
    import("../gates/mutation/classify.js"),
  ]);
  const subject = await subjectOfSuite(suite, { ...options, timeBudgetSeconds: undefined });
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
