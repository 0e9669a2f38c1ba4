import { Project } from "../support/cli.js";

/** One `[[cases]]` entry. Timing is off, since no test here is about it. */
export const caseOf = (name: string, reference: string, candidate: string, rest: string): string => `
[[cases]]
name = "${name}"
reference.target = "${reference}"
candidate.target = "${candidate}"
performance.enabled = false
${rest}
`;

/** Runs a config, and gives its cases' reports by name. */
export async function checkCases(files: Record<string, string>, args: string[] = []) {
  const project = new Project(files);
  const run = await project.check(args);
  const cases: Record<string, any> = Object.fromEntries(run.report.cases.map((each: any) => [each.name, each]));
  return { ...run, project, cases };
}

export const needsOf = ({ needs }: any): string[] =>
  needs.map(({ subject, trait }: any) => `${subject} ${trait}`.trim());
