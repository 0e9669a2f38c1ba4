import type * as z from "zod";
import { ParityError } from "../../errors.js";
import { objectColumnType } from "../../values/arrow/types.js";
import type { Input } from "../../values/input.js";
import { fromJson, isSameJson, toJson, type FrameDecoder, type Json } from "../../values/json.js";
import type { Observation } from "../../values/observation.js";
import { isFrame } from "../../values/value.js";
import { FrameGroups, LARGE_ROWS } from "./frame-groups.js";
import { inlineFrame, inlineFrameReader } from "./inline-frames.js";
import type { Message, Outgoing } from "./messages.js";
import type { callsReply } from "./replies.js";

type Answers = z.output<typeof callsReply>["observations"];

/** Both sides are given the same batch, which is encoded once. */
const encoded = {
  arrow: new WeakMap<readonly Input[], Promise<Outgoing>>(),
  inline: new WeakMap<readonly Input[], Promise<Outgoing>>(),
};
/** What the quicker side made of a batch, until the other has answered. */
const firstAnswers = new WeakMap<readonly Input[], [Answers, Observation[]]>();

/** Arrow's reader and writer take longer to load than many searches take to run. */
let tables: Promise<typeof import("./frames.js")> | undefined;
export const loadTables = () => (tables ??= import("./frames.js"));

const isLarge = ({ values }: Input): boolean => values.some((value) => isFrame(value) && value.rows >= LARGE_ROWS);

async function encode(inputs: readonly Input[], frames?: FrameGroups): Promise<Outgoing> {
  const json: Json = inputs.map(({ values }) => values.map((value) => toJson(value, frames?.add ?? inlineFrame)));
  const written = Buffer.from(JSON.stringify(json));
  // A batch that needs no tables waits for one that does, so that they are sent in their order.
  const arrow = await (frames?.groups.length ? loadTables() : tables);
  if (!frames) return { body: {}, blobs: [written] };
  const { body, blobs } = arrow?.withTables({}, frames) ?? { body: { tables: [] }, blobs: [] };
  return { body, blobs: [...blobs, written] };
}

/** The last blob holds the inputs, as JSON. `inline` is for a worker that prefers small frames inside that. */
export function encodeBatch(inputs: readonly Input[], inline = false): Promise<Outgoing> {
  const form = inline && !inputs.some(isLarge) ? "inline" : "arrow";
  if (!encoded[form].has(inputs))
    encoded[form].set(inputs, encode(inputs, form === "arrow" ? new FrameGroups() : undefined));
  return encoded[form].get(inputs)!;
}

export function decodeAnswer(
  { value, raised, mutated: changes, reached }: Answers[number],
  frames?: FrameDecoder,
): Observation {
  const mutated = changes?.map(([index, before, after]) => ({
    index,
    before: fromJson(before, frames),
    after: fromJson(after, frames),
  }));
  if (raised) return { outcome: "raised", exception: raised, mutated, reached };
  if (value === undefined) throw new ParityError("A call has neither a value nor an exception.");
  return { outcome: "returned", value: fromJson(value, frames), mutated, reached };
}

/** The two sides mostly answer alike to the letter. Such a value is read once, and they share it. */
export async function decodeObservations(
  { observations: answers }: z.output<typeof callsReply>,
  message: Message,
  inputs: readonly Input[],
): Promise<Observation[]> {
  if (message.blobs.length > 0) {
    const frames = (await loadTables()).unpackFrames(message);
    return answers.map((answer) => decodeAnswer(answer, frames));
  }
  const frames = "tables" in message.body ? undefined : inlineFrameReader(objectColumnType);
  const [earlier, known] = firstAnswers.get(inputs) ?? [];
  const observations = answers.map((answer, index): Observation => {
    const twin = known?.[index];
    const isPlain = twin?.outcome === "returned" && !answer.raised && !answer.mutated && answer.value !== undefined;
    return isPlain && isSameJson(answer.value!, earlier![index]!.value!)
      ? { outcome: "returned", value: twin.value, mutated: undefined, reached: answer.reached }
      : decodeAnswer(answer, frames);
  });
  if (!firstAnswers.delete(inputs)) firstAnswers.set(inputs, [answers, observations]);
  return observations;
}
