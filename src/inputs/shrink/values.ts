import type { Value } from "../../values/value.js";
import type { Domain } from "../domains/domain.js";

/** The index of the first of these values with which the difference remains, or -1. */
export type ValueTest = (candidates: Value[]) => Promise<number>;

const MAX_STEPS = 80;

/** The most readable value that keeps the difference: a simple one, else the one at the threshold. */
export async function simplifyValue(domain: Domain, start: Value, test: ValueTest): Promise<Value> {
  let value = start;
  const takeSimpler = async (): Promise<void> => {
    for (let step = 0; step < MAX_STEPS; step++) {
      const candidates = domain.simpler(value);
      const found = candidates.length > 0 ? await test(candidates) : -1;
      if (found < 0) return;
      value = candidates[found]!;
    }
  };
  await takeSimpler();
  const rounded = value;
  let passing = domain.simplest;
  for (let step = 0; step < MAX_STEPS; step++) {
    const middle = domain.midpoint(passing, value);
    if (middle === undefined) break;
    if ((await test([middle])) === 0) value = middle;
    else passing = middle;
  }
  if (value !== rounded) await takeSimpler();
  return value;
}
