import type { Mismatch } from "../../compare/mismatch.js";
import { symptomOf } from "../../compare/signature.js";
import { TargetFailure } from "../../targets/target.js";
import type { Input } from "../../values/input.js";
import type { Fault } from "./fault.js";
import type { Inquiry } from "../inquiry.js";
import { kindOf } from "../kinds.js";
import { Pair } from "../pair.js";
import type { Finding, Trial } from "../results.js";
import { refuseChange } from "../trust/stability.js";

/** Runs one input as the only one that fresh workers get: once, or as often as a system's `replay_attempts` says. */
export async function runAlone({ suite, spec, lane, options, pair }: Inquiry, input: Input): Promise<Trial[]> {
  const fresh = await Pair.open(suite, spec, lane, { ...options, pool: undefined, binding: pair.binding });
  try {
    return await fresh.trial(Array<Input>(kindOf(spec).replays ?? 1).fill(input));
  } finally {
    await fresh.close();
  }
}

/** Throws unless every trial that ran alone shows the fault too, and in a system at the same step. */
export function confirm(inquiry: Inquiry, { witness, symptoms, mismatches }: Fault, runs: Trial[]): Finding["replays"] {
  const isSame = (each: Mismatch): boolean =>
    symptomOf(each, inquiry.isKnown) === symptoms[0] && each.step === mismatches[0].step;
  const missed = runs.find((run) => !run.mismatches.some(isSame));
  if (!missed) return kindOf(inquiry.spec).replays ? { attempts: runs.length, matches: runs.length } : undefined;
  refuseChange(inquiry, witness, missed.observed);
  const message = "A side is unstable: a difference did not repeat when its input ran alone, in fresh workers.";
  throw new TargetFailure(message, undefined, undefined, witness.input);
}
