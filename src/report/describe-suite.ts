import type { Status } from "../campaign/results.js";
import { sumOf } from "../lists.js";
import { plural } from "../values/format.js";
import { baselineLines } from "./describe-baseline.js";
import { showedDifference } from "./describe-case.js";
import type { Line } from "./lines.js";
import { packLines, statusWithPacks } from "./packs.js";
import type { CaseReport, Report } from "./schema.js";

export const formatSeconds = (seconds: number): string => `${seconds.toFixed(seconds < 10 ? 2 : 0)} s`;

const VERDICTS: Record<Status, string> = { passed: "No difference found", failed: "Failed", error: "Could not tell" };

export function verdictOf({ status, cases }: Report): string {
  return status === "passed" && cases.some(showedDifference) ? "No new difference found" : VERDICTS[status];
}

const WORST_FIRST = ["error", "failed", "passed"] as const;

export const worstFirst = ({ cases }: Report): CaseReport[] =>
  WORST_FIRST.flatMap((status) => cases.filter((each) => each.status === status));

/** Such as "1 failed, 2 passed; 3,000 inputs in 1.20 s". */
export function totalsOf({ cases, elapsed_seconds, shard }: Report): string {
  if (cases.length === 0) return "no case was run";
  const counts = WORST_FIRST.map((status) => [cases.filter((each) => each.status === status).length, status] as const)
    .filter(([count]) => count > 0)
    .map(([count, status]) => `${plural(count, "case")} ${status === "error" ? "not judged" : status}`);
  const inputs = sumOf(cases, (each) => each.examples_run);
  const part = shard ? ` (shard ${shard.index} of ${shard.count})` : "";
  return `${counts.join(", ")}; ${plural(inputs, "input")} in ${formatSeconds(elapsed_seconds)}${part}`;
}

/** A section listed here appears beside the verdict in the terminal and in Markdown. */
const SECTIONS: ((report: Report) => Line[])[] = [baselineLines, packLines];

export const suiteDetails = (report: Report): Line[] => SECTIONS.flatMap((section) => section(report));

export const lanesOf = ({ cases }: Report): string[] => [...new Set(cases.flatMap(({ lane }) => lane ?? []))];

/** One row for each case, holding its report in each lane. With no lanes there is one column, named null. */
export function caseByLane({ cases }: Report): {
  lanes: (string | null)[];
  rows: [name: string, reports: (CaseReport | undefined)[]][];
} {
  const lanes = [...new Set(cases.map(({ lane }) => lane))];
  const rows = new Map<string, (CaseReport | undefined)[]>();
  for (const each of cases) {
    const row = rows.get(each.name) ?? lanes.map(() => undefined);
    rows.set(each.name, row.with(lanes.indexOf(each.lane), each));
  }
  return { lanes, rows: [...rows] };
}

export function laneReport(report: Report, lane: string | null): Report {
  const cases = report.cases.filter((each) => each.lane === lane);
  const status = report.errors.length > 0 ? "error" : statusWithPacks({ cases, shard: report.shard });
  return { ...report, status, cases };
}
