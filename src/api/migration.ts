import { writeWhole } from "../evidence/files.js";
import { checkMigration } from "../gates/migration/check.js";
import { gateDetails, gateVerdict } from "../gates/migration/describe.js";
import { judgeMigration, type MigrationReport } from "../gates/migration/units.js";
import { explainError } from "../report/explain-error.js";
import { discardReport, refuseSharedPaths } from "../report/files.js";
import { lineAsText } from "../report/lines.js";
import { jsonText, withoutCommands } from "../report/plain-text.js";
import { explainResult } from "../report/terminal.js";
import type { MigrationOptions, MigrationResult } from "./models.js";
import { migrationOptionsSchema, readOptions } from "./options.js";

function resultOf({ parity, next_commands, ...report }: MigrationReport, explanation: string): MigrationResult {
  return { ...report, suite: parity, passed: report.status === "passed", explanation };
}

export async function checkManifest(manifest: string, config: string, given: object): Promise<MigrationResult> {
  let options: MigrationOptions = {};
  try {
    const { against, values, json } = (options = readOptions(migrationOptionsSchema, given));
    refuseSharedPaths({ json }, manifest, config);
    if (json) discardReport(json);
    const { report, result } = await checkMigration(manifest, config, { against });
    if (json) writeWhole(json, jsonText(report));
    const lines = [...gateDetails(report).map((line) => lineAsText(line)), gateVerdict(report)];
    const cases = result ? await explainResult(result, { values }) : "";
    return resultOf(report, `${cases}${withoutCommands(lines.join("\n"))}\n`);
  } catch (error) {
    const unjudged = judgeMigration({ version: 1, units: [] }, null);
    return resultOf({ ...unjudged, status: "error" }, explainError(error, options.values));
  }
}
