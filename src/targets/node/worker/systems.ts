import { writeSync } from "node:fs";
import type { Annotation, Parameter } from "../../../values/annotation.js";
import type { Json } from "../../../values/json.js";
import { mapOf } from "../../../values/value.js";
import { makerOf } from "../calling/function-subject.js";
import { toJs } from "../calling/to-js.js";
import { SystemSubject } from "../systems/system-subject.js";
import { describeCode, resolveTarget } from "./loading.js";
import type { Reply, Session } from "./session.js";
import { projectSignatures, withLimits } from "./typed.js";

interface SystemRequest {
  target: string;
  args: Json[];
  kwargs: Record<string, Json>;
  state: string | boolean;
  side_effects?: string;
  apply_fault?: string;
  canonicalizer?: string;
  normalize?: string;
  compare?: string;
  declared: Record<string, Parameter[]>;
  ignored: string[];
  watch: boolean;
  undefined_is_null: boolean;
  /** Seconds between signs of life. */
  heartbeat: number;
  /** A file that holds the number of the step that is running. */
  progress: string;
}

function stepReporter(session: Session, request: SystemRequest): (number: number) => void {
  const [file, step] = [session.openProgress(request.progress), new Int32Array(1)];
  return (number) => {
    // After a failure, later batches must not overwrite its step.
    if (session.hasFailed) return;
    step[0] = number;
    writeSync(file, step, 0, step.byteLength, 0);
    // The timeout is for one step, not for a whole sequence.
    if (!session.call || Date.now() - session.call.started < request.heartbeat * 1000) return;
    session.heartbeat();
  };
}

const handlesIn = (annotation: Annotation): string[] =>
  annotation.type === "union"
    ? annotation.options.flatMap(handlesIn)
    : annotation.type === "handle"
      ? [annotation.name]
      : [];

export async function load(session: Session, request: SystemRequest): Promise<Reply> {
  const probe = async (name?: string) => (name === undefined ? undefined : (await resolveTarget(name)).call);
  const [found, signatures] = [await resolveTarget(request.target), projectSignatures()];
  const named = Object.entries(request.kwargs).map(([name, json]) => [name, session.decode(json)] as const);
  const args = [...request.args.map(session.decode), ...(named.length > 0 ? [mapOf(Object.fromEntries(named))] : [])];
  const make = makerOf(found.value, found.call);
  const subject = new SystemSubject(() => make(...args.map((value) => toJs(value))), signatures, {
    state: typeof request.state === "string" ? (await probe(request.state))! : request.state,
    sideEffects: await probe(request.side_effects),
    applyFault: await probe(request.apply_fault),
    normalizers: [await probe(request.canonicalizer), await probe(request.normalize)].filter((each) => !!each),
    compare: await probe(request.compare),
    declared: request.declared,
    ignored: request.ignored,
    watch: request.watch,
    undefinedIsNull: request.undefined_is_null,
    onStep: stepReporter(session, request),
  });
  session.subject = subject;
  const methods = subject.surface.methods(await subject.make());
  const callables = methods.map(([name, method]) => signatures.describe(name, method));
  subject.handles = callables.flatMap(({ parameters }) => parameters.flatMap((each) => handlesIn(each.annotation)));
  return { ...describeCode(session, found), callables: withLimits(callables, found), inline_frames: true };
}

export async function compare(session: Session): Promise<Reply> {
  const equal: boolean[] = [];
  for (const pair of session.inputs())
    equal.push(await (session.subject as SystemSubject).judge(pair.map(session.decode)));
  return { equal };
}
