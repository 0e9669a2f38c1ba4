import type { Parameter } from "../../../values/annotation.js";
import { PlainSubject } from "../systems/plain-subject.js";
import { optionsOf, type FunctionRequest } from "./functions.js";
import { describeCode, resolveTarget } from "./loading.js";
import type { Reply, Session } from "./session.js";
import { projectSignatures, withLimits } from "./typed.js";

export async function load(session: Session, request: FunctionRequest & { declared?: Parameter[] }): Promise<Reply> {
  const [found, options] = [await resolveTarget(request.target), await optionsOf(session, request)];
  const callable = projectSignatures().describe(found.value.name, found.value);
  session.subject = new PlainSubject(found.call, options, [callable.parameters, request.declared]);
  return { ...describeCode(session, found), callables: withLimits([callable], found), inline_frames: true };
}
