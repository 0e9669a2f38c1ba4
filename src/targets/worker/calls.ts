import type * as z from "zod";
import { ParityError } from "../../errors.js";
import type { Input } from "../../values/input.js";
import { fromJson, toJson } from "../../values/json.js";
import type { Observation } from "../../values/observation.js";
import { FramePacker, unpackFrames } from "./frames.js";
import type { Message } from "./messages.js";
import type { callsReply } from "./replies.js";

/** Both sides are given the same batch, which is encoded once. */
const encoded = new WeakMap<readonly Input[], Message>();

export function encodeBatch(inputs: readonly Input[]): Message {
  let message = encoded.get(inputs);
  if (!message) {
    const frames = new FramePacker();
    message = frames.message({ inputs: inputs.map(({ values }) => values.map((value) => toJson(value, frames.add))) });
    encoded.set(inputs, message);
  }
  return message;
}

export function decodeObservations({ observations }: z.output<typeof callsReply>, message: Message): Observation[] {
  const frames = unpackFrames(message);
  return observations.map(({ value, raised, mutated: changes, reached }) => {
    const mutated = changes?.map(([index, before, after]) => ({
      index,
      before: fromJson(before, frames),
      after: fromJson(after, frames),
    }));
    if (raised) return { outcome: "raised", exception: raised, mutated, reached };
    if (value === undefined) throw new ParityError("A call has neither a value nor an exception.");
    return { outcome: "returned", value: fromJson(value, frames), mutated, reached };
  });
}
