import { readdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { isFolder, readText } from "../../environments/files.js";
import { makeIgnoredFolder, writeWhole } from "../../evidence/files.js";
import { laneReport } from "../../report/describe-suite.js";
import { discardReport } from "../../report/files.js";
import { jsonText } from "../../report/plain-text.js";
import type { Manifest } from "./manifest.js";
import { shown, type Outcome } from "./outcome.js";
import { judgeMigration, type MigrationReport } from "./units.js";
import { REPORT_DIR, type Workspace } from "./workspace.js";

/** Read as plain text, so that a workspace with a mistake in it still loses its old verdicts. */
const reportFolderOf = (file: string): string =>
  resolve(dirname(file), /^\s*report_dir\s*=\s*(["'])(.*?)\1/m.exec(readText(file) ?? "")?.[2] ?? REPORT_DIR);

/** Removes every lane's report, those of lanes that are gone too. Other files in the folder stay. */
export function discardLaneReports(file: string, folder = reportFolderOf(file)): void {
  for (const name of isFolder(folder) ? readdirSync(folder) : []) {
    const path = join(folder, name);
    if (name.endsWith(".json") && readText(path)?.includes('"manifest_sha256"')) discardReport(path);
  }
}

export function writeLaneReports(
  workspace: Workspace,
  lanes: string[],
  { manifest, report }: { manifest: Manifest; report: MigrationReport },
): Outcome["lanes"] {
  const { parity, unlisted_functions, notes } = report;
  const folder = workspace.at(workspace.report_dir);
  if (workspace.report_dir === REPORT_DIR) makeIgnoredFolder(workspace.at(".parity"));
  return lanes.map((name) => {
    const own = judgeMigration(manifest, parity && laneReport(parity, name), { unlisted_functions, notes });
    writeWhole(join(folder, `${name}.json`), jsonText(own));
    return { name, status: own.status, report: shown(join(folder, `${name}.json`)) };
  });
}
