import type * as z from "zod";
import { ParityError } from "../../errors.js";
import { objectColumnType } from "../../values/arrow/types.js";
import type { Input } from "../../values/input.js";
import { fromJson, toJson } from "../../values/json.js";
import type { Observation } from "../../values/observation.js";
import { isFrame } from "../../values/value.js";
import { FramePacker, LARGE_ROWS, unpackFrames } from "./frames.js";
import { inlineFrame, inlineFrameReader } from "./inline-frames.js";
import type { Message, Outgoing } from "./messages.js";
import type { callsReply } from "./replies.js";

/** Both sides are given the same batch, which is encoded once. */
const encoded = { arrow: new WeakMap<readonly Input[], Outgoing>(), inline: new WeakMap<readonly Input[], Outgoing>() };

const isLarge = ({ values }: Input): boolean => values.some((value) => isFrame(value) && value.rows >= LARGE_ROWS);

/** `inline` is for a worker that prefers small frames inside the JSON. */
export function encodeBatch(inputs: readonly Input[], inline = false): Outgoing {
  const form = inline && !inputs.some(isLarge) ? "inline" : "arrow";
  let message = encoded[form].get(inputs);
  if (!message) {
    const frames = form === "arrow" ? new FramePacker() : undefined;
    const body = {
      inputs: inputs.map(({ values }) => values.map((value) => toJson(value, frames?.add ?? inlineFrame))),
    };
    message = frames?.outgoing(body) ?? { body, blobs: [] };
    encoded[form].set(inputs, message);
  }
  return message;
}

export function decodeObservations({ observations }: z.output<typeof callsReply>, message: Message): Observation[] {
  const frames = "tables" in message.body ? unpackFrames(message) : inlineFrameReader(objectColumnType);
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
