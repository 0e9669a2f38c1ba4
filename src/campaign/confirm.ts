import { symptomOf } from "../compare/signature.js";
import { TargetFailure } from "../targets/target.js";
import type { Input } from "../values/input.js";
import type { Fault } from "./fault.js";
import type { Inquiry } from "./inquiry.js";
import { Pair } from "./pair.js";
import type { Trial } from "./results.js";
import { refuseChange } from "./stability.js";

/** Runs one input as the only call that fresh workers get. */
export async function runAlone({ suite, spec, lane, options, pair }: Inquiry, input: Input): Promise<Trial> {
  const fresh = await Pair.open(suite, spec, lane, { ...options, pool: undefined, binding: pair.binding });
  try {
    return (await fresh.trial([input]))[0]!;
  } finally {
    await fresh.close();
  }
}

/** Throws unless the trial that ran alone shows the fault too. */
export function confirm(inquiry: Inquiry, { witness, symptoms }: Fault, alone: Trial): void {
  if (alone.mismatches.some((each) => symptomOf(each, inquiry.isKnown) === symptoms[0])) return;
  refuseChange(inquiry, witness, alone.observed);
  const message = "A side is unstable: a difference did not repeat when its input ran alone, in fresh workers.";
  throw new TargetFailure(message, undefined, undefined, witness.input);
}
