import type { Sides } from "../../config/side.js";
import type { InputSpace } from "../../inputs/space.js";
import type { ObserveOptions } from "../../targets/target.js";
import type { Input } from "../../values/input.js";
import type { Pair } from "../pair.js";
import type { Trial } from "../results.js";

const BATCH_INPUTS = 32;
export const BATCH_ROWS = 20_000;
/** While one batch runs the next waits in the workers, so they never idle. */
const IN_FLIGHT = 2;

export interface Batch {
  inputs: Input[];
  options?: Sides<ObserveOptions>;
  /** Told of the batch's trials before the one after next is drawn. */
  learn?(trials: Trial[]): void;
}

/** Takes no more inputs from `inputs` than the batch that it is about to give. */
export function* inBatches(inputs: Iterable<Input>, space: Pick<InputSpace, "size">): Generator<Input[]> {
  let [batch, rows]: [Input[], number] = [[], 0];
  for (const input of inputs) {
    rows += space.size(input);
    if (batch.push(input) < BATCH_INPUTS && rows < BATCH_ROWS) continue;
    yield batch;
    [batch, rows] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

/** Gives the trials of each batch, in order. What is drawn when never depends on timing. */
export async function* runBatches(pair: Pair, batches: Iterable<Batch>): AsyncGenerator<Trial[]> {
  const running: { batch: Batch; trials: Promise<Trial[]> }[] = [];
  const finish = async (): Promise<Trial[]> => {
    const { batch, trials } = running.shift()!;
    batch.learn?.(await trials);
    return trials;
  };
  try {
    for (const batch of batches) {
      const trials = pair.trial(batch.inputs, batch.options);
      // It may fail while an earlier batch is awaited. The failure is raised in its turn.
      trials.catch(() => undefined);
      running.push({ batch, trials });
      if (running.length === IN_FLIGHT) yield await finish();
    }
    while (running.length > 0) yield await finish();
  } finally {
    await Promise.allSettled(running.map(({ trials }) => trials));
  }
}
