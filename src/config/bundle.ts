import * as z from "zod";
import { frameSourceShape } from "./fixture.js";

const key = z.strictObject({ input: z.string(), columns: z.array(z.string()).min(1) });

const relationshipSchema = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("key_overlap"), left: key, right: key, min_shared: z.int().min(1).default(1) }),
  z.strictObject({ kind: z.literal("foreign_key"), child: key, parent: key, allow_nulls: z.boolean().default(true) }),
  z.strictObject({ kind: z.literal("equal_row_count"), inputs: z.array(z.string()).min(2) }),
  z.strictObject({
    kind: z.literal("cardinality"),
    left: key,
    right: key,
    relationship: z.enum(["one_to_one", "one_to_many", "many_to_one", "many_to_many"]),
  }),
]);

export type KeySpec = z.output<typeof key>;
export type Relationship = z.output<typeof relationshipSchema>;

export function keysOf(relationship: Relationship): KeySpec[] {
  if (relationship.kind === "equal_row_count") return relationship.inputs.map((input) => ({ input, columns: [] }));
  if (relationship.kind === "foreign_key") return [relationship.child, relationship.parent];
  return [relationship.left, relationship.right];
}

const inputSchema = z
  .strictObject(frameSourceShape)
  .refine((input) => input.fixture ?? input.schema, "needs a fixture or a schema");

export const bundleSchema = z
  .strictObject({
    binding: z.enum(["keyword", "positional"]).default("keyword"),
    // JavaScript reorders keys that look like numbers, which would break positional binding.
    inputs: z.record(z.string().regex(/^[\p{L}_][\p{L}\p{N}_]*$/u, "must be usable as a parameter name"), inputSchema),
    relationships: z.array(relationshipSchema).default([]),
  })
  .superRefine(({ inputs, relationships }, context) => {
    if (Object.keys(inputs).length === 0) context.addIssue({ code: "custom", message: "is empty", path: ["inputs"] });
    relationships.forEach((relationship, index) => {
      const fail = (message: string) => context.addIssue({ code: "custom", message, path: ["relationships", index] });
      const keys = keysOf(relationship);
      for (const { input } of keys) if (!Object.hasOwn(inputs, input)) fail(`the bundle has no input "${input}"`);
      if (keys.some(({ columns }) => columns.length !== keys[0]!.columns.length)) {
        fail("the two keys must have the same number of columns");
      }
    });
  });

export type Bundle = z.output<typeof bundleSchema>;
