import * as z from "zod";
import { MISMATCH_KINDS } from "./comparison.js";

export const signatureSchema = z.string().regex(/^ms\d+:[0-9a-f]+$/, "must be a signature such as ms1:0123abcd…");

/** What an input can be said to hold, in a `when` condition and in a signature. */
export const CELL_TRAITS = ["null", "nan", "infinite", "negative", "zero", "empty", "non_ascii", "repeated"] as const;
export type CellTrait = (typeof CELL_TRAITS)[number];

export const knownDifferenceSchema = z
  .strictObject({
    signature: signatureSchema.optional(),
    columns: z.array(z.string()).min(1).optional(),
    kind: z.enum(MISMATCH_KINDS).optional(),
    reason: z.string().trim().min(1, "must say why the difference is accepted"),
    when: z.record(z.string(), z.enum(CELL_TRAITS)).default({}),
    scope: z.string().optional(),
    max_abs: z.number().min(0).optional(),
    expires: z.iso.date().optional(),
  })
  .refine((entry) => entry.signature ?? entry.columns ?? entry.kind, "needs a signature, columns or a kind");

export type KnownDifference = z.output<typeof knownDifferenceSchema>;
