import * as z from "zod";
import type { CaseResult, Trial } from "../results.js";

/** It holds measurements and no data, so a report carries it as it is. */
export const budgetResultSchema = z.object({
  baseline_samples: z.array(z.number()).describe("Seconds that the reference's calls took, for one whole sequence."),
  candidate_samples: z.array(z.number()),
  baseline_median: z.number(),
  candidate_median: z.number(),
  slowdown: z.number(),
  within_budget: z.boolean(),
  events: z.int().describe("The length of the sequence that was timed."),
  budget: z.object({
    max_slowdown: z.number().optional(),
    max_candidate_seconds: z.number().optional(),
    samples: z.int(),
    warmup: z.int(),
  }),
});

export type BudgetResult = z.output<typeof budgetResultSchema>;

export const SYSTEM_STATUSES = ["no_divergence_observed", "divergent", "inconclusive"] as const;

export interface OperationUse {
  name: string;
  calls: number;
  /** The calls on which at least one side returned. */
  returned: number;
}

/** What a case of systems has, besides its findings. */
export interface SystemResult {
  /** Of meaning alone: the budget never changes it. */
  status: (typeof SYSTEM_STATUSES)[number];
  /** The empty sequence, which compares the interfaces. */
  start?: Trial;
  /** The case's own sequence, or else the longest that was generated. */
  original?: Trial;
  operations: OperationUse[];
  /** Operations that ran after a recovery, and those of them at which the sides differed. */
  recovery: { steps: number; differing: number };
  performance?: BudgetResult;
}

export const emptySystemResult = (): SystemResult => ({
  status: "inconclusive",
  operations: [],
  recovery: { steps: 0, differing: 0 },
});

const STATUS_OF = { passed: "no_divergence_observed", failed: "divergent", error: "inconclusive" } as const;

/** A case's system result, once its findings are in and before it is timed. */
export const concluded = ({ system = emptySystemResult(), status }: CaseResult): SystemResult => ({
  ...system,
  status: STATUS_OF[status],
});

export const isOverBudget = (system?: { performance?: BudgetResult | null }): boolean =>
  system?.performance?.within_budget === false;
