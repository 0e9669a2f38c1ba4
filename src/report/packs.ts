import { judgePacks, type PackVerdict } from "../campaign/packs.js";
import { worstOf, type Status } from "../campaign/results.js";
import { showedDifference } from "./describe-case.js";
import { code, type Line } from "./lines.js";
import type { CaseReport, Report } from "./schema.js";

type Judged = { cases: readonly CaseReport[]; shard?: Report["shard"] };

/** A shard sees only a part of each rule's inputs, so its packs are judged after the merge. */
export function packVerdicts({ cases, shard }: Judged): PackVerdict[] {
  return judgePacks(
    (shard ? [] : cases).flatMap((each) => {
      const { pack, lane, status } = each;
      return pack ? [{ pack, lane, status, showedKnownDifference: showedDifference(each) }] : [];
    }),
  );
}

/** It is worse than the worst case's when a pack misses a pinned count. */
export const statusWithPacks = (report: Judged): Status =>
  worstOf([...report.cases, ...packVerdicts(report)].map(({ status }) => status));

const verdictLine = ({ counts, status }: PackVerdict): string =>
  `parity: compared=${counts.compared} matched=${counts.matched} known-divergent=${counts.known_divergent} ` +
  `unexpected=${counts.unexpected} -> ${status === "passed" ? "OK" : "FAIL"}`;

export const describePack = (verdict: PackVerdict): Line[] => [
  [
    "Pack ",
    code(verdict.pack),
    " on ",
    code(verdict.engine),
    ...(verdict.lane ? [" in ", code(verdict.lane)] : []),
    ":",
  ],
  [code(verdictLine(verdict))],
  ...verdict.remarks.map((remark) => [remark]),
];

export const packLines = (report: Report): Line[] => packVerdicts(report).flatMap(describePack);
