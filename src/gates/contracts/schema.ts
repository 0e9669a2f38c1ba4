import * as z from "zod";
import { plainName } from "../../config/case.js";
import { bindingSchema, findingFactsSchema } from "../../evidence/schema.js";
import { storedSuiteSchema } from "../../evidence/stored-suite.js";
import { storedInputSchema, storedObservationSchema } from "../../evidence/stored-values.js";
import { runtimeSchema } from "../../targets/runtime.js";

const witnessSchema = findingFactsSchema.pick({ signature: true, needs: true, causes: true }).extend({
  symptoms: z.array(z.string()).describe("Each way in which the sides differed on it. Any other is a new finding."),
  approved: z.boolean(),
});

const caseSchema = z.object({
  name: plainName,
  lane: plainName.nullable(),
  binding: bindingSchema,
  runtime: runtimeSchema.describe("Where the answers were recorded."),
  names: z.array(z.string()).describe("Column and key names that a report may show."),
  frames: z.object({ file: z.string(), sizes: z.array(z.int().min(0)), tables: z.unknown() }),
  examples: z
    .array(z.object({ input: storedInputSchema, expected: storedObservationSchema, witness: witnessSchema.optional() }))
    .min(1),
});

export const contractSchema = z.object({
  version: z.literal(1),
  project: z.string().describe("The folder that the suite's paths start from, from this one."),
  suite: storedSuiteSchema,
  cases: z.array(caseSchema).min(1),
});

export type Witness = z.output<typeof witnessSchema>;
export type StoredCase = z.output<typeof caseSchema>;
