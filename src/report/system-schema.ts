import * as z from "zod";
import { budgetResultSchema, SYSTEM_STATUSES } from "../campaign/systems/result.js";

const count = z.int().min(0);
const event = z.string().describe("An operation's name, or a fault as name:action. Its arguments are in the evidence.");
const outcome = z.string().describe('"returned", "raised" and the class, "skipped" or "missing".');

/** One sequence, without its values. */
export const sequenceReportSchema = z.object({
  sequence: z.array(event),
  steps: z.array(
    z.object({
      step: count,
      event,
      reference: outcome,
      candidate: outcome,
      outcome_match: z.boolean(),
      state_match: z.boolean().nullable(),
      side_effects_match: z.boolean().nullable(),
      recovery_phase: z.boolean(),
      matches: z.boolean(),
    }),
  ),
  mismatches: z.array(z.object({ kind: z.string(), step: count, event: event.nullable() })),
  original_length: count,
  minimized_length: count,
  fault_schedule: z.array(z.object({ step: count, fault: z.string(), action: z.string() })),
  fault_schedule_replayed: z.boolean().describe("Both sides were given every fault."),
  replay_attempts: count,
  replay_matches: count,
  replay_verified: z.boolean().nullable(),
});

const names = z.array(z.string());

/** The sequence is that of the shortest finding that has events, or else the case's own. */
export const systemReportSchema = sequenceReportSchema.extend({
  status: z.enum(SYSTEM_STATUSES),
  equivalent: z.literal(false).nullable().describe("Never true: agreement on samples is no proof."),
  interface: z.object({ matches: z.boolean(), missing: names, added: names, changed: names }).nullable(),
  recovery_parity: z.boolean().nullable().describe("Null when no operation ran after a recovery."),
  operations: z.array(z.object({ name: z.string(), calls: count, returned: count })),
  performance: budgetResultSchema.nullable(),
});

export type SequenceReport = z.output<typeof sequenceReportSchema>;
export type SystemReport = z.output<typeof systemReportSchema>;
