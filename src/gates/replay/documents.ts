import * as z from "zod";
import { STATUSES } from "../../campaign/results.js";
import { reportSchema } from "../../report/schema.js";

// Like a report, these have no field for a value.

const { mismatches } = reportSchema.shape.cases.element.shape.failures.element.shape;

export const replayReportSchema = z.object({
  schema_version: z.literal(1),
  status: z.enum(STATUSES).describe("failed: the sides still differ. passed: they no longer do."),
  outcome: z.enum(["reproduced", "changed", "gone", "error"]).describe("changed: they differ, but not as they did."),
  artifact: z.string(),
  case: z.string().optional(),
  lane: z.string().nullable().optional(),
  finding_signature: z.string().optional().describe("Of the saved finding."),
  mismatches,
  runtime_changes: z.array(z.string()),
  error: z.string().optional(),
});

export const verificationSchema = z.object({
  schema_version: z.literal(1),
  status: z.enum(STATUSES).describe("passed: every finding reproduces. failed: some are stale."),
  error: z.string().optional(),
  findings: z.array(replayReportSchema.omit({ schema_version: true, status: true })),
});

export type ReplayReport = z.output<typeof replayReportSchema>;
export type Verification = z.output<typeof verificationSchema>;
