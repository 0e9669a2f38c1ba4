import * as z from "zod";
import { STATUSES } from "../../campaign/results.js";
import { INPUT_SOURCES } from "../../values/input.js";
import { KILLS } from "./judges/judge.js";
import { OPERATORS } from "./makers/edit.js";

const count = z.int().min(0);
const outcome = z.enum(["killed", "survived", "error"]);
const swap = z.string().describe('The backend that put the mutant in place, or "fallback:" and a reason.');

const location = z.object({ file: z.string().describe("From the working folder."), line: z.int(), column: z.int() });
const diff = z.object({ before: z.string(), after: z.string() }).describe("The whole lines that the mutant changes.");

const killerSchema = z.object({
  kind: z.enum(KILLS),
  case: z.string().optional(),
  lane: z.string().optional(),
  test: z.string().optional(),
  input: z
    .object({
      position: z.int().optional().describe("Among the inputs of the unmutated run, from 1."),
      source: z.enum(INPUT_SOURCES),
      lines: z
        .array(z.string())
        .optional()
        .describe("The input itself. Only a mismatch has it, and only with --values."),
    })
    .optional(),
});

const mutantSchema = z.object({
  id: z.string(),
  location,
  operator: z.enum(OPERATORS),
  diff,
  outcome,
  swap,
  killed_by: z.array(killerSchema),
  error: z.string().optional(),
  advice: z.object({ text: z.string(), confirmed: z.boolean() }).optional(),
});

const header = {
  schema_version: z.literal(1),
  status: z.enum(STATUSES),
  reason: z.string().optional().describe("Why it has not passed."),
  notes: z.array(z.string()),
};

const fallbacks = z.record(z.string(), count).describe("Mutants that ran under `fresh` after all, by reason.");

export const mutationReportSchema = z.object({
  ...header,
  backend: z.string(),
  score: z.number().nullable().describe("Killed, as a percentage of killed and survived."),
  min_score: z.number().optional(),
  killed: count,
  survived: count,
  errors: count,
  fallbacks,
  classify_seconds: z.number(),
  mutants: z.array(mutantSchema),
});

export const parityReportSchema = z.object({
  ...header,
  reference: z.string(),
  candidate: z.string(),
  compared: count,
  swapped: count.describe("Those of the compared that did not fall back."),
  killed: count.describe("Those of the compared that the reference killed."),
  excluded: z.object({ errors: count, one_backend_only: count }),
  fallbacks,
  reference_seconds: z.number(),
  candidate_seconds: z.number(),
  mismatches: z.array(
    z.object({
      id: z.string(),
      location,
      diff,
      reference_outcome: outcome,
      candidate_outcome: outcome,
      candidate_swap: swap,
      reference_killed_by: z.array(killerSchema),
      candidate_killed_by: z.array(killerSchema),
    }),
  ),
});

export type KillerReport = z.output<typeof killerSchema>;
export type MutantReport = z.output<typeof mutantSchema>;
export type MutationReport = z.output<typeof mutationReportSchema>;
export type ParityReport = z.output<typeof parityReportSchema>;
