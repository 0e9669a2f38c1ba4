import type { Status, SuiteResult } from "../campaign/results.js";
import { caseDetails, caseLabel, caseOutcome } from "./describe-case.js";
import { errorLines, findingDetails, findingTitle } from "./describe-finding.js";
import { caseByLane, formatSeconds, lanesOf, suiteDetails, totalsOf, verdictOf } from "./describe-suite.js";
import { lineAsText, type Line } from "./lines.js";
import { withoutCommands } from "./plain-text.js";
import { redact } from "./redact.js";
import type { CaseReport, ErrorReport, FailureReport, Report } from "./schema.js";
import { indent, PLAIN_STYLE, type Style } from "./style.js";
import { textTable } from "./text-table.js";
import { showsValues } from "./visibility.js";

/** The only way for values to reach the terminal: lines to put under a finding's title or an error's message. */
export interface Reveal {
  finding(report: CaseReport, failure: FailureReport): string[];
  error(report: CaseReport, error: ErrorReport): string[];
}

const MARKS = { passed: ["✓", "green"], failed: ["✗", "red"], error: ["!", "yellow"] } as const;

export const marked = (status: Status, text: string, { colors }: Style): string =>
  colors[MARKS[status][1]](`${MARKS[status][0]} ${text}`);

export const styledLines = (lines: readonly Line[], { colors }: Style): string[] =>
  lines.map((line) => lineAsText(line, colors.cyan));

/** `values` are the lines that `witnessLines` gave, if values may be shown. */
export function findingBlock(
  failure: FailureReport,
  unit: CaseReport["input_unit"],
  style: Style,
  values: string[] = [],
): string[] {
  const body = [
    ...(values.length > 0 ? ["", ...values, ""] : []),
    ...styledLines(findingDetails(failure, unit), style),
  ];
  return [style.colors.bold(lineAsText(findingTitle(failure))), ...indent(body)];
}

function caseBlock(report: CaseReport, style: Style, reveal?: Reveal): string[] {
  const { colors } = style;
  const title = marked(report.status, `${colors.bold(caseLabel(report))}: ${caseOutcome(report)}`, style);
  const blocks = [
    ...report.errors.map((error) => [
      ...styledLines(errorLines(error), style),
      ...indent(reveal?.error(report, error) ?? []),
    ]),
    ...report.failures.map((failure) =>
      findingBlock(failure, report.input_unit, style, failure.approved ? [] : reveal?.finding(report, failure)),
    ),
  ];
  return [
    `${title} ${colors.dim(`(${formatSeconds(report.elapsed_seconds)})`)}`,
    ...indent([...styledLines(caseDetails(report), style), ...blocks.flatMap((block) => ["", ...block])]),
    "",
  ];
}

function laneTable(report: Report, style: Style): string[] {
  if (lanesOf(report).length === 0) return [];
  const { lanes, rows } = caseByLane(report);
  const cell = (each?: CaseReport): string => (each ? marked(each.status, caseOutcome(each), style) : "not run");
  const header = ["case", ...lanes].map((name) => style.colors.bold(name ?? ""));
  return [...textTable([header, ...rows.map(([name, reports]) => [name, ...reports.map(cell)])]), ""];
}

export function renderTerminal(report: Report, style = PLAIN_STYLE, reveal?: Reveal): string {
  const hidden = !reveal && report.cases.some(({ status }) => status !== "passed");
  const isSaved = report.cases.some(({ failures, errors }) =>
    [...failures, ...errors].some(({ artifact }) => artifact),
  );
  const remedy = `${isSaved ? "Replay a finding" : "Run this"} on your own machine to see them.`;
  const lines = [
    ...report.cases.flatMap((each) => caseBlock(each, style, reveal)),
    ...laneTable(report, style),
    ...styledLines([...report.errors.flatMap(errorLines), ...suiteDetails(report)], style),
    ...(hidden ? [style.colors.dim(`Values are not shown here. ${remedy}`)] : []),
    `${marked(report.status, style.colors.bold(verdictOf(report)), style)}: ${totalsOf(report)}`,
  ];
  return withoutCommands(`${lines.join("\n")}\n`);
}

/** A run as every door prints it. `values` is the user's own choice, if they made one. */
export async function explainResult(
  result: SuiteResult,
  { values, style = PLAIN_STYLE, report = redact(result) }: { values?: boolean; style?: Style; report?: Report } = {},
): Promise<string> {
  if (!showsValues(values) || result.status === "passed") return renderTerminal(report, style);
  const { revealFrom } = await import("./witness.js");
  return renderTerminal(report, style, revealFrom(result, style));
}
