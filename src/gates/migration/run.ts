import type { RunOptions } from "../../campaign/options.js";
import { ParityError } from "../../errors.js";
import { checkMigration, type MigrationResult } from "./check.js";
import { discardLaneReports, writeLaneReports } from "./lane-reports.js";
import type { Outcome } from "./outcome.js";
import { unreviewedIn } from "./validate.js";
import { readWorkspace, suiteIn } from "./workspace.js";

/** The whole gate in every lane of a workspace, with one report for each. */
export async function runMigration(
  file: string,
  options: RunOptions,
): Promise<MigrationResult & Pick<Outcome, "lanes">> {
  const workspace = readWorkspace(file);
  discardLaneReports(file, workspace.at(workspace.report_dir));
  const unreviewed = unreviewedIn(workspace);
  if (unreviewed.length > 0) throw new ParityError(unreviewed.join("\n"));
  const suite = suiteIn(workspace);
  const checked = await checkMigration(workspace.at(workspace.manifest), suite, options);
  const lanes = suite.lanes!.map(({ name }) => name);
  return { ...checked, lanes: writeLaneReports(workspace, lanes, checked) };
}
