import * as z from "zod";
import { frameSchema } from "./columns.js";

/** Settles what a CSV or JSON fixture leaves open. A message names the key whenever one is needed. */
const fixtureOptionsSchema = z.strictObject({
  encoding: z.string().optional(),
  delimiter: z
    .string()
    .regex(/^[^"\r\n]$/, "must be one character, and not a quote or a line end")
    .optional(),
  header_line: z.int().min(1).optional(),
  decimal: z.enum([".", ","]).optional(),
  date_order: z.enum(["day_first", "month_first"]).optional(),
});

/** Where one input frame comes from: on a case, or on each input of a bundle. */
export const frameSourceShape = {
  fixture: z.string().optional(),
  fixture_options: fixtureOptionsSchema.optional(),
  schema: frameSchema.optional(),
};

export type FrameSource = z.output<z.ZodObject<typeof frameSourceShape>>;
