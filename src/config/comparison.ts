import * as z from "zod";

const tolerance = z.number().min(0);

const cellPolicySchema = z.strictObject({
  null_equal: z.boolean().optional(),
  nan_equal: z.boolean().optional(),
  null_nan_equal: z.boolean().optional(),
  signed_zero_equal: z.boolean().optional(),
  rtol: tolerance.optional(),
  atol: tolerance.optional(),
  datetime_tolerance_ns: z.int().min(0).optional(),
});

export const comparisonSchema = z
  .strictObject({
    column_order: z.enum(["strict", "ignore"]).default("strict"),
    row_order: z.enum(["strict", "ignore", "keyed"]).default("strict"),
    row_keys: z.array(z.string()).default([]),
    dtype: z.enum(["compatible", "strict", "ignore"]).default("compatible"),
    names: z.enum(["strict", "case_insensitive"]).default("strict"),
    null_equal: z.boolean().default(true),
    nan_equal: z.boolean().default(true),
    null_nan_equal: z.boolean().default(false),
    signed_zero_equal: z.boolean().default(true),
    check_exceptions: z.boolean().default(true),
    check_input_mutation: z.boolean().default(true),
    exceptions: z.enum(["message", "type", "raised"]).default("message"),
    rtol: tolerance.optional().describe("1e-7 for floats and 0 for integers and decimals, unless it is set."),
    atol: tolerance.default(0),
    datetime_tolerance_ns: z.int().min(0).default(0),
    ignored_columns: z.array(z.string()).default([]),
    rename: z.record(z.string(), z.string()).default({}),
    columns: z.record(z.string(), cellPolicySchema).default({}),
  })
  .superRefine(({ row_order, row_keys, ignored_columns }, context) => {
    const fail = (message: string, key: string) => context.addIssue({ code: "custom", message, path: [key] });
    if (row_order === "keyed" && row_keys.length === 0) fail('"keyed" needs row_keys', "row_order");
    if (row_order !== "keyed" && row_keys.length > 0) fail('has no effect without row_order = "keyed"', "row_keys");
    if (row_keys.some((key) => ignored_columns.includes(key)))
      fail("a row key cannot be an ignored column", "row_keys");
  });

export type Policy = z.output<typeof comparisonSchema>;
export type CellPolicy = Pick<Policy, keyof z.output<typeof cellPolicySchema>>;

export const MISMATCH_KINDS = [
  "value",
  "dtype",
  "column",
  "column_order",
  "row",
  "row_order",
  "row_key",
  "type",
  "shape",
  "key",
  "exception",
  "mutation",
  "interface",
  "outcome",
  "state",
  "side_effects",
] as const;

export type MismatchKind = (typeof MISMATCH_KINDS)[number];
