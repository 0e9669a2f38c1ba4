import * as z from "zod";
import { domainShape, literal } from "./columns.js";
import { targetName } from "./target-name.js";

const MAX_EVENTS = 10_000;

/** Sides in two languages cannot share a probe, so each may have its own. */
const probe = z.union([targetName, z.strictObject({ reference: targetName, candidate: targetName })]);

const scalarArgument = z.strictObject({
  name: z.string().min(1).optional(),
  ...domainShape,
  nullable: z.boolean().default(false),
  optional: z.boolean().default(false),
});

/** A column's description, and what a list, a set, a dict or a struct holds. */
export interface ArgumentSpec extends z.output<typeof scalarArgument> {
  items?: ArgumentSpec;
  keys?: ArgumentSpec;
  values?: ArgumentSpec;
  fields?: Record<string, ArgumentSpec>;
}

const CONTENTS = { list: ["items"], set: ["items"], dict: ["keys", "values"], struct: ["fields"] };

const inner = z.lazy(() => argumentSchema);
const argumentSchema: z.ZodType<ArgumentSpec> = scalarArgument
  .extend({
    items: inner.optional(),
    keys: inner.optional(),
    values: inner.optional(),
    fields: z.record(z.string(), inner).optional(),
  })
  .superRefine((spec, context) => {
    const allowed: string[] = Object.entries(CONTENTS).find(([dtype]) => dtype === spec.dtype)?.[1] ?? [];
    for (const key of ["items", "keys", "values", "fields"] as const) {
      if (!spec[key] || allowed.includes(key)) continue;
      context.addIssue({ code: "custom", message: `has no meaning for dtype = "${spec.dtype}"`, path: [key] });
    }
  });

const positional = z
  .array(argumentSchema)
  .refine(
    (specs) => specs.every(({ optional }, index) => optional || !specs[index - 1]?.optional),
    "optional arguments must come last",
  );
const named = z.record(z.string(), argumentSchema);

const eventSchema = z
  .strictObject({
    operation: z.string().min(1).optional(),
    args: z.array(literal).optional(),
    kwargs: z.record(z.string(), literal).optional(),
    fault: z.string().min(1).optional(),
    action: z.string().min(1).optional(),
    parameters: z.record(z.string(), literal).optional(),
  })
  .refine(
    ({ operation, args, kwargs, fault, action, parameters }) =>
      operation ? !(fault ?? action ?? parameters) : fault && !(args ?? kwargs),
    "must be { operation, args, kwargs } or { fault, action, parameters }",
  );

const budgetSchema = z
  .strictObject({
    max_slowdown: z.number().positive().optional(),
    max_candidate_seconds: z.number().positive().optional(),
    samples: z.int().min(1).max(1000).default(5),
    warmup: z.int().min(0).max(1000).default(1),
  })
  .refine(
    (budget) => budget.max_slowdown ?? budget.max_candidate_seconds,
    "needs max_slowdown or max_candidate_seconds",
  );

export const systemSchema = z.strictObject({
  state: z.union([probe, z.boolean()]).default(true),
  side_effects: probe.optional(),
  apply_fault: probe.optional(),
  normalize: probe.optional(),
  compare: targetName.optional(),
  max_steps: z.int().min(1).max(MAX_EVENTS).default(50),
  replay_attempts: z.int().min(1).max(100).default(2),
  sequence: z.array(eventSchema).max(MAX_EVENTS).optional(),
  operations: z
    .array(z.strictObject({ name: z.string().min(1), args: positional.optional(), kwargs: named.optional() }))
    .default([]),
  faults: z
    .array(
      z.strictObject({
        name: z.string().min(1),
        actions: z.array(z.string().min(1)).min(1).default(["activate", "deactivate"]),
        parameters: named.default({}),
      }),
    )
    .default([]),
  performance: budgetSchema.optional(),
});

export type SystemSpec = z.output<typeof systemSchema>;
export type EventSpec = z.output<typeof eventSchema>;
export type BudgetSpec = z.output<typeof budgetSchema>;

/** The keys of a side that is a stateful system. */
export const systemSideShape = { factory: targetName.optional() };

/** The keys of a case of systems or of plain functions. */
export const systemCaseShape = { system: systemSchema.optional(), arguments: positional.optional() };

interface SystemKeys {
  reference: { factory?: string };
  candidate: { factory?: string };
  system?: SystemSpec;
  arguments?: ArgumentSpec[];
}

export const isSystem = (spec: SystemKeys): boolean => spec.reference.factory !== undefined;

export const systemOf = (spec: SystemKeys): SystemSpec => spec.system ?? systemSchema.parse({});

/** Refuses keys that the case's kind would otherwise pass over in silence. */
export function checkSystemKeys(spec: SystemKeys, hasFrames: boolean, fail: (message: string, key: string) => void) {
  if (isSystem(spec) !== (spec.candidate.factory !== undefined)) {
    fail("needs a factory, as the other side has one", isSystem(spec) ? "candidate" : "reference");
  } else if (!isSystem(spec)) {
    if (spec.system) fail("needs a factory on each side", "system");
    if (spec.arguments && hasFrames) fail("cannot be used beside frames. Use static_args for the rest", "arguments");
  } else if (hasFrames || spec.arguments) {
    fail("is a factory, whose input is events. Describe them under [cases.system]", "reference");
  }
}
