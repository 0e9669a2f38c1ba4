import { error, notice, warning } from "@actions/core";
import { isDeepStrictEqual } from "node:util";
import { caseLabel } from "../report/describe-case.js";
import { errorLines, findingDetails, findingTitle } from "../report/describe-finding.js";
import { lineAsText, type Line } from "../report/lines.js";
import type { CaseReport, FailureReport, Report } from "../report/schema.js";
import type { SourceLocation } from "../values/observation.js";
import type { Annotation } from "./github/check-run.js";

/** The runner keeps ten of each level for a step. One is left for the verdict. */
const COMMANDS_PER_LEVEL = 9;
const LEVELS = ["failure", "warning", "notice"] as const;

/** What the annotations need to know of the change. */
export interface Placing {
  isChanged(line: SourceLocation): boolean;
  /** The same line in the commit that is annotated. */
  onHead(line: SourceLocation): SourceLocation;
}

export const UNCHANGED: Placing = { isChanged: () => false, onHead: (line) => line };

const isInRepository = (line: SourceLocation | null | undefined): line is SourceLocation =>
  line != null && line.line > 0 && !/^(\/|\.\.\/|<)/.test(line.file);

const textOf = (lines: Line[]): string => lines.map((line) => lineAsText(line)).join("\n");

/** A changed line that names the column, else the line that raised, else the function's first. */
function linesFor(failure: FailureReport, { sides }: CaseReport, placing: Placing) {
  const raisedAt = failure.mismatches[0]?.kind === "exception" ? failure.location : undefined;
  const changed = failure.suspects.filter((line) => placing.isChanged(line));
  return [
    changed.find((line) => isDeepStrictEqual(line, failure.location)) ?? changed[0],
    raisedAt,
    sides?.candidate.location,
    failure.location,
  ];
}

/** One for each finding that the config does not accept and each error, the gravest first. */
export function annotationsOf(report: Report, placing: Placing): Annotation[] {
  const config = { file: report.provenance.config ?? "", line: 1 };
  const place = (lines: (SourceLocation | null | undefined)[]) =>
    placing.onHead([...lines, config].find(isInRepository) ?? { file: ".github", line: 1 });
  const knownLevel = report.baseline?.fail_on === "any" ? "failure" : "notice";
  const all = report.cases.flatMap((each): Annotation[] => [
    ...each.errors.map((problem) => ({
      level: "failure" as const,
      title: `${caseLabel(each)}: could not tell`,
      message: textOf(errorLines(problem)),
      location: place([problem.location, each.sides?.candidate.location]),
    })),
    ...each.failures
      .filter(({ approved }) => !approved)
      .map((failure): Annotation => ({
        level: failure.baseline === "known" ? knownLevel : "failure",
        title: `${caseLabel(each)}: ${lineAsText(findingTitle(failure))}`,
        message: textOf([findingTitle(failure), ...findingDetails(failure, each.input_unit)]),
        location: place(linesFor(failure, each, placing)),
      })),
  ]);
  return LEVELS.flatMap((level) => all.filter((annotation) => annotation.level === level));
}

/** For a token that may not make a check run. Gives the number that did not fit. */
export function issueAsCommands(annotations: readonly Annotation[]): number {
  const shown = LEVELS.flatMap((level) =>
    annotations.filter((one) => one.level === level).slice(0, COMMANDS_PER_LEVEL),
  );
  for (const { level, title, message, location } of shown) {
    ({ failure: error, warning, notice })[level](message, { title, file: location.file, startLine: location.line });
  }
  return annotations.length - shown.length;
}
