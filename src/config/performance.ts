import * as z from "zod";

export const performanceSchema = z.strictObject({
  enabled: z.boolean().default(true),
  warmups: z.int().min(0).default(1),
  repeats: z.int().min(1).default(9),
  max_slowdown: z.number().positive().default(1.25),
  max_memory_ratio: z.number().positive().default(1.5),
  min_reference_ms: z.number().min(0).default(1),
  fail_on_regression: z.boolean().default(false),
  confidence_level: z.number().gt(0).lt(1).default(0.95),
  bootstrap_samples: z.int().min(1).default(2000),
});

export type PerformanceSpec = z.output<typeof performanceSchema>;
