import * as z from "zod";
import { STATUSES } from "../campaign/results.js";
import { caseShape, plainName } from "../config/case.js";
import { sideSchema } from "../config/side.js";
import { migrationReportSchema } from "../gates/migration/units.js";
import { reportSchema } from "../report/schema.js";
import { systemReportSchema } from "../report/system-schema.js";
import { checkOptionsSchema, migrationOptionsSchema, outputOptionsSchema } from "./options.js";

// What the APIs take and give. `.ci/models.js` turns these into TypeScript declarations and Pydantic models.

const verdictShape = {
  passed: z.boolean(),
  explanation: z.string().describe("What the command line would print. It holds values only where that would."),
};

const named = z.record(z.string(), z.unknown());
/** In Python an event is an `Operation` or a `FaultEvent`. */
const event = z
  .union([
    z.object({ operation: z.string(), args: z.array(z.unknown()), kwargs: named }),
    z.object({ fault: z.string(), action: z.string(), parameters: named }),
  ])
  .meta({ python: "Event" });

const stepRecord = z.object({
  returned: z.unknown(),
  raised: z.object({ type: z.string(), message: z.string() }).nullable(),
  state: z.unknown(),
  side_effects: z.unknown(),
});

/** A report's account of a system, with values in place of names. */
const systemDiffSchema = systemReportSchema.extend({
  sequence: z.array(event),
  steps: z.array(
    systemReportSchema.shape.steps.element.extend({ event, reference: stepRecord, candidate: stepRecord }),
  ),
  mismatches: z.array(
    z.object({
      kind: z.string(),
      step: z.int().describe("Counts events from 1. The interface and the new system are at 0."),
      event: event.nullable(),
      observed_a: z.unknown().describe("By the reference."),
      observed_b: z.unknown().describe("By the candidate."),
    }),
  ),
  fault_schedule: z.array(event),
  suite: reportSchema,
  ...verdictShape,
});

export const INPUTS = {
  CaseConfig: z
    .strictObject({ ...caseShape, name: plainName.optional() })
    .omit({ reference: true, candidate: true, pack: true }),
  SideConfig: z.strictObject(sideSchema.shape),
  CheckOptions: checkOptionsSchema,
  MigrationOptions: migrationOptionsSchema,
  OutputOptions: outputOptionsSchema,
};

export const RESULTS = {
  SuiteReport: reportSchema,
  SuiteResult: reportSchema.extend(verdictShape),
  MigrationResult: migrationReportSchema
    .omit({ parity: true, next_commands: true })
    .extend({ suite: migrationReportSchema.shape.parity, ...verdictShape }),
  SystemDiffResult: systemDiffSchema,
  AdapterResult: z.object({
    status: z.enum(STATUSES),
    breaches: z.array(z.object({ promise: z.enum(["load", "shape", "rerun"]), message: z.string() })),
    ...verdictShape,
  }),
};
