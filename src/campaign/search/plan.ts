import { randomFor } from "../../inputs/chance.js";
import type { Input, StreamId } from "../../values/input.js";
import { inBatches, type Batch } from "./batches.js";
import { constantsOf } from "./constants.js";
import type { Coverage } from "./coverage.js";
import type { Inquiry } from "../inquiry.js";
import { Stream, streamLengths } from "./streams.js";

/** This shard's share of a case, in order: saved witnesses, given inputs, edge cases, then the search. */
export function* planBatches(inquiry: Inquiry, saved: Input[], coverage: Coverage): Generator<Batch> {
  const { pair, space, seed, position, deadline, options } = inquiry;
  const { index = 1, count = 1 } = options.shard ?? {};
  const isOurs = (stream: number): boolean => (position + stream) % count === index - 1;
  function* fixed(inputs: Input[]): Generator<Batch> {
    for (const batch of inBatches(inputs, space)) yield { inputs: batch, options: coverage.tracing(false) };
  }
  function* ownStreams(): Generator<StreamId> {
    let number = 0;
    for (const length of streamLengths(deadline === undefined ? pair.spec.generation.max_examples : Infinity)) {
      if (isOurs(number++)) yield { seed, number, length };
    }
  }

  yield* fixed(saved);
  if (isOurs(0)) yield* fixed(space.given);
  const constants = constantsOf(pair);
  if (isOurs(0)) yield* fixed(space.edges(constants));
  if (!space.sampler) return;
  const labels = new Set(constants.flat());
  for (const id of options.stream ? [options.stream] : ownStreams()) {
    const stream = new Stream(pair, space.sampler(constants), randomFor(id.seed, pair.spec.name, id.number), labels);
    for (const batch of stream.batches(id, space)) {
      for (const input of batch.inputs) input.stream = id;
      yield batch;
      if (performance.now() >= (deadline ?? Infinity)) return;
    }
  }
}
