import * as z from "zod";

export const DEFAULT_MEMORY_RATIO = 1.5;
const MAX_SIZE = 10_000_000;

export const performanceSchema = z.strictObject({
  enabled: z.boolean().default(true),
  warmups: z.int().min(0).default(1),
  repeats: z.int().min(1).default(9),
  max_slowdown: z.number().positive().default(1.25),
  /** It has no default here, because writing it asks for memory to be measured. */
  max_memory_ratio: z.number().positive().optional(),
  min_reference_ms: z.number().min(0).default(1),
  fail_on_regression: z.boolean().default(false),
  confidence_level: z.number().gt(0).lt(1).default(0.95),
  bootstrap_samples: z.int().min(1).max(1_000_000).default(2000),
  sizes: z
    .array(z.int().min(1).max(MAX_SIZE))
    .refine((sizes) => new Set(sizes).size >= 2, "needs at least two different sizes")
    .optional(),
});

export type PerformanceSpec = z.output<typeof performanceSchema>;

/** Otherwise the timing is a courtesy: it uses only inputs that were checked, and never changes the verdict. */
export const isAskedFor = ({ fail_on_regression, sizes, max_memory_ratio }: PerformanceSpec): boolean =>
  fail_on_regression || sizes !== undefined || max_memory_ratio !== undefined;
