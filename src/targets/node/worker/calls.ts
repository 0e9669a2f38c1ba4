import type { Json } from "../../../values/json.js";
import type { Observation } from "../../../values/observation.js";
import { Failure } from "../calling/failure.js";
import type { Reply, Session } from "./session.js";

function encode(observation: Observation, session: Session): Reply {
  return {
    ...(observation.outcome === "raised"
      ? { raised: observation.exception }
      : { value: session.encode(observation.value) }),
    mutated: observation.mutated?.map(({ index, before, after }) => [
      index,
      session.encode(before),
      session.encode(after),
    ]),
    reached: observation.reached,
  };
}

/** Runs a batch of inputs through whatever the session has loaded. */
export async function run(session: Session, request: { inputs: Json[][]; trace?: number[] }): Promise<Reply> {
  const observations: Reply[] = [];
  for (const values of request.inputs) {
    session.mark();
    try {
      observations.push(encode(await session.subject!.observe(values.map(session.decode)), session));
    } catch (error) {
      throw Object.assign(Failure.causedBy("could not be observed", error), { index: observations.length });
    }
  }
  return { observations };
}
