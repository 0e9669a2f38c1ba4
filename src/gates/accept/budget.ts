import { readFileSync } from "node:fs";
import { stringify } from "smol-toml";
import { isOurSignature } from "../../compare/signature.js";
import { budgetSchema, type Budget } from "../../config/budget.js";
import { readToml } from "../../config/toml.js";
import { nearest, validateToml } from "../../config/validate.js";
import { ParityError } from "../../errors.js";
import { refuseExisting, writeWhole } from "../../evidence/files.js";
import { findingTitle } from "../../report/describe-finding.js";
import { lineAsText } from "../../report/lines.js";
import { readDecidedReport } from "../../report/read.js";
import { sha256 } from "../../sha256.js";
import { TomlEditor } from "./toml-edit.js";

export const readBudget = (path: string): Budget => validateToml(budgetSchema, readToml(path));

/** Lists a report's findings for review, and gives their number. One that was accepted already stays accepted. */
export function initBudget(reportPath: string, path: string, { force = false } = {}): number {
  refuseExisting(path, force);
  const report = readDecidedReport(reportPath);
  const entries = new Map<string, string>();
  for (const { name, failures } of report.cases) {
    for (const failure of failures) {
      const { finding_signature, approved, approval_reason: reason } = failure;
      const entry = { case: name, finding_signature, decision: approved && reason ? "approved" : "review", reason };
      const title = lineAsText(findingTitle(failure));
      entries.set(`${name} ${finding_signature}`, `\n# ${title}\n${stringify({ findings: [entry] }).trim()}\n`);
    }
  }
  if (entries.size === 0) throw new ParityError(`${reportPath} has no findings, so there is nothing to review.`);
  const header = stringify({ version: 1, source_report_sha256: sha256(readFileSync(reportPath)) }).trim();
  writeWhole(path, `${header}\n${[...entries.values()].join("")}`);
  return entries.size;
}

export function approve(path: string, caseName: string, signature: string, reason: string): void {
  if (reason.trim() === "") throw new ParityError("--reason must say why the difference is accepted.");
  if (!isOurSignature(signature) && /^ms\d+:[0-9a-f]{21,}$/.test(signature)) {
    throw new ParityError(
      "Another tool wrote that signature, so it cannot match a finding here. " +
        "Run `parity check --json report.json`, then `parity budget init`, and approve the new signature.",
    );
  }
  const { findings } = readBudget(path);
  const index = findings.findIndex((each) => each.case === caseName && each.finding_signature === signature);
  if (index < 0) {
    const listed = findings.map((each) => `${each.case} ${each.finding_signature}`);
    throw new ParityError(`${path} lists no such finding.${nearest(`${caseName} ${signature}`, listed)}`);
  }
  const editor = new TomlEditor(path);
  editor.set(["findings", index], "decision", "approved");
  editor.set(["findings", index], "reason", reason.trim());
  editor.save();
}
