import XmlBuilder from "fast-xml-builder";
import type { PackVerdict } from "../campaign/packs.js";
import { caseDetails, caseOutcome } from "./describe-case.js";
import { errorLines, findingDetails, findingTitle } from "./describe-finding.js";
import { lineAsText, type Line } from "./lines.js";
import { describePack, packVerdicts } from "./packs.js";
import type { CaseReport, ErrorReport, Report } from "./schema.js";

const asText = (lines: Line[]): string => lines.map((line) => lineAsText(line)).join("\n");

const problem = (type: string, lines: Line[]) => ({
  "@type": type,
  "@message": asText(lines.slice(0, 1)),
  "#text": asText(lines),
});

function testCase(report: CaseReport): object {
  const findings = (approved: boolean): Line[] =>
    report.failures
      .filter((failure) => failure.approved === approved)
      .flatMap((failure) => [findingTitle(failure), ...findingDetails(failure, report.input_unit), []]);
  const trouble = [...report.errors.flatMap(errorLines), ...findings(false)];
  const lines = trouble.length > 0 ? trouble : [[caseOutcome(report)], ...caseDetails(report)];
  const location = report.failures[0]?.location ?? report.sides?.candidate.location;
  return {
    "@classname": report.lane === null ? "parity" : `parity.${report.lane}`,
    "@name": report.name,
    "@time": report.elapsed_seconds.toFixed(3),
    ...(location && { "@file": asText([[location.file]]), "@line": location.line }),
    ...(report.status === "failed" && { failure: problem("difference", lines) }),
    ...(report.status === "error" && { error: problem("could not tell", lines) }),
    "system-out": asText([...caseDetails(report), ...findings(true)]),
  };
}

/** Trouble outside any case is a test of its own, or the file would read as green. */
const runError = (error: ErrorReport): object => ({
  "@classname": "parity",
  "@name": "run",
  error: problem("could not tell", errorLines(error)),
});

/** So is a pack that misses a pinned count, since each of its rules may pass. */
const missedPin = (verdict: PackVerdict): object => ({
  "@classname": verdict.lane === null ? "parity" : `parity.${verdict.lane}`,
  "@name": `${verdict.pack}.${verdict.engine}`,
  failure: problem("pinned counts", describePack(verdict)),
});

export function renderJunit({ cases, errors, elapsed_seconds, shard }: Report): string {
  const packs = packVerdicts({ cases, shard }).filter(({ missesPin }) => missesPin);
  const totals = {
    "@name": "parity",
    "@tests": cases.length + errors.length + packs.length,
    "@failures": cases.filter(({ status }) => status === "failed").length + packs.length,
    "@errors": cases.filter(({ status }) => status === "error").length + errors.length,
    "@time": elapsed_seconds.toFixed(3),
  };
  const testsuite = { ...totals, testcase: [...errors.map(runError), ...cases.map(testCase), ...packs.map(missedPin)] };
  const builder = new XmlBuilder({
    format: true,
    ignoreAttributes: false,
    attributeNamePrefix: "@",
    suppressBooleanAttributes: false,
  });
  return builder.build({ "?xml": { "@version": "1.0", "@encoding": "UTF-8" }, testsuites: { ...totals, testsuite } });
}
