import type { Status } from "../campaign/results.js";
import { caseDetails, caseLabel, caseOutcome } from "./describe-case.js";
import { errorLines, findingDetails, findingTitle } from "./describe-finding.js";
import { caseByLane, suiteDetails, totalsOf, verdictOf, worstFirst } from "./describe-suite.js";
import type { Line } from "./lines.js";
import { markdownCode, markdownLine, markdownTable, markdownText } from "./markdown-text.js";
import type { CaseReport, FailureReport, Report } from "./schema.js";

const MARKS: Record<Status, string> = { passed: "✅", failed: "❌", error: "⚠️" };

/** Markdown to put under a finding. */
export type FindingExtra = (report: CaseReport, failure: FailureReport) => string | undefined;

const bullets = (lines: Line[]): string => lines.map((line) => `- ${markdownLine(line)}`).join("\n");
const quoted = (lines: Line[]): string => lines.map((line) => `> ${markdownLine(line)}`).join("\n>\n");

function overview(report: Report): string {
  const { lanes, rows } = caseByLane(report);
  const cell = (each?: CaseReport): string => (each ? `${MARKS[each.status]} ${caseOutcome(each)}` : "not run");
  return markdownTable([
    ["Case", ...lanes.map((lane) => (lane === null ? "Result" : markdownCode(lane)))],
    ...rows.map(([name, reports]) => [markdownCode(name), ...reports.map(cell)]),
  ]);
}

function caseBlocks(report: CaseReport, extra?: FindingExtra): string[] {
  return [
    `### ${MARKS[report.status]} ${markdownCode(caseLabel(report))}: ${caseOutcome(report)}`,
    ...report.errors.map((error) => quoted(errorLines(error))),
    bullets(caseDetails(report)),
    ...report.failures.map((failure) =>
      [
        `#### ${markdownLine(findingTitle(failure))}`,
        bullets(findingDetails(failure, report.input_unit)),
        extra?.(report, failure),
      ]
        .filter(Boolean)
        .join("\n\n"),
    ),
  ];
}

/** The report in blocks, the most important first. It can be cut after any of them. */
function blocksOf(report: Report, extra?: FindingExtra): string[] {
  const cases = worstFirst(report);
  return [
    `## ${MARKS[report.status]} Parity: ${verdictOf(report).toLowerCase()}\n\n${markdownText(totalsOf(report))}.`,
    ...report.errors.map((error) => quoted(errorLines(error))),
    bullets(suiteDetails(report)),
    ...(cases.length > 0 ? [overview(report)] : []),
    ...cases.flatMap((each) => caseBlocks(each, extra)),
  ].filter(Boolean);
}

export interface MarkdownOptions {
  /** Whole blocks are left off the end to fit, and a line says so. */
  maxBytes?: number;
  extra?: FindingExtra;
}

const CUT = "_The rest is cut to fit. The JSON report holds all of it._";

export function renderMarkdown(report: Report, { maxBytes = Infinity, extra }: MarkdownOptions = {}): string {
  const blocks = blocksOf(report, extra);
  const whole = `${blocks.join("\n\n")}\n`;
  if (Buffer.byteLength(whole) <= maxBytes) return whole;
  let room = maxBytes - CUT.length - 1;
  const fitting = blocks.filter((block) => (room -= Buffer.byteLength(block) + 2) >= 0);
  return `${[...fitting, CUT].join("\n\n")}\n`;
}
