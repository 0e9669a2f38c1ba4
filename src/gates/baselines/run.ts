import type { CaseKey, RunOptions } from "../../campaign/options.js";
import type { CaseResult, SuiteResult } from "../../campaign/results.js";
import type { Suite } from "../../config/suite.js";
import type { AbsentFinding, FailOn } from "../../report/baseline.js";
import { redactCase } from "../../report/redact.js";
import type { CaseReport, FailureReport, Report } from "../../report/schema.js";
import { entryMaker, referenceOf } from "./entries.js";
import { judgeReport } from "./judge.js";
import { redraw } from "./redraw.js";
import { addSecondFaults } from "./second-faults.js";
import { fateOf, type Fate } from "./sort.js";
import { idOf, joinEntries, type Baseline, type Entry, type Part } from "./store.js";
import { CaseWatch } from "./watch.js";

export interface BaselineRequest {
  /** One for each lane of the run. */
  baselines: readonly Baseline[];
  failOn: FailOn;
  /** Whether this run's findings will be saved as the next baseline. */
  saves: boolean;
  /** Every case of the config. The entries of those that are not selected are carried on. */
  caseNames: readonly string[];
  /** Where the report's paths start. */
  base: string;
}

export interface Checked {
  result: SuiteResult;
  report: Report;
}

interface SortedCase {
  result: CaseResult;
  watch: CaseWatch;
  fates: Map<Entry, Fate>;
}

const nameOf = ({ spec, lane }: CaseKey): string => `${spec.name}/${lane}`;

/** Runs a suite with the baseline's inputs first, and sorts what it finds into new, known and stale. */
export async function runWithBaseline(
  suite: Suite,
  options: RunOptions,
  { baselines, failOn, saves, caseNames, base }: BaselineRequest,
  run: (options: RunOptions) => Promise<Checked>,
): Promise<Checked & { parts: () => Part[] }> {
  const watches = new Map<string, CaseWatch>();
  for (const { lane, entries } of baselines) {
    for (const key of suite.cases.map((spec) => ({ spec, lane }))) {
      const own = entries.filter((entry) => entry.case === key.spec.name);
      watches.set(nameOf(key), new CaseWatch(own, await redraw(suite, options, key, own)));
    }
  }
  const watchOf = (key: CaseKey) => watches.get(nameOf(key))!;
  // Only where two runs' findings are held against each other must related ones be kept apart.
  const isCompared = saves || baselines.some(({ entries }) => entries.length > 0);
  const { result, report } = await run({
    ...options,
    savedInputs: (key, space) => watchOf(key).savedInputs(space),
    // Known findings must not use up max_findings, or the search would stop short of a new one.
    tolerated: isCompared ? (key) => watchOf(key).entries.map(({ signature }) => signature) : undefined,
    onTrials: (key, trials) => watchOf(key).note(trials),
  });

  const sorted = result.cases.map((each) => sortCase(each, watchOf(each), referenceOf(each, suite, options)));
  const cases: CaseReport[] = [];
  for (const { result: each, watch, fates } of sorted) {
    const known = [...fates].flatMap(([entry, { state }]) => (state === "known" ? entry : []));
    const { commit } = baselines.find(({ lane }) => lane === each.lane)!;
    const searched = each.findings.length;
    await addSecondFaults({ suite, options, result: each, watch, known, commit });
    const redacted = redactCase(each, { root: suite.root, base });
    const failures = redacted.failures.map((failure, at): FailureReport => {
      const isKnown = at < searched && known.some(({ signature }) => signature === failure.finding_signature);
      return failure.approved ? failure : { ...failure, baseline: isKnown ? "known" : "new" };
    });
    cases.push({ ...redacted, failures });
  }
  const baseline = {
    fail_on: failOn,
    notes: baselines.flatMap(({ notes }) => notes),
    absent: sorted.flatMap(absentIn),
  };

  const partOf = ({ config, lane, entries }: Baseline): Part => {
    const ran = sorted.filter((each) => each.result.lane === lane);
    const notRun = caseNames.filter((name) => !ran.some((each) => each.result.spec.name === name));
    const idle = entries.filter((entry) => notRun.includes(entry.case));
    const next = joinEntries([...ran.flatMap((each) => entriesAfter(each, suite, options)), ...idle]);
    const kept = new Set(next.map(idOf));
    const dropped = entries.map(idOf).filter((id) => !kept.has(id));
    const shard = options.shard ?? { index: 1, count: 1 };
    return { version: 1, config, lane, shard, commit: report.provenance.commit, entries: next, dropped };
  };
  return { result, report: judgeReport({ ...report, cases, baseline }), parts: () => baselines.map(partOf) };
}

function sortCase(result: CaseResult, watch: CaseWatch, reference: string): SortedCase {
  const fate = (entry: Entry): Fate =>
    result.sides && entry.reference !== reference
      ? { state: "retired" }
      : fateOf(entry, watch.attemptAt(entry), result);
  return { result, watch, fates: new Map(watch.entries.map((entry) => [entry, fate(entry)])) };
}

const absentIn = ({ result: { lane }, fates }: SortedCase): AbsentFinding[] =>
  [...fates].flatMap(([{ case: name, signature, mismatch }, fate]) =>
    "reason" in fate
      ? { case: name, lane, finding_signature: signature, mismatch, state: fate.state, reason: fate.reason }
      : [],
  );

/** An entry that was borne out stays as it is, so that every shard saves the same one. */
function entriesAfter({ result, watch, fates }: SortedCase, suite: Suite, options: RunOptions): Entry[] {
  const kept = [...fates].flatMap(([entry, fate]) =>
    ("reason" in fate ? fate.kept : fate.state === "known" && typeof watch.attemptAt(entry) !== "string") ? entry : [],
  );
  const fresh = result.findings.filter(
    ({ signature, acceptedBy }) => !acceptedBy && !kept.some((entry) => entry.signature === signature),
  );
  return fresh.length === 0 ? kept : [...kept, ...fresh.map(entryMaker(result, watch, suite, options))];
}
