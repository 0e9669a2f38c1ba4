import * as z from "zod";
import { bundleSchema } from "./bundle.js";
import { literal } from "./columns.js";
import { comparisonSchema } from "./comparison.js";
import { datasetCaseShape } from "./dataset.js";
import { frameSourceShape } from "./fixture.js";
import { knownDifferenceSchema } from "./known-differences.js";
import { performanceSchema } from "./performance.js";
import { SIDES, sideSchema } from "./side.js";
import { checkSystemKeys, systemCaseShape } from "./system.js";
import { targetName } from "./target-name.js";

/** Names become folder names, so one made only of dots is refused. */
export const plainName = z
  .string()
  .regex(/^(?!\.+$)[A-Za-z0-9_.-]{1,200}$/, "may hold only letters, digits, _ . and -");

const keywords = z.record(z.string(), literal).default({});

export const generationSchema = z.strictObject({
  max_examples: z.int().min(1).default(1000),
  max_findings: z.int().min(1).default(10),
  stability_repeats: z.int().min(1).default(2),
  search: z.boolean().default(true),
  adversarial_examples: z.boolean().default(true),
  shrink: z.boolean().default(true),
  seed: z.union([z.int(), z.string().regex(/^-?\d+$/)]).optional(),
  derandomize: z.boolean().optional(),
  deadline_ms: z.number().positive().optional(),
  suppress_too_slow: z.boolean().optional(),
  generator: targetName.optional(),
});

/** Each names one kind of empty pass that a case may really mean. */
export const ALLOWANCES = ["always_raises", "always_empty", "same_function"] as const;
export type Allowance = (typeof ALLOWANCES)[number];

export const caseShape = {
  name: plainName,
  tags: z.array(z.string()).default([]),
  timeout_seconds: z.number().positive().max(86_400).default(30),
  reference: sideSchema,
  candidate: sideSchema,
  ...frameSourceShape,
  input_bundle: bundleSchema.optional(),
  ...datasetCaseShape,
  ...systemCaseShape,
  static_args: z.array(literal).default([]),
  static_kwargs: keywords,
  reference_kwargs: keywords,
  candidate_kwargs: keywords,
  comparison: comparisonSchema.prefault({}),
  generation: generationSchema.prefault({}),
  performance: performanceSchema.prefault({}),
  known_differences: z.array(knownDifferenceSchema).default([]),
  allow: z.array(z.enum(ALLOWANCES)).default([]),
};

export const caseSchema = z.strictObject(caseShape).superRefine((spec, context) => {
  const fail = (message: string, ...path: string[]) => context.addIssue({ code: "custom", message, path });
  const single = spec.fixture ?? spec.schema;
  if (single && spec.input_bundle) fail("cannot be used beside the case's own fixture or schema", "input_bundle");
  checkSystemKeys(spec, Boolean(single ?? spec.input_bundle ?? spec.generation.generator), fail);
  const bound = spec.input_bundle?.binding === "keyword" ? spec.input_bundle.inputs : {};
  for (const table of ["static_kwargs", ...SIDES.map((side) => `${side}_kwargs` as const)] as const) {
    for (const key of Object.keys(spec[table])) {
      if (Object.hasOwn(bound, key)) fail("is also the name of an input", table, key);
      if (table !== "static_kwargs" && Object.hasOwn(spec.static_kwargs, key))
        fail("is also in static_kwargs", table, key);
    }
  }
});

export type CaseSpec = z.output<typeof caseSchema>;

/** A case that declares no frame calls a system, or a function on plain arguments. */
export const takesFrames = (spec: CaseSpec): boolean =>
  (spec.fixture ?? spec.schema ?? spec.input_bundle ?? spec.generation.generator) !== undefined;
