import type { CaseResult, Finding, Trial } from "../../campaign/results.js";
import type { AbsentFinding } from "../../report/baseline.js";
import type { Entry } from "./store.js";
import type { Attempt, CaseWatch } from "./watch.js";

/** What became of one of the baseline's findings. One that is `retired` leaves the baseline without a word. */
export type Fate =
  | { state: "known" | "retired" }
  | (Pick<AbsentFinding, "state" | "reason"> & {
      /** A later run may yet be able to check it. */
      kept?: boolean;
    });

export interface SortedCase {
  result: CaseResult;
  watch: CaseWatch;
  fates: Map<Entry, Fate>;
  knownFindings: Set<Finding>;
  /** A search for what is not known yet, such as the nightly one. All that it finds is news. */
  isExploring: boolean;
}

const UNCHECKED: Record<Exclude<Attempt, Trial>, Fate> = {
  "not run": { state: "unchecked", reason: "Its input was not run.", kept: true },
  gone: { state: "unchecked", reason: "Its input no longer fits the case's fixture or schema." },
  "not drawn again": { state: "unchecked", reason: "Its seed no longer finds it, but may now draw other inputs." },
};

/** Paths are left out: in a symptom, a name that came from the data has been replaced. */
export function shows({ mismatches }: Pick<Trial, "mismatches">, { symptom }: Pick<Entry, "symptom">): boolean {
  return mismatches.some(
    ({ kind, classes }) =>
      symptom.startsWith(`[${JSON.stringify(kind)},`) && symptom.endsWith(`,${JSON.stringify(classes).slice(1)}`),
  );
}

function fateOf(entry: Entry, attempt: Attempt, result: CaseResult): Fate {
  const found = (test: (finding: Finding) => boolean) => result.findings.find(test);
  const same = found(({ signature }) => signature === entry.signature);
  if (same?.acceptedBy) return { state: "retired" };
  const wasCutShort = result.errors.length > 0 || result.stoppedBy === "max_findings";
  if (typeof attempt === "string") return same ? { state: "known" } : UNCHECKED[wasCutShort ? "not run" : attempt];
  // The same signature on another input is then another fault, and stays new.
  if (attempt.mismatches.length === 0) return { state: "stale", reason: "Its input no longer shows a difference." };
  const stillShows = shows(attempt, entry);
  if (same && stillShows) return { state: "known" };
  if (stillShows && wasCutShort) {
    return { state: "unchecked", reason: "Its input still differs, but the case ended early.", kept: true };
  }
  const isAcceptedNow = stillShows && !found(({ symptom, acceptedBy }) => symptom === entry.symptom && !acceptedBy);
  return isAcceptedNow ? { state: "retired" } : { state: "stale", reason: "Its input now differs in another way." };
}

/** `reference` tells which code this run's reference was. An entry that was found against other code is retired. */
export function fatesOf(result: CaseResult, watch: CaseWatch, reference: string): Map<Entry, Fate> {
  const fate = (entry: Entry): Fate =>
    result.sides && entry.reference !== reference
      ? { state: "retired" }
      : fateOf(entry, watch.attemptAt(entry), result);
  return new Map(watch.entries.map((entry) => [entry, fate(entry)]));
}
