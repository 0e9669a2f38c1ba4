import { BATCH_ROWS, inBatches } from "../../../campaign/search/batches.js";
import type { InputSpace } from "../../../inputs/space.js";
import type { Input } from "../../../values/input.js";

/** A batch runs to its end, so it holds at most this share of the inputs that went before it. */
const GROWTH = 1 / 3;

/**
 * The order in which a mutant is given a case's inputs. One with more rows meets more branches for much the same cost,
 * so those go first, until they are so large that rows do cost.
 */
export function replayBatches(inputs: readonly Input[], space: InputSpace): Input[][] {
  const rank = (input: Input) => (space.size(input) < BATCH_ROWS ? -space.size(input) : space.size(input));
  const sorted = inputs.toSorted((left, right) => rank(left) - rank(right));
  const batches: Input[][] = [];
  for (let done = 0; done < sorted.length; done += batches.at(-1)!.length) {
    const [batch] = inBatches(sorted.slice(done, done + Math.max(1, Math.floor(done * GROWTH))), space);
    batches.push(batch!);
  }
  return batches;
}
