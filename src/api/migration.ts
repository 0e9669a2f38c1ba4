import { asParityError } from "../errors.js";
import { writeWhole } from "../evidence/files.js";
import { checkMigration } from "../gates/migration/check.js";
import { gateDetails, gateVerdict } from "../gates/migration/describe.js";
import { judgeMigration, type MigrationReport } from "../gates/migration/units.js";
import { explainError } from "../report/explain-error.js";
import { discardReport, refuseSharedPaths } from "../report/files.js";
import { lineAsText } from "../report/lines.js";
import { jsonText, withoutCommands } from "../report/plain-text.js";
import { errorReport } from "../report/redact.js";
import { explainResult } from "../report/terminal.js";
import type { MigrationOptions, MigrationResult } from "./models.js";
import { migrationOptionsSchema, readOptions } from "./options.js";

interface Judged {
  report: MigrationReport;
  explanation: string;
}

function resultOf({ report: { parity, next_commands, ...report }, explanation }: Judged): MigrationResult {
  return { ...report, suite: parity, passed: report.status === "passed", explanation };
}

const refusal = (error: unknown, config: string, values?: boolean): Judged => ({
  report: judgeMigration({ version: 1, units: [] }, errorReport(asParityError(error), config)),
  explanation: explainError(error, values),
});

async function judge(manifest: string, config: string, { against, values }: MigrationOptions): Promise<Judged> {
  try {
    const { report, result } = await checkMigration(manifest, config, { against });
    const lines = [...gateDetails(report).map((line) => lineAsText(line)), gateVerdict(report)];
    const cases = result ? await explainResult(result, { values }) : "";
    return { report, explanation: `${cases}${withoutCommands(lines.join("\n"))}\n` };
  } catch (error) {
    return refusal(error, config, values);
  }
}

export async function checkManifest(manifest: string, config: string, given: object): Promise<MigrationResult> {
  try {
    const options = readOptions(migrationOptionsSchema, given);
    const { json } = options;
    refuseSharedPaths({ json }, manifest, config);
    if (json) discardReport(json);
    const judged = await judge(manifest, config, options);
    if (json) writeWhole(json, jsonText(judged.report));
    return resultOf(judged);
  } catch (error) {
    return resultOf(refusal(error, config));
  }
}
