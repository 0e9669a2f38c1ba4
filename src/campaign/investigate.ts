import { isSystem } from "../config/system.js";
import { shownPath } from "../targets/context.js";
import { Acceptance } from "./findings/acceptance.js";
import { BATCH_ROWS, runBatches } from "./search/batches.js";
import { caseErrorOf } from "./case-error.js";
import { Coverage } from "./search/coverage.js";
import { diagnose } from "./diagnosis/diagnose.js";
import { emptyPass } from "./trust/empty-pass.js";
import type { Fault } from "./findings/fault.js";
import { confirmAll } from "./findings/findings.js";
import type { Inquiry } from "./inquiry.js";
import { NativePandasCheck } from "./trust/native-pandas.js";
import { planBatches } from "./search/plan.js";
import { Raising } from "./trust/raising.js";
import type { CaseResult, Cause, Trial } from "./results.js";
import { checkStability } from "./trust/stability.js";
import { Ledger } from "./systems/ledger.js";
import { count } from "./trust/tally.js";
import { Triage } from "./findings/triage.js";

/** Of the inputs that agree, this many from each source are run again. */
const STABILITY_SAMPLE = 12;

async function search(inquiry: Inquiry, result: CaseResult, triage: Triage, acceptance: Acceptance): Promise<void> {
  const { pair, space, spec, lane, options } = inquiry;
  const key = { spec, lane: lane.name };
  const saved = ((await options.savedInputs?.(key, space)) ?? []).filter((input) => space.contains?.(input) ?? true);
  const [coverage, native] = [new Coverage(pair), new NativePandasCheck(inquiry)];
  const { list } = triage;
  const samples = new Map<string, Trial[]>();
  const ledger = isSystem(spec) ? new Ledger((each, { input }) => !acceptance.entryFor(each, input)) : undefined;
  result.system = ledger?.result;
  const raising = new Raising(inquiry);

  for await (const trials of runBatches(pair, planBatches(inquiry, saved, coverage))) {
    options.onTrials?.(key, trials);
    for (const trial of trials) {
      const { input } = trial;
      const before = result.tally.compared;
      if (ledger) ledger.count(result.tally, trial);
      else count(result.tally, trial, spec.comparison);
      coverage.add(trial);
      native.offer(trial);
      raising.note(trial);
      // One dataset holds more rows than any other whole sample, so only the last is kept.
      const sample = input.source === "dataset" ? [] : (samples.get(input.source) ?? []);
      const isTelling = result.tally.compared > before && space.size(input) < BATCH_ROWS;
      if (isTelling && sample.length < STABILITY_SAMPLE) samples.set(input.source, [...sample, trial]);
    }
    await triage.consider(trials);
    inquiry.enter("searching");
    if (!list.isFull) continue;
    result.stoppedBy = "max_findings";
    break;
  }
  if (inquiry.deadline !== undefined && space.sampler) result.stoppedBy ??= "time_budget";
  const { lines } = pair.targets.candidate.info;
  const unreached = [...coverage.unreached.candidate].map((index) => lines[index]!);
  result.coverage = {
    lines: lines.length,
    unreached: unreached.map(({ file, line }) => ({ file: shownPath(file, pair.contexts.candidate), line })),
  };

  await triage.conclude();
  if (list.failing > 0) return;
  await checkStability(inquiry, [...samples.values()].flat());
  await native.run(acceptance);
  if (options.shard || list.faults.some(({ acceptedBy }) => !acceptedBy)) return;
  const message = raising.emptyPass() ?? emptyPass(result.tally, spec.allow, raising.first?.type);
  if (message) result.errors.push({ message, detail: raising.first?.message });
}

/** Searches one case, and fills in its result. What was found before an error is kept. */
export async function investigate(inquiry: Inquiry, result: CaseResult): Promise<void> {
  const acceptance = new Acceptance(inquiry);
  const triage = new Triage(inquiry, acceptance);
  const { list } = triage;
  const causes = new Map<Fault, Cause[]>();
  try {
    await search(inquiry, result, triage, acceptance);
    for (const fault of list.faults) causes.set(fault, await diagnose(inquiry, fault));
  } catch (error) {
    result.errors.push(caseErrorOf(error));
  }
  result.knownDifferences = acceptance.uses(result.errors.length === 0 && result.stoppedBy !== "max_findings");
  result.notes.push(...(inquiry.space.notes ?? []), ...acceptance.notes());
  if (list.faults.length > 0) inquiry.enter("confirming");
  for (const outcome of await confirmAll(inquiry, list.faults, causes)) {
    if (outcome.status === "fulfilled") result.findings.push(outcome.value);
    else result.errors.push(caseErrorOf(outcome.reason));
  }
}
