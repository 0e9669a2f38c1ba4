import type { SuiteResult } from "../../campaign/results.js";
import { VERSION } from "../../installation.js";
import { caseOutcome } from "../describe-case.js";
import { caseByLane, suiteDetails, totalsOf, verdictOf, worstFirst } from "../describe-suite.js";
import type { CaseReport, Report } from "../schema.js";
import { resultOf } from "../witness.js";
import { anchorOf, caseHtml, errorHtml, statusHtml } from "./case.js";
import { bullets, headings, Markup, markup, table, type Content } from "./markup.js";
import { STYLES } from "./styles.js";

/** The page has no script and loads nothing. The policy holds it to that, should escaping ever fail. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";

export function page(title: string, body: Content): string {
  const { text } = markup`<!doctype html><html lang="en"><head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${POLICY}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Parity: ${title}</title>
    <style>${new Markup(STYLES)}</style>
  </head><body>
    <main>${body}</main>
    <footer>Parity ${VERSION}. This page holds inputs, outputs and source code. Share it as you would share them.</footer>
  </body></html>`;
  return `${text}\n`;
}

function overview(report: Report): Content {
  const { lanes, rows } = caseByLane(report);
  const cell = (each?: CaseReport): Content =>
    markup`<td>${each ? markup`<a href="#${anchorOf(each)}">${statusHtml(each.status, caseOutcome(each))}</a>` : "not run"}</td>`;
  const body = rows.map(([name, reports]) => markup`<tr><th scope="row">${name}</th>${reports.map(cell)}</tr>`);
  const head = headings("Case", ...lanes.map((lane) => lane ?? "Result"));
  return rows.length > 0 && markup`<nav>${table("Cases by lane", head, body, "overview")}</nav>`;
}

/** A whole run on one page. It holds the values of `result`, so it is evidence and not a report. */
export function renderHtml(report: Report, result?: SuiteResult): string {
  return page(verdictOf(report).toLowerCase(), [
    markup`<h1>Parity: ${statusHtml(report.status, verdictOf(report))}</h1><p>${totalsOf(report)}.</p>`,
    bullets(suiteDetails(report)),
    report.errors.map((error) => errorHtml(error)),
    overview(report),
    worstFirst(report).map((each) => caseHtml(each, result && resultOf(each, result))),
  ]);
}
