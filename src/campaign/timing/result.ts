import * as z from "zod";

// It holds measurements and counts, and no data, so a report carries it as it is.

/** Pages, arenas and a collector's timing move a process's size by a few megabytes. */
export const LEAST_BYTES = 8 * 2 ** 20;

const ratioSchema = z.object({
  reference: z.number().describe("The median: seconds a call, or bytes."),
  candidate: z.number(),
  ratio: z.number().describe("The median of candidate ÷ reference over the pairs."),
  low: z.number(),
  high: z.number(),
  limit: z.number(),
  pairs: z.int(),
  verdict: z.enum(["within", "undecided", "regressed"]),
});

const timingSchema = ratioSchema.extend({
  rows: z.int().nullable().describe("Of the largest frame. Null when the case takes no frame."),
  calls: z.int().describe("How many calls one sample adds up."),
});

const growthSchema = z.object({
  reference: z.number().describe("The power of the rows that time follows, between the two largest sizes."),
  candidate: z.number(),
  regressed: z.boolean(),
});

export const performanceResultSchema = z.object({
  enforced: z.boolean(),
  regressed: z.boolean(),
  confidence_level: z.number(),
  input: z.enum(["given", "searched", "grown"]),
  time: z.array(timingSchema).describe("One for each size, smallest first."),
  growth: growthSchema.optional(),
  memory: ratioSchema.optional(),
});

export type Ratio = z.output<typeof ratioSchema>;
export type Timing = z.output<typeof timingSchema>;
export type Growth = z.output<typeof growthSchema>;
export type Performance = z.output<typeof performanceResultSchema>;

export const failsGate = (performance: Performance | null | undefined): boolean =>
  Boolean(performance?.enforced && performance.regressed);
