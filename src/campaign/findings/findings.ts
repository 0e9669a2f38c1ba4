import pLimit from "p-limit";
import { symptomOf } from "../../compare/signature.js";
import { keyOfInput } from "../../inputs/key.js";
import { BATCH_ROWS } from "../search/batches.js";
import { confirm, runAlone } from "./confirm.js";
import type { Fault } from "./fault.js";
import type { Inquiry } from "../inquiry.js";
import { locate } from "../diagnosis/locate.js";
import { nameMismatches } from "./naming.js";
import type { Cause, Finding, Trial } from "../results.js";

const FRESH_PAIRS_AT_ONCE = 2;

function findingOf({ pair, space, isKnown }: Inquiry, fault: Fault, trial: Trial, causes: Cause[]): Finding {
  const { signature, symptoms, needs, original, acceptedBy } = fault;
  const rankOf = (symptom: string): number => (symptoms.includes(symptom) ? symptoms.indexOf(symptom) : Infinity);
  const ordered = trial.mismatches.toSorted(
    (a, b) => rankOf(symptomOf(a, isKnown)) - rankOf(symptomOf(b, isKnown)) || 0,
  );
  const mismatches = nameMismatches(ordered, isKnown);
  const { input, observed } = trial;
  return {
    signature,
    symptom: symptoms[0]!,
    needs,
    input,
    observed,
    mismatches,
    original,
    causes,
    acceptedBy,
    size: space.size(input),
    originalSize: space.size(original.input),
    ...locate(pair, fault, mismatches[0]!.column),
    beyondFixture: space.beyondFixture?.(input) ?? [],
  };
}

/** Each fault as a finding, once fresh workers have shown it too, or else the reason why they did not. */
export function confirmAll(
  inquiry: Inquiry,
  faults: readonly Fault[],
  causes: ReadonlyMap<Fault, Cause[]>,
): Promise<PromiseSettledResult<Finding>[]> {
  const limit = pLimit(FRESH_PAIRS_AT_ONCE);
  const runs = new Map<unknown, Promise<Trial[]>>();
  return Promise.allSettled(
    faults.map(async (fault) => {
      if (fault.acceptedBy) return findingOf(inquiry, fault, fault.witness, causes.get(fault) ?? []);
      const { input } = fault.witness;
      // Faults with one witness share its run.
      const key = inquiry.space.size(input) < BATCH_ROWS ? keyOfInput(input) : input;
      if (!runs.has(key)) runs.set(key, limit(runAlone, inquiry, input));
      const alone = await runs.get(key)!;
      const replays = confirm(inquiry, fault, alone);
      return { ...findingOf(inquiry, fault, { ...alone[0]!, input }, causes.get(fault) ?? []), replays };
    }),
  );
}
