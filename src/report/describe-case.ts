import { isOverBudget } from "../campaign/systems/result.js";
import { failsGate } from "../campaign/timing/result.js";
import { SIDES } from "../config/side.js";
import { formatCount, plural } from "../values/format.js";
import type { SourceLocation } from "../values/observation.js";
import { performanceLines } from "./describe-performance.js";
import { systemLines } from "./describe-system.js";
import { code, codeList, firstFew, type Line } from "./lines.js";
import type { CaseReport } from "./schema.js";

const MAX_LISTED = 12;

const STOPS: Record<NonNullable<CaseReport["stopped_by"]>, string> = {
  max_findings: " The search stopped at max_findings.",
  time_budget: " The search used its time budget.",
};

function searched(report: CaseReport): Line[] {
  const { examples_run, generated_examples, examples_with_content, both_raised_examples, stopped_by } = report;
  const stop = stopped_by ? STOPS[stopped_by] : "";
  if (examples_run === 0) return stop ? [[stop.trim()]] : [];
  const drawn = generated_examples > 0 ? ` (${formatCount(generated_examples)} generated, seed ${report.seed})` : "";
  const content = `${formatCount(examples_with_content)} returned ${report.input_unit === "row" ? "rows or a value" : "a value"}`;
  const raised = both_raised_examples > 0 ? `, ${formatCount(both_raised_examples)} raised on both sides` : "";
  return [[`Tried ${plural(examples_run, "input")}${drawn}: ${content}${raised}.${stop}`]];
}

/** Neighbouring lines as `file:3-5`. */
function ranges(lines: readonly SourceLocation[]): string[] {
  const runs: (SourceLocation & { last: number })[] = [];
  for (const { file, line } of lines) {
    const run = runs.at(-1);
    if (run?.file === file && run.last + 1 === line) run.last = line;
    else runs.push({ file, line, last: line });
  }
  return runs.map(({ file, line, last }) => `${file}:${line}${last > line ? `-${last}` : ""}`);
}

function coverage({ coverage: lines, status }: CaseReport): Line[] {
  if (!lines || lines.lines === 0 || status !== "passed") return [];
  if (lines.unreached.length === 0) return [["Every line of the candidate was reached."]];
  const [shown, rest] = firstFew(ranges(lines.unreached), MAX_LISTED);
  const share = `${lines.unreached.length} of the candidate's ${plural(lines.lines, "line")}`;
  return [[`No input reached ${share}: `, ...codeList(shown), `${rest}.`]];
}

function knownDifferences({ known_differences }: CaseReport): Line[] {
  return known_differences.flatMap(({ entry, inputs, state }): Line[] => {
    if (state === "out_of_scope") return [];
    const { signature, columns = [], kind, reason, expires } = entry;
    const subject = codeList([...(signature ? [signature] : []), ...columns, ...(kind ? [kind] : [])]);
    const [start, end] = {
      seen: ["Known difference", `seen on ${plural(inputs, "input")}`],
      stale: ["Stale known difference", "no input showed it, so the entry can go"],
      expired: ["Expired known difference", `not accepted after ${expires}`],
    }[state];
    return [[`${start} (`, ...subject, `), ${end}: ${reason}`]];
  });
}

function environments({ sides, differing_packages }: CaseReport): Line[] {
  if (!sides) return [];
  const contrast = (what: string, [left, right]: (string | undefined)[]): Line[] =>
    left === right ? [] : [[`${what}: reference `, code(left ?? "none"), ", candidate ", code(right ?? "none"), "."]];
  const [shown, rest] = firstFew(differing_packages, MAX_LISTED);
  const packages = shown.map(
    ({ name, reference, candidate }) => `${name} ${reference ?? "none"} → ${candidate ?? "none"}`,
  );
  const both = SIDES.map((side) => sides[side]);
  return [
    ...contrast(
      "Runtimes",
      both.map(({ runtime }) => `${runtime.name} ${runtime.version}`),
    ),
    ...contrast(
      "Commits",
      both.map(({ commit }) => commit?.slice(0, 12) ?? "working tree"),
    ),
    ...(packages.length > 0 ? [["Packages that differ: ", ...codeList(packages), `${rest}.`]] : []),
  ];
}

function adapters({ sides }: CaseReport): Line[] {
  return SIDES.flatMap((side): Line[] => {
    const { adapter, adapter_reason } = sides?.[side] ?? {};
    return adapter && adapter_reason ? [[`The ${side} was given ${adapter} input: ${adapter_reason}.`]] : [];
  });
}

const notes = (report: CaseReport): Line[] => report.notes.map((note) => [note]);

/** A section listed here appears under each case in the terminal, Markdown and JUnit alike. */
const SECTIONS: ((report: CaseReport) => Line[])[] = [
  searched,
  systemLines,
  coverage,
  knownDifferences,
  performanceLines,
  environments,
  adapters,
  notes,
];

/** What a report says of a case, besides its findings and errors. */
export const caseDetails = (report: CaseReport): Line[] => SECTIONS.flatMap((section) => section(report));

export const caseLabel = ({ name, lane }: Pick<CaseReport, "name" | "lane">): string =>
  lane === null ? name : `${name} [${lane}]`;

/** Whether the sides differed at all, in an accepted way or not. */
export const showedDifference = ({ failures, known_differences }: CaseReport): boolean =>
  failures.length > 0 || known_differences.some(({ state }) => state === "seen");

/** A few words, such as "2 differences". */
export function caseOutcome({ status, failures, performance, system }: CaseReport): string {
  const accepted = failures.filter(({ approved }) => approved).length;
  const open = failures.length - accepted;
  if (status === "passed" && open > 0) return `passed, ${open} known`;
  if (status === "error") return "could not tell";
  if (status === "failed" && open === 0 && failsGate(performance)) return "performance regression";
  if (status === "failed" && open === 0 && isOverBudget(system)) return "over its performance budget";
  if (status === "failed") return open > 0 ? plural(open, "difference") : "failed";
  return accepted > 0 ? `passed, ${accepted} accepted` : "passed";
}
