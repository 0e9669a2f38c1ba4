import { exitCodeOf } from "../campaign/results.js";
import { asParityError } from "../errors.js";
import { writeWhole } from "../evidence/files.js";
import { readFinding } from "../evidence/find.js";
import { failedReplay, OUTCOME_WORDS, replayReport } from "../gates/replay/describe.js";
import type { Verification } from "../gates/replay/documents.js";
import { replay, type ReplayOptions } from "../gates/replay/replay.js";
import { VERIFIED, verifyReport, type VerifyOptions } from "../gates/replay/verify-report.js";
import { caseLabel } from "../report/describe-case.js";
import { findingTitle, otherMismatches } from "../report/describe-finding.js";
import { discardReport, refuseSharedPaths } from "../report/files.js";
import { jsonText, plainLines, plainText } from "../report/plain-text.js";
import { indent, styleFor } from "../report/style.js";
import { marked, styledLines } from "../report/terminal.js";
import { showsValues } from "../report/visibility.js";
import { witnessLines } from "../report/witness.js";
import { plural } from "../values/format.js";
import { printJson, printRendered } from "./output.js";
import { withProgress } from "./progress.js";

export type ReplayFlags = ReplayOptions & { case?: string; json?: boolean; values?: boolean };
export type VerifyFlags = VerifyOptions & { json?: string };

async function replayAndPrint(finding: string, flags: ReplayFlags): Promise<void> {
  const evidence = readFinding(finding, flags);
  const replayed = await withProgress(({ onSetup }) => replay(evidence, { ...flags, onSetup }));
  const report = replayReport(evidence, replayed);
  process.exitCode = exitCodeOf(report.status);
  if (flags.json) return printJson(report);
  const [style, spec] = [styleFor(process.stdout), evidence.suite.cases[0]!];
  const differences = report.mismatches.length > 0 ? [findingTitle(report), ...otherMismatches(report)] : [];
  const label = style.colors.bold(caseLabel({ name: spec.name, lane: evidence.lane }));
  printRendered([
    marked(report.status, `${label}: ${OUTCOME_WORDS[report.outcome]}`, style),
    ...indent([
      ...styledLines([...report.runtime_changes.map((change) => [change]), ...differences], style),
      ...(showsValues(flags.values) ? ["", ...witnessLines(replayed, { spec, binding: evidence.binding }, style)] : []),
    ]),
  ]);
}

export async function runReplay(finding: string, flags: ReplayFlags): Promise<void> {
  try {
    await replayAndPrint(finding, flags);
  } catch (error) {
    if (flags.json) printJson(failedReplay(finding, error));
    throw error;
  }
}

export async function runVerify(report: string, flags: VerifyFlags): Promise<void> {
  const { json } = flags;
  refuseSharedPaths({ json }, report);
  if (json) discardReport(json);
  const save = (document: Verification): void => (json ? writeWhole(json, jsonText(document)) : undefined);
  const verification = await withProgress(({ onSetup }) => verifyReport(report, { ...flags, onSetup })).catch(
    (error: unknown) => {
      save({ schema_version: 1, status: "error", error: asParityError(error).message, findings: [] });
      throw error;
    },
  );
  const [style, { findings, status }] = [styleFor(process.stdout), verification];
  const lines = findings.flatMap(({ case: name = "", lane = null, finding_signature, outcome, error }) => [
    marked(
      VERIFIED[outcome],
      plainText(`${caseLabel({ name, lane })} ${finding_signature}: ${OUTCOME_WORDS[outcome]}`),
      style,
    ),
    ...indent(error ? plainLines(error) : []),
  ]);
  const reproduced = findings.filter(({ outcome }) => outcome === "reproduced").length;
  printRendered([...lines, `${reproduced} of ${plural(findings.length, "finding")} reproduced.`]);
  save(verification);
  process.exitCode = exitCodeOf(status);
}
