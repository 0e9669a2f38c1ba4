import * as z from "zod";
import { STATUSES } from "../campaign/results.js";
import { performanceResultSchema } from "../campaign/timing/result.js";
import { ALLOWANCES, plainName } from "../config/case.js";
import { MISMATCH_KINDS } from "../config/comparison.js";
import { membershipSchema } from "../config/dataset.js";
import { knownDifferenceSchema, signatureSchema } from "../config/known-differences.js";
import { runtimeSchema } from "../targets/runtime.js";
import { INPUT_SOURCES, ORIGINS } from "../values/input.js";
import { baselineReportSchema } from "./baseline.js";
import { sequenceReportSchema, systemReportSchema } from "./system-schema.js";
import { REPORT_VERSION } from "./version.js";

// A report has no field for a value, so nothing rendered from one can leak. Its paths start where the command ran.

const count = z.int().min(0);
const location = z.object({ file: z.string(), line: z.int() });

const failureSchema = z.object({
  finding_signature: signatureSchema,
  symptom: z.string().describe("Where and how the sides differ. A replay that shows it again has reproduced."),
  artifact: z.string().nullable(),
  live: z.boolean().optional().describe("Its functions cannot be imported, so it can be shown and not replayed."),
  approved: z.boolean(),
  approval_reason: z.string().optional(),
  baseline: z.enum(["new", "known"]).optional(),
  source: z.enum(INPUT_SOURCES),
  origin: z.enum(ORIGINS),
  scope: z.string().optional(),
  input_rows: count.describe("Rows or events in the saved input, all frames together."),
  original_rows: count.describe("The same count before shrinking."),
  location: location.nullable(),
  suspects: z.array(location).describe("The candidate's lines that name the differing column."),
  mismatches: z.array(
    z.object({
      kind: z.enum(MISMATCH_KINDS),
      path: z.string(),
      column: z.string().optional(),
      summary: z.string(),
      count,
    }),
  ),
  needs: z.array(z.object({ subject: z.string(), trait: z.string() })),
  causes: z.array(z.object({ name: z.string(), explanation: z.string(), setting: z.string().optional() })),
  beyond_fixture: z.array(z.string()),
  system: sequenceReportSchema.optional(),
});

const errorSchema = z.object({ message: z.string(), location: location.optional(), artifact: z.string().optional() });

const sideSchema = z.object({
  runtime: runtimeSchema.omit({ packages: true }),
  adapter: z.string().optional(),
  adapter_reason: z.string().optional(),
  commit: z.string().optional(),
  location: location.optional(),
});

const caseReportSchema = z.object({
  name: plainName,
  lane: plainName.nullable(),
  pack: membershipSchema.optional().describe("Set on a case that a pack made."),
  status: z.enum(STATUSES),
  seed: z.string(),
  elapsed_seconds: z.number(),
  input_unit: z.enum(["row", "event", "argument"]).describe("What input_rows counts."),
  examples_run: count,
  generated_examples: count,
  deterministic_examples: count,
  both_raised_examples: count,
  returned_on_no_rows: count,
  examples_with_content: count,
  compared_examples: count,
  allow: z.array(z.enum(ALLOWANCES)),
  stopped_by: z.enum(["max_findings", "time_budget"]).optional(),
  findings_discovered: count,
  failures: z.array(failureSchema),
  errors: z.array(errorSchema),
  known_differences: z.array(
    z.object({
      entry: knownDifferenceSchema,
      inputs: count,
      state: z.enum(["seen", "stale", "expired", "out_of_scope"]),
    }),
  ),
  performance: performanceResultSchema.nullable(),
  system: systemReportSchema.optional(),
  coverage: z.object({ lines: count, unreached: z.array(location) }).optional(),
  sides: z.object({ reference: sideSchema, candidate: sideSchema }).optional(),
  differing_packages: z.array(
    z.object({ name: z.string(), reference: z.string().nullable(), candidate: z.string().nullable() }),
  ),
  notes: z.array(z.string()),
});

export const reportSchema = z.object({
  schema_version: z.literal(REPORT_VERSION),
  status: z.enum(STATUSES),
  elapsed_seconds: z.number(),
  setup_seconds: z.number(),
  provenance: z.object({
    parity_version: z.string(),
    node_version: z.string(),
    platform: z.string(),
    config: z.string().nullable(),
    config_digest: z.string().optional().describe("Of the selected cases and their settings, after any flags."),
    declared_lanes: z.array(plainName).optional().describe("Every lane of the config, run or not."),
    commit: z.string().optional().describe("Set where reports are merged or compared with a baseline."),
  }),
  shard: z.object({ index: count, count }).optional(),
  baseline: baselineReportSchema.optional(),
  errors: z.array(errorSchema).describe("Trouble that belongs to no single case."),
  cases: z.array(caseReportSchema),
});

export type Report = z.output<typeof reportSchema>;
export type CaseReport = z.output<typeof caseReportSchema>;
export type FailureReport = z.output<typeof failureSchema>;
export type ErrorReport = z.output<typeof errorSchema>;
