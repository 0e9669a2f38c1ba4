import * as z from "zod";
import { runtimeSchema } from "../../targets/runtime.js";

const checkSchema = z.object({
  subject: z.enum(["reference", "candidate", "inputs"]),
  ready: z.boolean(),
  summary: z.string().describe("What was found, or what is wrong."),
  runtime: runtimeSchema.omit({ packages: true }).optional(),
  warnings: z.array(z.string()),
});

export const diagnosisSchema = z.object({
  schema_version: z.literal(1),
  status: z.enum(["passed", "error"]),
  parity_version: z.string(),
  platform: z.string(),
  tools: z.array(z.object({ name: z.string(), version: z.string().nullable(), needed_for: z.string() })),
  config: z.string().nullable(),
  error: z.string().optional().describe("Why no case could be looked at."),
  cases: z.array(z.object({ name: z.string(), lane: z.string().nullable(), checks: z.array(checkSchema) })),
});

export type Diagnosis = z.output<typeof diagnosisSchema>;

/** `detail` may hold data, and is no part of the JSON. */
export type Check = z.output<typeof checkSchema> & { detail?: string };
