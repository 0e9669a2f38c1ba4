import * as z from "zod";
import { signatureSchema, type KnownDifference } from "./known-differences.js";

export const budgetSchema = z.strictObject({
  version: z.literal(1),
  source_report_sha256: z.string().optional(),
  findings: z
    .array(
      z
        .strictObject({
          case: z.string(),
          finding_signature: signatureSchema,
          decision: z.enum(["review", "approved", "rejected"]).default("review"),
          reason: z.string().optional(),
        })
        .refine((finding) => finding.decision !== "approved" || finding.reason?.trim(), "an approval needs a reason"),
    )
    .default([]),
});

export type Budget = z.output<typeof budgetSchema>;

/** A budget's approvals are known differences by another spelling. */
export function approvalsFor(budget: Budget, caseName: string): KnownDifference[] {
  return budget.findings
    .filter((finding) => finding.case === caseName && finding.decision === "approved")
    .map(({ finding_signature, reason = "" }) => ({ signature: finding_signature, reason, when: {} }));
}
