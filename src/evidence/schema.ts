import * as z from "zod";
import { plainName } from "../config/case.js";
import { STRESSES } from "../config/dataset.js";
import { CELL_TRAITS, signatureSchema } from "../config/known-differences.js";
import { runtimeSchema } from "../targets/runtime.js";
import { storedSuiteSchema } from "./stored-suite.js";
import { locationSchema, storedInputSchema, storedMismatchSchema, storedObservationSchema } from "./stored-values.js";

const bothSides = <T extends z.ZodType>(side: T) => z.object({ reference: side, candidate: side });

export const bindingSchema = z.object({
  kind: z.enum(["single", "positional", "keyword"]),
  names: z.array(z.string()),
});

/** replay.json: what to run, and on what. */
export const replaySchema = z.object({
  version: z.literal(1),
  project: z.string().describe("The config's folder, from this one."),
  config: z
    .string()
    .regex(/^[^/]+$/)
    .nullable()
    .describe("The config's file name. A run through an API may have none."),
  lane: plainName.nullable(),
  suite: storedSuiteSchema.describe("The effective config, with this case alone and every ref pinned."),
  runtimes: bothSides(runtimeSchema).optional(),
  adapter: z.string().optional().describe("The one that the candidate was given, which `auto` does not say."),
  binding: bindingSchema,
  input: storedInputSchema,
});

export const findingFactsSchema = z.object({
  signature: signatureSchema,
  symptom: z.string(),
  needs: z.array(
    z.object({
      subject: z.string(),
      trait: z.enum([...CELL_TRAITS, "particular", "no_rows", "several_rows", "event", ...STRESSES]),
    }),
  ),
  size: z.int().min(0),
  originalSize: z.int().min(0),
  location: locationSchema.optional(),
  suspects: z.array(locationSchema),
  causes: z.array(z.object({ name: z.string(), explanation: z.string(), setting: z.string().optional() })),
  beyondFixture: z.array(z.string()),
});

/** result.json: what happened. It holds a finding, or the error of a side that crashed, hung or was unstable. */
export const resultSchema = z.object({
  version: z.literal(1),
  finding: findingFactsSchema
    .extend({ mismatches: z.array(storedMismatchSchema).min(1), observed: bothSides(storedObservationSchema) })
    .optional(),
  error: z.string().optional(),
});
