import { asParityError } from "../../errors.js";
import type { SavedEvidence } from "../../evidence/artifact.js";
import { redactMismatches } from "../../report/redact.js";
import type { ReplayReport } from "./documents.js";
import type { Replayed } from "./replay.js";

export function replayReport(
  { folder, suite, lane, finding }: SavedEvidence,
  { outcome, mismatches, drift }: Replayed,
): ReplayReport {
  return {
    schema_version: 1,
    status: outcome === "gone" ? "passed" : "failed",
    outcome,
    artifact: folder,
    case: suite.cases[0]!.name,
    lane,
    finding_signature: finding?.signature,
    mismatches: redactMismatches(mismatches),
    runtime_changes: drift,
  };
}

export const failedReplay = (artifact: string, error: unknown): ReplayReport => ({
  schema_version: 1,
  status: "error",
  outcome: "error",
  artifact,
  mismatches: [],
  runtime_changes: [],
  error: asParityError(error).message,
});

export const OUTCOME_WORDS: Record<ReplayReport["outcome"], string> = {
  reproduced: "the difference is still there",
  changed: "the sides still differ, but not as they did",
  gone: "the sides now agree on this input",
  error: "could not tell",
};
