import * as z from "zod";
import { validate } from "../config/validate.js";

// Options are spelt as the config's keys are, and alike in TypeScript and in Python.

const path = z.string().min(1).optional();
const count = z.int().min(1).optional();
/** An empty selection would otherwise run everything. */
const names = z.array(z.string()).min(1).optional();

const outputShape = {
  values: z.boolean().optional().describe("Whether `explanation` shows values. By default it does outside CI."),
  artifact_dir: z
    .union([z.string().min(1), z.literal(false)])
    .optional()
    .describe("Where evidence goes. False keeps none."),
  json: path,
  markdown: path,
  junit: path,
  html: path,
};

export const outputOptionsSchema = z.strictObject(outputShape);

export const checkOptionsSchema = z.strictObject({
  cases: names,
  tags: names,
  lanes: names,
  against: z.string().optional().describe("A git ref. The reference becomes the candidate's own code there."),
  max_examples: count,
  max_findings: count,
  stability_repeats: count,
  seed: z.int().optional(),
  time_budget: z.number().positive().optional().describe("Seconds to search for, in place of max_examples."),
  performance: z.boolean().optional(),
  jobs: count,
  native_threads: count,
  ...outputShape,
});

/** A gate takes no filter. */
export const migrationOptionsSchema = checkOptionsSchema.pick({ against: true, values: true, json: true });

export const readOptions = <T>(schema: z.ZodType<T>, options: unknown): T => validate(schema, options, () => "options");

/** Parts a live call's options into those that say where its output goes, and the rest, which describe the case. */
export function splitOptions(options: object): [output: object, rest: Record<string, unknown>] {
  const entries = Object.entries(options).filter(([, value]) => value !== undefined);
  const part = (isOutput: boolean) =>
    Object.fromEntries(entries.filter(([key]) => Object.hasOwn(outputShape, key) === isOutput));
  return [part(true), part(false)];
}
