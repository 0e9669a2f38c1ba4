import * as z from "zod";
import { plainName } from "../config/case.js";
import { signatureSchema } from "../config/known-differences.js";
import { MISMATCH_KINDS } from "../config/comparison.js";

/** Which findings fail a run that has a baseline. */
export const FAIL_ON = ["any", "new", "new-or-stale"] as const;
export type FailOn = (typeof FAIL_ON)[number];

/** The difference that a signature names, as a report words it. */
export const namedDifferenceSchema = z.object({
  kind: z.enum(MISMATCH_KINDS),
  path: z.string(),
  summary: z.string(),
  count: z.int(),
});

const absentSchema = z.object({
  case: plainName,
  lane: plainName.nullable(),
  finding_signature: signatureSchema,
  mismatch: namedDifferenceSchema,
  state: z.enum(["stale", "unchecked"]).describe("Stale only if its input ran again in this run."),
  reason: z.string(),
});

export const baselineReportSchema = z.object({
  fail_on: z.enum(FAIL_ON),
  /** Where each lane's baseline came from, or why there was none. */
  notes: z.array(z.string()),
  absent: z.array(absentSchema).describe("The baseline's findings that this run did not have."),
});

export type BaselineReport = z.output<typeof baselineReportSchema>;
export type AbsentFinding = z.output<typeof absentSchema>;
