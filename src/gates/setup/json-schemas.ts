import * as z from "zod";
import { budgetSchema } from "../../config/budget.js";
import { caseShape } from "../../config/case.js";
import { sideSchema } from "../../config/side.js";
import { configSchema } from "../../config/suite.js";
import { nearest } from "../../config/validate.js";
import { ParityError } from "../../errors.js";
import { replaySchema, resultSchema } from "../../evidence/schema.js";
import { manifestSchema } from "../../evidence/sealed-folder.js";
import { reportSchema } from "../../report/schema.js";
import { contractSchema } from "../contracts/schema.js";
import { diagnosisSchema } from "../doctor/schema.js";
import { replayReportSchema, verificationSchema } from "../replay/documents.js";
import { baselinePartSchema } from "../baselines/store.js";
import { datasetManifestSchema } from "../datasets/manifest.js";
import { migrationManifestSchema } from "../migration/manifest.js";
import { outcomeSchema } from "../migration/outcome.js";
import { migrationReportSchema } from "../migration/units.js";
import { workspaceSchema } from "../migration/workspace.js";
import { mutationReportSchema, parityReportSchema } from "../mutation/schema.js";

// In a file, `case_defaults` may give part of a side, and `--against` the whole reference.
const side = z.strictObject(sideSchema.shape).optional();
const writtenCase = z.strictObject({ ...caseShape, reference: side, candidate: side });
const defaults = Object.keys(configSchema.shape.case_defaults.unwrap().shape) as (keyof typeof caseShape)[];
const cases = z.array(writtenCase).min(1);

/** Every file that Parity reads or writes, by the name that `parity schema` takes. */
const SCHEMAS: Record<string, z.ZodType> = {
  config: configSchema.extend({
    cases: cases.optional(),
    case_defaults: z.strictObject(Object.fromEntries(defaults.map((key) => [key, writtenCase.shape[key]]))).optional(),
  }),
  cases: z.strictObject({ version: configSchema.shape.version, cases }),
  budget: budgetSchema,
  report: reportSchema,
  baseline: baselinePartSchema,
  dataset: datasetManifestSchema,
  workspace: workspaceSchema,
  "migration-manifest": migrationManifestSchema,
  "migration-report": migrationReportSchema,
  "migration-answer": outcomeSchema,
  "mutation-report": mutationReportSchema,
  "mutation-parity-report": parityReportSchema,
  "evidence-manifest": manifestSchema,
  "evidence-replay": replaySchema,
  "evidence-result": resultSchema,
  "replay-report": replayReportSchema,
  "evidence-verification": verificationSchema,
  contract: contractSchema,
  doctor: diagnosisSchema,
};

export const SCHEMA_NAMES = Object.keys(SCHEMAS);

export function jsonSchemaOf(name: string): object {
  if (!SCHEMA_NAMES.includes(name))
    throw new ParityError(`No schema is named "${name}".${nearest(name, SCHEMA_NAMES)}`);
  // Draft 7 is the newest that TOML editors read.
  const schema = z.toJSONSchema(SCHEMAS[name]!, { io: "input", target: "draft-7", unrepresentable: "any" });
  return { title: `Parity ${name}`, ...schema };
}
