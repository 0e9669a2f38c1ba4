import { caseLabel } from "./describe-case.js";
import { describeMismatch } from "./describe-finding.js";
import { code, firstFew, type Line } from "./lines.js";
import type { Report } from "./schema.js";

const MAX_LISTED = 30;

/** With no baseline every finding is new. One that the config accepts is none of these. */
export function findingCounts({ cases, baseline }: Report): Record<"new" | "known" | "stale", number> {
  const open = cases.flatMap(({ failures }) => failures.filter(({ approved }) => !approved));
  const known = open.filter((failure) => failure.baseline === "known").length;
  const stale = baseline?.absent.filter(({ state }) => state === "stale").length ?? 0;
  return { new: open.length - known, known, stale };
}

export function baselineLines(report: Report): Line[] {
  if (!report.baseline) return [];
  const { fail_on, notes, absent } = report.baseline;
  const counts = findingCounts(report);
  const [shown, rest] = firstFew(absent, MAX_LISTED);
  return [
    [
      `Findings: ${counts.new} new, ${counts.known} known, ${counts.stale} stale, with `,
      code(`fail-on: ${fail_on}`),
      ".",
    ],
    ...notes.map((note) => [note]),
    ...shown.map(({ case: name, lane, mismatch, state, reason }, index): Line => [
      state === "stale" ? "Stale in " : "Not checked in ",
      code(caseLabel({ name, lane })),
      ". ",
      ...describeMismatch(mismatch),
      `. ${reason}${index === shown.length - 1 && rest ? ` (…${rest})` : ""}`,
    ]),
  ];
}
