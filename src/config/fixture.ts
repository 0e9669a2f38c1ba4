import * as z from "zod";
import { frameSchema } from "./columns.js";

/** Where one input frame comes from: on a case, or on each input of a bundle. */
export const frameSourceShape = {
  fixture: z.string().optional(),
  schema: frameSchema.optional(),
};

export type FrameSource = z.output<z.ZodObject<typeof frameSourceShape>>;
