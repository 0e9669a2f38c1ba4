import type { CaseKey, RunOptions } from "./options.js";
import type { Finding, Status } from "./results.js";

export type FailureTest = (finding: Pick<Finding, "acceptedBy" | "signature">) => boolean;

/** A finding counts against a run unless it is a known difference, or the run tolerates its signature. */
export function failureTest({ tolerated }: RunOptions, { spec, lane }: CaseKey): FailureTest {
  const signatures = new Set(tolerated?.({ spec, lane }));
  return ({ acceptedBy, signature }) => !acceptedBy && !signatures.has(signature);
}

/** A case's status, from facts that a result and a report both hold. `open` counts the findings that fail it. */
export const statusOf = ({ errors, open }: { errors: number; open: number }): Status =>
  errors > 0 ? "error" : open > 0 ? "failed" : "passed";
