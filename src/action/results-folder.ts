import { setOutput } from "@actions/core";
import { lstatSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { makeIgnoredFolder, writeWhole } from "../evidence/files.js";
import { gateVerdict } from "../gates/migration/describe.js";
import { renderJunit } from "../report/junit.js";
import { jsonText } from "../report/plain-text.js";
import { markdownOf, type Outcome } from "./outcome.js";

export const REPORT_FILE = "report.json";
const [JUNIT_FILE, MARKDOWN_FILE] = ["junit.xml", "report.md"];

const MUTATION_FILE = "mutation.json";

const filesIn = (folder: string) => [REPORT_FILE, JUNIT_FILE, MARKDOWN_FILE].map((name) => join(folder, name));

/** Also removes a link that stands in a report's place, which would otherwise be written through. */
export function clearReports(folder: string): void {
  for (const path of [...filesIn(folder), join(folder, MUTATION_FILE)])
    if (lstatSync(path, { throwIfNoEntry: false })) rmSync(path);
}

/** Gives the paths that it wrote. */
export function writeReportsTo(folder: string, outcome: Outcome): string[] {
  const { report, migration, mutation } = outcome;
  makeIgnoredFolder(folder, { shared: !basename(folder).startsWith(".parity") });
  clearReports(folder);
  // An uncovered unit is no case's fault, yet the file must not read as green.
  const gate = migration && migration.status !== report.status ? [{ message: gateVerdict(migration) }] : [];
  if (mutation?.reason) gate.push({ message: mutation.reason });
  if (mutation) writeWhole(join(folder, MUTATION_FILE), jsonText(mutation));
  writeWhole(join(folder, REPORT_FILE), jsonText(migration ?? report));
  writeWhole(join(folder, JUNIT_FILE), renderJunit({ ...report, errors: [...report.errors, ...gate] }));
  writeWhole(join(folder, MARKDOWN_FILE), markdownOf(outcome, Infinity));
  setOutput("result-json", join(folder, REPORT_FILE));
  setOutput("junit-xml", join(folder, JUNIT_FILE));
  return [...filesIn(folder), ...(mutation ? [join(folder, MUTATION_FILE)] : [])];
}
