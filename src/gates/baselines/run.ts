import type { CaseKey, RunOptions } from "../../campaign/options.js";
import type { CaseResult, Finding, SuiteResult } from "../../campaign/results.js";
import type { Suite } from "../../config/suite.js";
import type { AbsentFinding, FailOn } from "../../report/baseline.js";
import { redactCase, type Folders } from "../../report/redact.js";
import type { CaseReport, FailureReport, Report } from "../../report/schema.js";
import { attribute } from "./attribute.js";
import { fromEarlierFixtures } from "./edited-fixtures.js";
import { referenceOf } from "./entries.js";
import { judgeReport } from "./judge.js";
import { nextPart } from "./next.js";
import { redraw, type Redrawn } from "./redraw.js";
import { fatesOf, type SortedCase } from "./sort.js";
import type { Baseline, Entry, Part } from "./store.js";
import { CaseWatch } from "./watch.js";

/** How often a suite may run, as more of its findings turn out to be the baseline's own. */
const MAX_ROUNDS = 3;

export interface BaselineRequest {
  /** One for each lane of the run. */
  baselines: readonly Baseline[];
  failOn: FailOn;
  /** Whether this run's findings will be saved as the next baseline. */
  saves: boolean;
  /** The config as it is written. */
  whole: Suite;
  /** Where the report's paths start. */
  base: string;
}

export interface Checked {
  result: SuiteResult;
  report: Report;
}

/** What is known of one case in one lane before it runs. */
interface History {
  baseline: Baseline;
  entries: Entry[];
  redrawn: Map<Entry, Redrawn>;
  /** Signatures that must not use up max_findings, or the search would stop short of a new one. */
  tolerated: Set<string>;
}

const nameOf = ({ spec, lane }: CaseKey): string => `${spec.name}/${lane}`;

async function historiesOf(suite: Suite, options: RunOptions, baselines: readonly Baseline[]) {
  const histories = new Map<string, History>();
  for (const baseline of baselines) {
    for (const key of suite.cases.map((spec) => ({ spec, lane: baseline.lane }))) {
      const entries = baseline.entries.filter((entry) => entry.case === key.spec.name);
      const tolerated = new Set(entries.map(({ signature }) => signature));
      const today = await redraw(suite, options, key, entries);
      const lacking = entries.filter((entry) => !today.get(entry)?.isSame);
      const earlier = await fromEarlierFixtures(suite, options, key, { commit: baseline.commit, entries: lacking });
      histories.set(nameOf(key), { baseline, entries, tolerated, redrawn: new Map([...today, ...earlier]) });
    }
  }
  return histories;
}

/** Runs a suite with the baseline's inputs first, and sorts what it finds into new, known and stale. */
export async function runWithBaseline(
  suite: Suite,
  options: RunOptions,
  { baselines, failOn, saves, whole, base }: BaselineRequest,
  run: (options: RunOptions) => Promise<Checked>,
): Promise<Checked & { parts: () => Part[] }> {
  const histories = await historiesOf(suite, options, baselines);
  // Only where two runs' findings are held against each other must related ones be kept apart.
  const isCompared = saves || baselines.some(({ entries }) => entries.length > 0);

  async function sortCase(result: CaseResult, watch: CaseWatch): Promise<SortedCase & { isSettled: boolean }> {
    const { baseline, tolerated } = histories.get(nameOf(result))!;
    const fates = fatesOf(result, watch, referenceOf(result, suite, options));
    const known = [...fates].flatMap(([entry, { state }]) => (state === "known" ? entry : []));
    const ownSeed = whole.cases.find(({ name }) => name === result.spec.name)?.generation.seed;
    const isExploring = options.timeBudgetSeconds !== undefined || result.spec.generation.seed !== ownSeed;
    const { inherited, hidden, confirmed } = await attribute({
      suite,
      options,
      result,
      watch,
      baseline,
      known,
      isExploring,
    });
    // A finding that failed the case has cut its checks short. It is known only after a run in which it did not.
    const isKnown = (finding: Finding) =>
      confirmed.some(({ signature }) => signature === finding.signature) ||
      (inherited.includes(finding) && tolerated.has(finding.signature));
    const [knownFindings, isSettled] = [new Set(result.findings.filter(isKnown)), inherited.every(isKnown)];
    for (const { signature } of inherited) tolerated.add(signature);
    result.findings.push(...hidden);
    return { result, watch, fates, knownFindings, isExploring, isSettled };
  }

  for (let round = 1; ; round++) {
    const watches = new Map(
      [...histories].map(([name, each]) => [name, new CaseWatch(each.entries, each.redrawn, saves)]),
    );
    const { result, report } = await run({
      ...options,
      savedInputs: (key, space) => watches.get(nameOf(key))!.savedInputs(space),
      tolerated: isCompared ? (key) => histories.get(nameOf(key))!.tolerated : undefined,
      onTrials: (key, trials) => watches.get(nameOf(key))!.note(trials),
    });
    const sorted: Awaited<ReturnType<typeof sortCase>>[] = [];
    for (const each of result.cases) sorted.push(await sortCase(each, watches.get(nameOf(each))!));
    if (round < MAX_ROUNDS && !sorted.every(({ isSettled }) => isSettled)) continue;

    const cases = sorted.map((each) => reportOf(each, { root: suite.root, base }));
    const notes = baselines.flatMap((each) => each.notes);
    const { commit } = report.provenance;
    return {
      result,
      report: judgeReport({ ...report, cases, baseline: { fail_on: failOn, notes, absent: sorted.flatMap(absentIn) } }),
      parts: () => baselines.map((baseline) => nextPart(baseline, sorted, { suite, whole, options, commit })),
    };
  }
}

function reportOf({ result, knownFindings }: SortedCase, folders: Folders): CaseReport {
  const report = redactCase(result, folders);
  const sort = (failure: FailureReport, at: number): FailureReport =>
    failure.approved ? failure : { ...failure, baseline: knownFindings.has(result.findings[at]!) ? "known" : "new" };
  return { ...report, failures: report.failures.map(sort) };
}

const absentIn = ({ result: { lane }, fates }: SortedCase): AbsentFinding[] =>
  [...fates].flatMap(([{ case: name, signature, mismatch }, fate]) =>
    "reason" in fate
      ? { case: name, lane, finding_signature: signature, mismatch, state: fate.state, reason: fate.reason }
      : [],
  );
