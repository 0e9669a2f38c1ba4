import type { CaseResult, Finding, KnownDifferenceUse, NamedMismatch, Trial } from "../../campaign/results.js";
import { accepts, hasExpired } from "../../compare/known-differences.js";
import { signatureOf, symptomOf } from "../../compare/signature.js";
import type { Vocabulary } from "../../compare/vocabulary.js";
import type { CaseSpec } from "../../config/case.js";
import type { KnownDifference } from "../../config/known-differences.js";
import { privateSymptom } from "../replay/replay.js";
import { sizeOf } from "./sample.js";
import type { Witness } from "./schema.js";

export interface ContractTrial extends Trial {
  mismatches: NamedMismatch[];
  witness?: Witness;
}

/** Keeps the signature of a new difference apart from any that a search gave, and that may have been approved. */
const NEW_IN_CONTRACT = ["contract"];

/** One finding for each mismatch. A witness that differs as it did keeps the signature that `check` gave it. */
function findingsOf(trial: ContractTrial, spec: CaseSpec, lane: string | null, isKnown: Vocabulary): Finding[] {
  const { input, observed, mismatches, witness } = trial;
  return mismatches.map((mismatch) => {
    const known = witness?.symptoms.includes(privateSymptom(mismatch)) ? witness : undefined;
    const symptom = symptomOf(mismatch, isKnown);
    const signature = known?.signature ?? signatureOf(symptom, NEW_IN_CONTRACT);
    // A condition is judged against the case's schema, which a contract does not need. `check` has judged a witness.
    const meets = (when: KnownDifference["when"]): boolean => Object.keys(when).length === 0 || !!known?.approved;
    const circumstances = { scopes: [lane, input.scope], meets, signature };
    return {
      ...{ signature, symptom, input, observed, original: trial, size: sizeOf(input), originalSize: sizeOf(input) },
      ...{ needs: known?.needs ?? [], causes: known?.causes ?? [], suspects: [], beyondFixture: [] },
      mismatches: [mismatch, ...mismatches.filter((other) => other !== mismatch)],
      acceptedBy: spec.known_differences.find((entry) => accepts(entry, mismatch, circumstances)),
    };
  });
}

function useOf(entry: KnownDifference, findings: readonly Finding[]): KnownDifferenceUse {
  const inputs = new Set(findings.filter(({ acceptedBy }) => acceptedBy === entry).map(({ input }) => input)).size;
  // An entry that no kept example shows may still be needed by a search, so it is not called stale.
  return { entry, inputs, state: hasExpired(entry) ? "expired" : inputs > 0 ? "seen" : "out_of_scope" };
}

/** Of the findings with one signature, the smallest that is not accepted stands for all. */
export function judge(
  trials: readonly ContractTrial[],
  spec: CaseSpec,
  lane: string | null,
  isKnown: Vocabulary,
): Pick<CaseResult, "status" | "findings" | "knownDifferences"> {
  const all = trials
    .flatMap((trial) => findingsOf(trial, spec, lane, isKnown))
    .sort((left, right) => Number(!!left.acceptedBy) - Number(!!right.acceptedBy) || left.size - right.size);
  const findings = new Map<string, Finding>();
  for (const finding of all) if (!findings.has(finding.signature)) findings.set(finding.signature, finding);
  return {
    status: all.some(({ acceptedBy }) => !acceptedBy) ? "failed" : "passed",
    findings: [...findings.values()],
    knownDifferences: spec.known_differences.map((entry) => useOf(entry, all)),
  };
}
