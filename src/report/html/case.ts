import type { CaseResult, Finding, Status } from "../../campaign/results.js";
import { caseDetails, caseLabel, caseOutcome } from "../describe-case.js";
import { errorLines, findingDetails, findingTitle } from "../describe-finding.js";
import { formatSeconds } from "../describe-suite.js";
import type { CaseReport, ErrorReport, FailureReport } from "../schema.js";
import { detailLines } from "../witness.js";
import { bullets, disclosure, markup, preformatted, sentence, type Content } from "./markup.js";
import { sourceHtml } from "./source.js";
import { spreadHtml } from "./spread.js";
import { samplesHtml, timingHtml } from "./timing.js";
import { inputHtml, witnessHtml } from "./witness.js";

/** A fixture of no more rows than this is taken in at a glance. */
const SMALL_ROWS = 20;
const SIGNS: Record<Status, string> = { passed: "✓", failed: "✗", error: "!" };

export const statusHtml = (status: Status, text: string): Content =>
  markup`<span class="${status}">${SIGNS[status]} ${text}</span>`;

/** A name cannot hold "@". */
export const anchorOf = ({ name, lane }: CaseReport): string => `case@${name}${lane === null ? "" : `@${lane}`}`;

export function errorHtml(error: ErrorReport, values?: Content): Content {
  const source = error.location && sourceHtml([{ ...error.location, text: "Here" }]);
  return markup`<article class="trouble">${errorLines(error).map((line) => markup`<p>${sentence(line)}</p>`)}${values}${source}</article>`;
}

function caseErrorHtml(error: ErrorReport, index: number, result?: CaseResult): Content {
  const { detail, input } = result?.errors[index] ?? {};
  return errorHtml(error, [detail && preformatted(detailLines(detail)), result && input && inputHtml(input, result)]);
}

function findingHtml(failure: FailureReport, report: CaseReport, result?: CaseResult): Content {
  const finding = result?.findings.find(({ signature }) => signature === failure.finding_signature);
  const { location, suspects, approved } = failure;
  const others = suspects.filter(({ file, line }) => file !== location?.file || line !== location.line);
  const notes = [
    ...(location ? [{ ...location, text: "Look here" }] : []),
    ...others.map((line) => ({ ...line, text: "Names the column" })),
  ];
  return markup`<article class="${approved && "accepted"}">
    <h3>${sentence(findingTitle(failure))}</h3>
    ${result && finding && witnessHtml(finding, result)}
    ${bullets(findingDetails(failure, report.input_unit))}
    ${notes.length > 0 && disclosure("The candidate's source", sourceHtml(notes))}
  </article>`;
}

/** Several findings may stem from one fixture. */
function largeTrials(findings: readonly Finding[]): Finding["original"][] {
  const large = findings
    .filter(
      ({ original: { input }, originalSize }) => originalSize > SMALL_ROWS && /^(fixture|dataset)$/.test(input.source),
    )
    .map(({ original }) => original);
  return large.filter(({ input }, at) => large.findIndex((other) => other.input.values === input.values) === at);
}

function unreachedHtml({ coverage, status }: CaseReport): Content {
  // A search that stopped at a finding says nothing of what it could have reached.
  if (status !== "passed" || !coverage?.unreached.length) return false;
  const notes = coverage.unreached.map((line) => ({ ...line, text: "Not reached" }));
  return disclosure("Lines that no input reached", sourceHtml(notes), true);
}

/** Without its `result`, as in a merged report, a case is shown without values. */
export function caseHtml(report: CaseReport, result?: CaseResult): Content {
  const timed = report.system?.performance;
  return markup`<section id="${anchorOf(report)}" tabindex="-1">
    <h2>${caseLabel(report)}: ${statusHtml(report.status, caseOutcome(report))} <small>${formatSeconds(report.elapsed_seconds)}</small></h2>
    ${bullets(caseDetails(report))}
    ${report.errors.map((error, index) => caseErrorHtml(error, index, result))}
    ${result && largeTrials(result.findings).map((trial) => spreadHtml(trial, result.spec.comparison))}
    ${report.failures.map((failure) => findingHtml(failure, report, result))}
    ${unreachedHtml(report)}
    ${report.performance && timingHtml(report.performance)}
    ${timed && samplesHtml({ reference: timed.baseline_samples, candidate: timed.candidate_samples })}
  </section>`;
}
