import * as z from "zod";
import { LIMITS } from "../limits.js";
import type { Json } from "../values/json.js";

export const literal: z.ZodType<Json> = z.json();
const count = z.int().min(0);
const names = z.array(z.string()).min(1);

/** What a column and a function's argument have in common. */
export const domainShape = {
  dtype: z.string(),
  minimum: z.union([z.number(), z.string()]).optional(),
  maximum: z.union([z.number(), z.string()]).optional(),
  categories: z.array(literal).min(1).optional(),
  examples: z.array(literal).default([]),
  regex: z.string().optional(),
  min_length: count.optional(),
  max_length: count.optional(),
  timezone: z.string().optional(),
};

const columnSchema = z.strictObject({
  name: z.string(),
  ...domainShape,
  nullable: z.boolean().default(true),
  unique: z.boolean().default(false),
  unit: z.string().optional(),
});

const constraintSchema = z.discriminatedUnion("kind", [
  z.strictObject({
    kind: z.literal("sorted_by"),
    columns: names,
    descending: z.boolean().default(false),
    nulls: z.enum(["first", "last"]).default("last"),
  }),
  z.strictObject({
    kind: z.literal("row_comparison"),
    left: z.string(),
    operator: z.enum(["lt", "le", "eq", "ge", "gt"]),
    right: z.string(),
  }),
]);

export const frameSchema = z
  .strictObject({
    min_rows: count.max(LIMITS.generatedRows).default(0),
    max_rows: count.max(LIMITS.generatedRows).default(30),
    unique_together: z.array(names).default([]),
    constraints: z.array(constraintSchema).default([]),
    columns: z.array(columnSchema).min(1),
  })
  .superRefine((schema, context) => {
    const fail = (message: string, ...path: PropertyKey[]) => context.addIssue({ code: "custom", message, path });
    if (schema.min_rows > schema.max_rows) fail(`must not be above max_rows (${schema.max_rows})`, "min_rows");
    const declared = new Set<string>();
    schema.columns.forEach(({ name }, index) => {
      if (declared.has(name)) fail(`the column "${name}" is declared twice`, "columns", index, "name");
      declared.add(name);
    });
    const check = (used: string[], ...path: PropertyKey[]): void => {
      for (const name of used) if (!declared.has(name)) fail(`the schema has no column "${name}"`, ...path);
    };
    schema.unique_together.forEach((group, index) => check(group, "unique_together", index));
    schema.constraints.forEach((constraint, index) => {
      check(
        constraint.kind === "sorted_by" ? constraint.columns : [constraint.left, constraint.right],
        "constraints",
        index,
      );
    });
  });

export type ColumnSpec = z.output<typeof columnSchema>;
export type DomainSpec = Omit<ColumnSpec, "name" | "unique" | "unit">;
export type Constraint = z.output<typeof constraintSchema>;
export type FrameSchema = z.output<typeof frameSchema>;

/** Each lists columns that together tell the rows apart. */
export const uniqueKeysOf = ({ columns, unique_together }: FrameSchema): string[][] => [
  ...columns.filter(({ unique }) => unique).map(({ name }) => [name]),
  ...unique_together,
];
