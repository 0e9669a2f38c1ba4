import type { MutationReport } from "../../src/gates/mutation/schema.js";
import type { Project, Run } from "../support/cli.js";

export const integers = (minimum: number, maximum: number): string =>
  `{ dtype = "int64", minimum = ${minimum}, maximum = ${maximum} }`;

/** A case of two plain functions with one name, in `old` and `new`. */
export const plainCase = (name: string, argument: string, rest = "", ending = ""): string => `
[[cases]]
name = "${name}"
reference.target = "${ending && "./"}old${ending}:${name}"
candidate.target = "${ending && "./"}new${ending}:${name}"
arguments = [${argument}]
${rest}
`;

export async function mutated(project: Project, ...args: string[]): Promise<Run & { report: MutationReport }> {
  const run = await project.run(["mutate", "--json", "mutation.json", ...args]);
  if (run.code === 2 && run.stderr.startsWith("error")) throw new Error(run.output);
  return { ...run, report: project.json("mutation.json") };
}

/** Each mutant by its changed line. */
export const byLine = ({ mutants }: MutationReport) =>
  Object.fromEntries(mutants.map((mutant) => [mutant.diff.after.trim(), mutant]));
