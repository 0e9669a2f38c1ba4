import { resolve } from "node:path";
import type { SavedEvidence } from "../evidence/artifact.js";
import { readFinding } from "../evidence/find.js";
import type { ExportOptions } from "../gates/export/export.js";
import { caseLabel } from "../report/describe-case.js";
import { plainLines, shellWord } from "../report/plain-text.js";
import { inputUnitOf, redactFinding } from "../report/redact.js";
import { indent, styleFor, type Style } from "../report/style.js";
import { findingBlock, marked } from "../report/terminal.js";
import { showsValues } from "../report/visibility.js";
import { inputLines, witnessLines } from "../report/witness.js";
import { isLive } from "../targets/live.js";
import { print, printRendered } from "./output.js";

interface FindingFlags {
  config?: string;
  case?: string;
}

export type ShowFlags = FindingFlags & { values?: boolean };
export type ExportFlags = FindingFlags & ExportOptions;

function savedLines(evidence: SavedEvidence, values: boolean, style: Style): string[] {
  const { suite, input, binding, finding, error = "", folder } = evidence;
  const spec = suite.cases[0]!;
  if (!finding) return [...plainLines(error), ...(values ? ["", ...inputLines(input, binding, style)] : [])];
  const trial = { ...finding, input };
  const whole = { ...trial, original: trial, artifact: resolve(folder) };
  const failure = { ...redactFinding(whole, { root: suite.root, base: process.cwd() }), live: isLive(spec) };
  return findingBlock(failure, inputUnitOf(spec), style, values ? witnessLines(trial, { spec, binding }, style) : []);
}

/** It judges nothing, so its exit status is 0. */
export function runShow(finding: string, flags: ShowFlags): void {
  const [evidence, style, values] = [readFinding(finding, flags), styleFor(process.stdout), showsValues(flags.values)];
  const label = style.colors.bold(caseLabel({ name: evidence.suite.cases[0]!.name, lane: evidence.lane }));
  printRendered([
    marked(evidence.finding ? "failed" : "error", `${label}, as it was saved`, style),
    ...indent(savedLines(evidence, values, style)),
    ...(values ? [] : [style.colors.dim("Values are not shown here. Pass --values to see them.")]),
  ]);
}

export async function runExport(finding: string, flags: ExportFlags): Promise<void> {
  const { exportFinding } = await import("../gates/export/export.js");
  const { file, runner, isPrivate } = await exportFinding(readFinding(finding, flags), flags);
  print(`Wrote ${file}. It fails until the candidate is mended: ${runner} ${shellWord(file)}`);
  if (isPrivate) print("Its values came from your own data. Read them before you commit the file.");
}
