import { existsSync } from "node:fs";
import type { RunOptions } from "../campaign/options.js";
import { exitCodeOf } from "../campaign/results.js";
import { asParityError } from "../errors.js";
import { migrationCommand, type Outcome, type OutcomeDocument } from "../gates/migration/outcome.js";
import { findWorkspace } from "../gates/migration/workspace.js";
import { shellWord } from "../report/plain-text.js";
import { print, printJson } from "./output.js";
import { withProgress } from "./progress.js";

export interface WorkspaceFlags {
  workspace?: string;
  json?: boolean | string;
  refreshLocks?: boolean;
  values?: boolean;
}

export const commandsOf = (next: string[][]): OutcomeDocument["next_commands"] => next.map((argv) => ({ argv }));

const asTyped = (argv: string[]): string =>
  argv.map((word) => word.replace(/(?<=^--[a-z]+=).+|^[^-].*/s, shellWord)).join(" ");

export function printOutcome(name: string, { json }: WorkspaceFlags, outcome: Outcome): void {
  const { status, summary, issues = [], files = [], lanes, next } = outcome;
  if (json === true) {
    const details = { issues: issues.map((message) => ({ message })), files, lanes, next_commands: commandsOf(next) };
    printJson({
      schema_version: 1,
      command: `migration.${name}`,
      status,
      summary,
      ...details,
    } satisfies OutcomeDocument);
  } else {
    const laneLines = (lanes ?? []).map((lane) => `Lane ${lane.name}: ${lane.status}, ${lane.report}`);
    print(
      [
        `${summary}.`,
        ...[...laneLines, ...issues].map((line) => `  ${line}`),
        ...next.map((argv) => `Next: ${asTyped(argv)}`),
      ].join("\n"),
    );
  }
  process.exitCode = exitCodeOf(status);
}

/** With `--json` an error is an answer like any other, so that a caller always has one document to read. */
export function printFailure(name: string, flags: WorkspaceFlags, error: unknown, next: string[]): void {
  if (flags.json !== true) throw error;
  const issues = [asParityError(error).message];
  printOutcome(name, flags, { status: "error", summary: `migration ${name} could not finish`, issues, next: [next] });
}

/** After an error: a missing workspace has to be made, and any other has to be mended and checked. */
export const commandAfterError = (name: string, file: string): string[] =>
  !existsSync(file)
    ? ["parity", "migration", "init", "--help"]
    : migrationCommand(["setup", "run"].includes(name) ? name : "validate", file);

/** Does a command's work on the workspace, prints what came of it and sets the exit status. */
export async function answer(
  name: string,
  flags: WorkspaceFlags,
  work: (file: string, options: RunOptions) => Promise<Outcome> | Outcome,
): Promise<void> {
  const file = findWorkspace(flags.workspace);
  try {
    const outcome = await withProgress(async (progress) =>
      work(file, { ...progress, refreshLocks: flags.refreshLocks }),
    );
    printOutcome(name, flags, outcome);
  } catch (error) {
    printFailure(name, flags, error, commandAfterError(name, file));
  }
}
