import * as z from "zod";
import { STATUSES } from "../campaign/results.js";
import { caseShape, plainName } from "../config/case.js";
import { sideSchema } from "../config/side.js";
import { migrationReportSchema } from "../gates/migration/units.js";
import { reportSchema } from "../report/schema.js";
import { checkOptionsSchema, migrationOptionsSchema, outputOptionsSchema } from "./options.js";

// What the APIs take and give. `.ci/models.js` turns these into TypeScript declarations and Pydantic models.

const verdictShape = {
  passed: z.boolean(),
  explanation: z.string().describe("What the command line would print. It holds values only where that would."),
};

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
  AdapterResult: z.object({
    status: z.enum(STATUSES),
    breaches: z.array(
      z.object({ adapter: z.string(), promise: z.enum(["load", "shape", "rerun"]), message: z.string() }),
    ),
    ...verdictShape,
  }),
};
