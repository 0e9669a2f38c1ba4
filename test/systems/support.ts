import { stringify } from "smol-toml";
import type { CaseReport } from "../../src/report/schema.js";
import { Project, type Run } from "../support/cli.js";

export type Table = Record<string, unknown>;

export const call = (operation: string, ...args: unknown[]): Table => ({ operation, args });

export const systems = (reference: string, candidate: string, system: Table = {}, rest: Table = {}): Table => ({
  reference: { factory: reference },
  candidate: { factory: candidate },
  system,
  ...rest,
});

/** Only this sequence runs. */
export const given = (reference: string, candidate: string, sequence: Table[], system: Table = {}, rest: Table = {}) =>
  systems(reference, candidate, { sequence, ...system }, { generation: { search: false }, ...rest });

export const functions = (reference: string, candidate: string, rest: Table = {}): Table => ({
  reference: { target: reference },
  candidate: { target: candidate },
  ...rest,
});

export interface Checked extends Run {
  project: Project;
  of: (name: string) => CaseReport;
  /** What the terminal shows of one case. */
  shown: (name: string) => string;
  errorOf: (name: string) => string;
}

/** Runs many cases in one `parity check`. */
export async function checkCases(files: Record<string, string>, cases: Record<string, Table>): Promise<Checked> {
  const config = {
    case_defaults: { generation: { max_examples: 150, max_findings: 1 }, performance: { enabled: false } },
    cases: Object.entries(cases).map(([name, spec]) => ({ name, ...spec })),
  };
  const project = new Project({ ...files, "parity.toml": stringify(config) });
  const run = await project.check();
  const reports = (run.report as { cases: CaseReport[] }).cases;
  if (reports.length === 0) throw new Error(run.output);
  const of = (name: string) => reports.find((each) => each.name === name)!;
  const shown = (name: string) => run.stdout.split(/^(?=[✓✗!] )/m).find((block) => block.startsWith(`${name}:`, 2))!;
  return {
    ...run,
    project,
    of,
    shown,
    errorOf: (name) => (of(name).status === "error" ? of(name).errors[0]!.message : ""),
  };
}
