import type { Observation } from "../../../values/observation.js";
import type { ObserveOptions } from "../../target.js";
import { takeHits } from "../loader/probes.js";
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
  };
}

/** Runs a batch of inputs through whatever the session has loaded. */
export async function run(session: Session, request: ObserveOptions): Promise<Reply> {
  const observations: Reply[] = [];
  const wanted = new Set(request.trace);
  takeHits(session.probes);
  for (const values of session.inputs()) {
    session.mark();
    const [subject, decoded] = [session.subject!, values.map(session.decode)];
    const observed = request.measure
      ? (await import("./meter.js")).measure(subject, decoded, request.measure)
      : subject.observe(decoded);
    const observation = encode(await observed, session);
    const reached = wanted.size > 0 || request.traceAll ? takeHits(session.probes) : undefined;
    reached?.forEach((line) => wanted.delete(line));
    observations.push({ ...observation, reached });
  }
  return { observations };
}
