import { asParityError } from "../errors.js";
import { writeWhole } from "../evidence/files.js";
import { checkMigration, type MigrationResult } from "../gates/migration/check.js";
import { gateDetails, gateVerdict } from "../gates/migration/describe.js";
import { discardLaneReports } from "../gates/migration/lane-reports.js";
import { commandsAfter, migrationCommand, type Outcome } from "../gates/migration/outcome.js";
import { runMigration } from "../gates/migration/run.js";
import { judgeMigration, type MigrationReport } from "../gates/migration/units.js";
import { findWorkspace } from "../gates/migration/workspace.js";
import { discardReport, refuseSharedPaths } from "../report/files.js";
import { lineAsText } from "../report/lines.js";
import { jsonText } from "../report/plain-text.js";
import { errorReport } from "../report/redact.js";
import { styleFor } from "../report/style.js";
import { explainResult } from "../report/terminal.js";
import { commandAfterError, commandsOf, printFailure, printOutcome, type WorkspaceFlags } from "./migration-output.js";
import { withProgress } from "./progress.js";

export interface GateFlags extends WorkspaceFlags {
  manifest: string;
  config: string;
}

/** The cases as `check` shows them, and then the units. */
async function printGate(
  name: string,
  flags: WorkspaceFlags,
  gate: MigrationResult & Pick<Outcome, "lanes">,
  again: string[],
) {
  const { report, result, lanes } = gate;
  if (result && flags.json !== true) {
    const style = styleFor(process.stdout);
    process.stdout.write(`${await explainResult(result, { values: flags.values, style, report: report.parity! })}\n`);
  }
  const errors =
    flags.json === true
      ? report.parity?.cases.flatMap((each) => each.errors.map(({ message }) => `Case ${each.name}: ${message}`))
      : [];
  printOutcome(name, flags, {
    status: report.status,
    summary: gateVerdict(report),
    issues: [...gateDetails(report).map((line) => lineAsText(line)), ...new Set(errors)],
    files: lanes?.map((lane) => lane.report) ?? (typeof flags.json === "string" ? [flags.json] : []),
    lanes,
    next: commandsAfter(report, again),
  });
}

/** `parity migration run` */
export async function runWorkspace(flags: WorkspaceFlags): Promise<void> {
  const file = findWorkspace(flags.workspace);
  try {
    discardLaneReports(file);
    const gate = await withProgress((progress) =>
      runMigration(file, { ...progress, refreshLocks: flags.refreshLocks }),
    );
    await printGate("run", flags, gate, migrationCommand("run", file));
  } catch (error) {
    printFailure("run", flags, error, commandAfterError("run", file));
  }
}

/** `parity migration check` */
export async function runManifest(flags: GateFlags): Promise<void> {
  const { manifest, config, refreshLocks } = flags;
  const path = typeof flags.json === "string" ? flags.json : undefined;
  refuseSharedPaths({ json: path }, manifest, config);
  const again = ["parity", "migration", "check", `--manifest=${manifest}`, `--config=${config}`];
  const write = (report: MigrationReport) =>
    path && writeWhole(path, jsonText({ ...report, next_commands: commandsOf(commandsAfter(report, again)) }));
  if (path) discardReport(path);
  try {
    const gate = await withProgress((progress) => checkMigration(manifest, config, { ...progress, refreshLocks }));
    write(gate.report);
    await printGate("check", flags, gate, again);
  } catch (error) {
    write(judgeMigration({ version: 1, units: [] }, errorReport(asParityError(error), config)));
    printFailure("check", flags, error, again);
  }
}
