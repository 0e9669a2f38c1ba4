import { groupBy, sumOf } from "../../lists.js";
import { placeOf } from "../../report/lines.js";
import type { CaseReport, FailureReport } from "../../report/schema.js";
import { joinSystems } from "./join-systems.js";

const COUNTS = [
  "elapsed_seconds",
  "examples_run",
  "generated_examples",
  "deterministic_examples",
  "both_raised_examples",
  "returned_on_no_rows",
  "examples_with_content",
  "compared_examples",
] as const;

/** Where shards disagree, the earlier state holds: an entry is stale only if no shard saw it. */
const STATES = ["expired", "seen", "stale", "out_of_scope"] as const;

/** The gravest account of one finding, and of those the one with the smallest input. */
function gravest(failures: FailureReport[]): FailureReport {
  const leniency = ({ approved }: FailureReport) => Number(approved);
  return failures.toSorted((left, right) => leniency(left) - leniency(right) || left.input_rows - right.input_rows)[0]!;
}

function joinCoverage(shards: readonly CaseReport[]): CaseReport["coverage"] {
  const [first, ...rest] = shards.flatMap(({ coverage }) => coverage ?? []);
  const others = rest.map(({ unreached }) => new Set(unreached.map(placeOf)));
  return (
    first && { ...first, unreached: first.unreached.filter((line) => others.every((set) => set.has(placeOf(line)))) }
  );
}

function joinKnownDifferences(shards: readonly CaseReport[]): CaseReport["known_differences"] {
  const uses = shards.flatMap(({ known_differences }) => known_differences);
  return groupBy(uses, ({ entry }) => JSON.stringify(entry)).map((same) => ({
    entry: same[0].entry,
    inputs: sumOf(same, ({ inputs }) => inputs),
    state: STATES.find((state) => same.some((use) => use.state === state))!,
  }));
}

/** What several shards saw of one case. Its status is still to be judged. */
export function joinCases(shards: readonly [CaseReport, ...CaseReport[]]): CaseReport {
  const all = <K extends "failures" | "errors" | "notes">(key: K) =>
    shards.flatMap((each): CaseReport[K][number][] => each[key]);
  // A new fault can have the signature of a known one.
  const keyOf = ({ finding_signature, baseline }: FailureReport) => `${finding_signature} ${baseline === "known"}`;
  const failures = groupBy(all("failures"), keyOf).map(gravest);
  return {
    ...(shards.find(({ sides }) => sides) ?? shards[0]),
    ...Object.fromEntries(COUNTS.map((key) => [key, sumOf(shards, (each) => each[key])])),
    stopped_by: shards.find(({ stopped_by }) => stopped_by)?.stopped_by,
    findings_discovered: failures.length,
    failures,
    errors: groupBy(all("errors"), ({ message }) => message).map(([first]) => first),
    known_differences: joinKnownDifferences(shards),
    performance: shards.find(({ performance }) => performance)?.performance ?? null,
    system: joinSystems(shards),
    coverage: joinCoverage(shards),
    notes: [...new Set(all("notes"))],
  };
}
