import type * as z from "zod";
import type { Input } from "../../values/input.js";
import { fromJson } from "../../values/json.js";
import type { Observation, SourceLocation } from "../../values/observation.js";
import { ParityError } from "../../errors.js";
import { shownPath } from "../context.js";
import { isLive, notImportable } from "../live.js";
import { checkRequirements, packagesOf, type Runtime } from "../runtime.js";
import { TargetFailure, type ObserveOptions, type Target, type TargetContext, type TargetInfo } from "../target.js";
import type { Message, Outgoing } from "./messages.js";
import { WorkerDeath, WorkerProcess, type Launch, type Worker } from "./process.js";
import { callsReply, failureReply, loadReply, runtimeReply } from "./replies.js";

/** `op` is "module.function" in the worker. */
export type Request = { op: string; target?: string } & Record<string, unknown>;

export interface Question {
  request: Request;
  blobs?: Outgoing["blobs"];
  seconds: number;
  /** Starts the message of a failure. It defaults to the side's name. */
  subject?: string;
  inputs?: readonly Input[];
}

const MIN_IMPORT_SECONDS = 30;
const LIBRARY_FILE =
  /\/(site-packages|dist-packages|node_modules|parity_worker|lib\/python[\d.]+)\/|^<|run_worker\.py$/;

/** A short per-call timeout is not meant for importing pandas on a cold disk. */
export const importTimeout = ({ spec }: TargetContext): number => Math.max(spec.timeout_seconds, MIN_IMPORT_SECONDS);

/** Sends one request. However it fails, the error names the side, the cause, the line and the input. */
export async function ask<T>(
  worker: Worker,
  context: TargetContext,
  { request, blobs = [], seconds, subject = `The ${context.side}`, inputs }: Question,
  schema: z.ZodType<T>,
): Promise<[T, Message]> {
  const failure = (cause: string, detail?: string | null, at?: SourceLocation | null, call?: number | null) => {
    const location = at ? { file: shownPath(at.file, context), line: at.line } : undefined;
    const place = location ? ` (${location.file}:${location.line})` : "";
    return new TargetFailure(`${subject}${place} ${cause}`, detail || undefined, location, inputs?.[call ?? -1]);
  };
  let reply: Message;
  try {
    reply = await worker.request({ body: request, blobs }, seconds);
  } catch (error) {
    if (!(error instanceof WorkerDeath)) throw error;
    const stage = request.op.endsWith(".load") ? `, while importing ${request.target}` : "";
    const at = error.frames.find(({ file }) => !LIBRARY_FILE.test(file));
    throw failure(error.message.replace(/\.( |$)/, `${stage}.$1`), error.log.trim(), at, error.call);
  }
  const failed = "failure" in reply.body ? failureReply.safeParse(reply.body.failure).data : undefined;
  if (failed) throw failure(failed.message, failed.detail, failed.location, failed.index);
  const parsed = schema.safeParse(reply.body);
  if (!parsed.success) throw failure("sent a reply that Parity cannot read.", parsed.error.message);
  return [parsed.data, reply];
}

export async function describeRuntime(worker: Worker, context: TargetContext): Promise<[Runtime, home: string]> {
  const { placement, spec, side } = context;
  const request = { op: "runtime.describe", roots: [...placement.importRoots, placement.workdir] };
  const [{ home, packages, ...runtime }] = await ask(
    worker,
    context,
    { request, seconds: importTimeout(context) },
    runtimeReply,
  );
  return [{ ...runtime, ...packagesOf(packages, spec[side]) }, home];
}

async function load(worker: Worker, context: TargetContext, request: Request): Promise<TargetInfo> {
  const { spec, side, checkRuntime, placement } = context;
  const described = describeRuntime(worker, context);
  // With nothing to check first, the import is asked for at once, and runs while the rest of Parity loads.
  if (checkRuntime ?? Object.keys(spec[side].required_distributions).length > 0) {
    const [runtime] = await described;
    checkRuntime?.(runtime);
    await checkRequirements(runtime, side, spec[side]);
  }
  const loading = ask(worker, context, { request, seconds: importTimeout(context) }, loadReply);
  const [[runtime, home], [code]] = await Promise.all([described, loading, import("./calls.js")]);
  placement.checkImports?.(code.module_file ?? undefined, code.files);
  return {
    runtime,
    adapter: code.adapter ?? undefined,
    adapterReason: code.adapter_reason ?? undefined,
    inlineFrames: code.inline_frames,
    identity: code.identity
      ? JSON.stringify([code.identity, home, placement.workdir, placement.importRoots])
      : undefined,
    location: code.location ?? undefined,
    files: code.files,
    callables: code.callables,
    lines: code.lines.map(([file, line]) => ({ file, line })),
    constants: code.constants.map((group) => group.map((json) => fromJson(json))),
  };
}

export class WorkerTarget implements Target {
  private callsInFlight = 0;
  private failed = false;

  private constructor(
    readonly worker: Worker,
    readonly context: TargetContext,
    readonly info: TargetInfo,
    private readonly poolKey: string,
  ) {}

  /** Loads a target into a worker, and stops the worker if that fails. */
  static async load(worker: Worker, context: TargetContext, request: Request, poolKey = ""): Promise<WorkerTarget> {
    try {
      return new WorkerTarget(worker, context, await load(worker, context, request), poolKey);
    } catch (error) {
      await worker.stop();
      throw error;
    }
  }

  async observe(inputs: readonly Input[], options: ObserveOptions = {}): Promise<Observation[]> {
    this.callsInFlight++;
    try {
      const { encodeBatch, decodeObservations } = await import("./calls.js");
      const { body, blobs } = await encodeBatch(inputs, this.info.inlineFrames);
      const question = {
        request: { op: "calls.run", ...body, ...options },
        blobs,
        seconds: this.context.spec.timeout_seconds,
        inputs,
      };
      const reply = await ask(this.worker, this.context, question, callsReply);
      return await this.checked(decodeObservations(...reply, inputs), inputs);
    } catch (error) {
      this.failed = true;
      throw error;
    } finally {
      this.callsInFlight--;
    }
  }

  private async checked(decoding: Promise<Observation[]>, inputs: readonly Input[]): Promise<Observation[]> {
    try {
      const observations = await decoding;
      if (observations.length === inputs.length) return observations;
      throw new ParityError("It answered the wrong number of calls.");
    } catch (error) {
      const [cause, detail] = error instanceof ParityError ? [` ${error.message}`] : ["", String(error)];
      throw new TargetFailure(`The ${this.context.side} returned something that Parity cannot read.${cause}`, detail);
    }
  }

  async close(): Promise<void> {
    const { pool } = this.context;
    await (pool && !this.failed && this.callsInFlight === 0
      ? pool.give(this.poolKey, this.worker)
      : this.worker.stop());
  }
}

export function startWorker(context: TargetContext, launch: Launch): Worker {
  if (!context.startWorker && isLive(context.spec, [context.side])) throw notImportable();
  return context.startWorker?.(launch) ?? new WorkerProcess(launch);
}

/** Starts a worker, or borrows a warm one, and loads a target into it. Python and Node workers speak alike. */
export function openWorkerTarget(context: TargetContext, launch: Launch, request: Request): Promise<WorkerTarget> {
  const module = request.target?.replace(/:[^:]*$/, "");
  const key = JSON.stringify([context.side, module, request.canonicalizer, context.placement.importRoots, launch]);
  return WorkerTarget.load(context.pool?.take(key) ?? startWorker(context, launch), context, request, key);
}
