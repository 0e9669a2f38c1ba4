import type { RaisedException } from "../values/observation.js";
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
import { kindOf } from "./kinds.js";
import type { CaseResult, Cause, Trial } from "./results.js";
import { checkStability } from "./trust/stability.js";
import { Triage } from "./findings/triage.js";

const sharedException = ({ observed: { reference, candidate } }: Trial): RaisedException | undefined =>
  reference.outcome === "raised" && candidate.outcome === "raised" ? reference.exception : undefined;

async function search(inquiry: Inquiry, result: CaseResult, triage: Triage, acceptance: Acceptance): Promise<void> {
  const { pair, space, spec, lane, options } = inquiry;
  const key = { spec, lane: lane.name };
  const saved = ((await options.savedInputs?.(key, space)) ?? []).filter((input) => space.contains?.(input) ?? true);
  const [coverage, native] = [new Coverage(pair), new NativePandasCheck(inquiry)];
  const { list } = triage;
  const kind = kindOf(spec);
  const count = kind.counter(result, acceptance);
  /** For each source of inputs, the trials that are run again before a pass. */
  const samples = new Map<string, readonly Trial[]>();
  let raised: RaisedException | undefined;

  for await (const trials of runBatches(pair, planBatches(inquiry, saved, coverage))) {
    options.onTrials?.(key, trials);
    for (const trial of trials) {
      const { input } = trial;
      const before = result.tally.compared;
      count(trial);
      coverage.add(trial);
      native.offer(trial);
      raised ??= sharedException(trial);
      const isTelling = result.tally.compared > before && space.size(input) < BATCH_ROWS;
      if (isTelling) samples.set(input.source, kind.sampled(samples.get(input.source) ?? [], trial));
    }
    await triage.consider(trials);
    inquiry.enter("searching");
    if (!list.isFull) continue;
    result.stoppedBy = "max_findings";
    break;
  }
  if (inquiry.deadline !== undefined && space.sampler) result.stoppedBy ??= "time_budget";
  result.coverage = coverage.summary();

  await triage.conclude();
  if (list.failing > 0) return;
  await checkStability(inquiry, [...samples.values()].flat());
  await native.run(acceptance);
  if (options.shard || list.faults.some(({ acceptedBy }) => !acceptedBy)) return;
  const message = emptyPass(result.tally, spec.allow, raised?.type);
  if (message) result.errors.push({ message, detail: raised?.message });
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
