import type { Membership, PinnedCounts } from "../config/dataset.js";
import { groupBy } from "../lists.js";
import { plural } from "../values/format.js";
import { worstOf, type CaseResult, type Status } from "./results.js";

/** How one rule fared on one engine. A result and a report can both tell. */
export interface RuleOutcome {
  pack: Membership;
  lane: string | null;
  status: Status;
  showedKnownDifference: boolean;
}

export interface PackVerdict {
  pack: string;
  engine: string;
  lane: string | null;
  status: Status;
  counts: Required<PinnedCounts> & { unexpected: number };
  missesPin: boolean;
  /** What the counts alone do not say. */
  remarks: string[];
}

function judge(outcomes: RuleOutcome[]): PackVerdict {
  const [{ pack, lane }] = outcomes as [RuleOutcome];
  const count = (status: Status, known?: boolean): number =>
    outcomes.filter(
      (one) => one.status === status && (known ?? one.showedKnownDifference) === one.showedKnownDifference,
    ).length;
  const counts = {
    compared: outcomes.length - count("error"),
    matched: count("passed", false),
    known_divergent: count("passed", true),
    unexpected: count("failed"),
  };
  const pinned = Object.keys(pack.expect) as (keyof PinnedCounts)[];
  const isWhole = outcomes.length === pack.rules;
  const missed = isWhole ? pinned.filter((key) => pack.expect[key] !== counts[key]) : [];
  const unjudged = outcomes.filter(({ status }) => status === "error").map((one) => one.pack.rule);
  const remarks = [
    ...(unjudged.length > 0 ? [`Not compared: ${unjudged.join(", ")}.`] : []),
    ...missed.map((key) => `The config expects ${key} = ${pack.expect[key]}.`),
    ...(isWhole || pinned.length === 0
      ? []
      : [`Only ${outcomes.length} of ${plural(pack.rules, "rule")} ran, so the pinned counts were not checked.`]),
  ];
  const status = worstOf([...outcomes.map((one) => one.status), missed.length > 0 ? "failed" : "passed"]);
  return { pack: pack.name, engine: pack.engine, lane, status, counts, missesPin: missed.length > 0, remarks };
}

/** One verdict for each pack on each engine, in each lane. */
export function judgePacks(outcomes: readonly RuleOutcome[]): PackVerdict[] {
  return groupBy(outcomes, ({ lane, pack }) => JSON.stringify([lane, pack.name, pack.engine])).map(judge);
}

/** The status that a run's packs give it. It is worse than that of their cases when a pinned count is missed. */
export function statusOfPacks(cases: readonly CaseResult[]): Status {
  const outcomes = cases.flatMap(({ spec: { pack }, lane, status, findings, knownDifferences }) => {
    const showedKnownDifference = findings.length > 0 || knownDifferences.some(({ state }) => state === "seen");
    return pack ? [{ pack, lane, status, showedKnownDifference }] : [];
  });
  return worstOf(judgePacks(outcomes).map(({ status }) => status));
}
