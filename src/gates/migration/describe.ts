import { code, codeList, firstFew, type Line } from "../../report/lines.js";
import { markdownLine } from "../../report/markdown-text.js";
import { plural } from "../../values/format.js";
import { UNIT_STATUSES, type MigrationReport, type UnitReport } from "./units.js";

const SHOWN = 40;
const VERDICTS = { passed: "passed", failed: "failed", error: "could not be judged" };
const OUTCOMES = {
  failed: "failed",
  error: "could not be judged",
  missing: "was not run",
  not_exercised: "ran no input",
};

/** Such as "Migration gate failed: 3 units, 2 passed, 1 uncovered". */
export function gateVerdict({ status, summary }: MigrationReport): string {
  const counts = UNIT_STATUSES.filter((kind) => summary[kind] > 0).map(
    (kind) => `${summary[kind]} ${kind === "error" ? "not judged" : kind}`,
  );
  return `Migration gate ${VERDICTS[status]}: ${[plural(summary.total, "unit"), ...counts].join(", ")}`;
}

function unitLine({ id, status, cases }: UnitReport): Line {
  if (status === "uncovered") return [code(id), " is uncovered: give it cases, or an excluded_reason."];
  const reasons = cases.flatMap(({ name, lane, status }) =>
    status === "passed" ? [] : [`case ${name} ${OUTCOMES[status]}${lane === null ? "" : ` in lane ${lane}`}`],
  );
  return [code(id), `: ${reasons.join("; ")}.`];
}

/** What stands between the migration and a pass, and then what a reviewer should know. */
export function gateDetails({ units, summary, unlisted_functions, notes }: MigrationReport): Line[] {
  const open = (["error", "failed", "uncovered"] as const).flatMap((kind) =>
    units.filter(({ status }) => status === kind),
  );
  const [[shownUnits, moreUnits], [unlisted, more]] = [firstFew(open, SHOWN), firstFew(unlisted_functions, SHOWN)];
  return [
    ...shownUnits.map(unitLine),
    ...(moreUnits ? [[`…${moreUnits}.`]] : []),
    ...(summary.excluded === summary.total ? [["Every unit is excluded, so nothing was checked."]] : []),
    ...(unlisted.length > 0 ? [["Public functions that no unit names: ", ...codeList(unlisted), `${more}.`]] : []),
    ...notes.map((note) => [note]),
  ];
}

export const gateMarkdown = (report: MigrationReport): string =>
  `## ${gateVerdict(report)}\n\n${gateDetails(report)
    .map((line) => `- ${markdownLine(line)}\n`)
    .join("")}`;
