import { closeSync, mkdtempSync, openSync, readSync, rmSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as z from "zod";
import { isJavaScript } from "../../config/side.js";
import { systemOf, type SystemSpec } from "../../config/system.js";
import { ParityError } from "../../errors.js";
import { declaredParameters } from "../../inputs/arguments/declared.js";
import { eventsOf, labelOf } from "../../values/events.js";
import type { Input } from "../../values/input.js";
import type { Observation } from "../../values/observation.js";
import type { Value } from "../../values/value.js";
import { keywordsOf } from "../context.js";
import { fitsRows } from "../node/holds.js";
import { nodeLaunch } from "../node/node-target.js";
import { pythonLaunch } from "../python/python-target.js";
import { TargetFailure, type ObserveOptions, type OpenTarget, type Target, type TargetContext } from "../target.js";
import { ask, openWorkerTarget, type Request, type WorkerTarget } from "../worker/worker-target.js";

/** A worker says that it is alive this often within one timeout. */
const HEARTBEATS = 50;
const STEP_BYTES = 4;

type ProbeKey = "state" | "side_effects" | "apply_fault" | "normalize";

function probeOf(system: SystemSpec, key: ProbeKey, { spec, side }: TargetContext): string | boolean | undefined {
  const given = system[key];
  const probe = typeof given === "object" ? given[side] : given;
  if (typeof probe === "string" && isJavaScript(probe) !== isJavaScript(spec[side].factory)) {
    throw new ParityError(
      `system.${key} is not in the ${side}'s language. Give one for each side: { reference = "…", candidate = "…" }.`,
    );
  }
  return probe;
}

/** The request that loads a side's factory, in any worker. `progress` is a file in which it notes its step. */
function systemRequest(context: TargetContext, progress: string): Request {
  const { spec, side } = context;
  const [system, { factory, canonicalizer, adapter }] = [systemOf(spec), spec[side]];
  const other = spec[side === "reference" ? "candidate" : "reference"];
  return {
    op: "systems.load",
    target: factory,
    args: spec.static_args,
    kwargs: keywordsOf(spec, side),
    state: probeOf(system, "state", context),
    side_effects: probeOf(system, "side_effects", context),
    apply_fault: probeOf(system, "apply_fault", context),
    canonicalizer,
    normalize: probeOf(system, "normalize", context),
    compare: isJavaScript(system.compare) === isJavaScript(factory) ? system.compare : undefined,
    declared: Object.fromEntries(system.operations.map(({ name, args = [] }) => [name, declaredParameters(args)])),
    adapter,
    ignored: spec.comparison.ignored_columns,
    watch: spec.comparison.check_input_mutation,
    undefined_is_null: !isJavaScript(other.factory),
    heartbeat: spec.timeout_seconds / HEARTBEATS,
    progress,
  };
}

/** A side that is a stateful system. Whatever goes wrong in it, the error names the step. */
export class SystemTarget implements Target {
  readonly judge?: Target["judge"];
  private hasFailed = false;
  private closing?: Promise<void>;

  private constructor(
    readonly inner: WorkerTarget,
    private readonly progress: number,
    canCompare: boolean,
  ) {
    if (canCompare) this.judge = (pairs) => this.compare(pairs);
  }

  /** `load` sends the request to a worker, which may be a new one or the caller's own process. */
  static async open(context: TargetContext, load: (request: Request) => Promise<WorkerTarget>): Promise<SystemTarget> {
    const folder = mkdtempSync(join(tmpdir(), "parity-"));
    const progress = openSync(join(folder, "step"), "w+");
    try {
      writeSync(progress, Buffer.alloc(STEP_BYTES));
      const request = systemRequest(context, join(folder, "step"));
      const inner = await load(request);
      if (inner.info.runtime.name === "node") inner.info.holds = fitsRows;
      return new SystemTarget(inner, progress, request.compare !== undefined);
    } catch (error) {
      closeSync(progress);
      throw error;
    } finally {
      // Both ends hold it open from here on.
      rmSync(folder, { recursive: true, force: true });
    }
  }

  get info(): Target["info"] {
    return this.inner.info;
  }

  observe(inputs: readonly Input[], options?: ObserveOptions): Promise<Observation[]> {
    return this.inner.observe(inputs, options).catch((error: unknown) => {
      throw this.withStep(error);
    });
  }

  private async compare(pairs: readonly [Value, Value][]): Promise<boolean[]> {
    const { encodeBatch } = await import("../worker/calls.js");
    const { worker, context, info } = this.inner;
    const inputs = pairs.map((values): Input => ({ values, origin: "private", source: "given" }));
    const { body, blobs } = await encodeBatch(inputs, info.inlineFrames);
    const question = { request: { op: "systems.compare", ...body }, blobs, seconds: context.spec.timeout_seconds };
    const [{ equal }] = await ask(worker, context, question, z.object({ equal: z.array(z.boolean()) }));
    return equal;
  }

  close(): Promise<void> {
    return (this.closing ??= this.inner.close().finally(() => closeSync(this.progress)));
  }

  private withStep(error: unknown): unknown {
    if (!(error instanceof TargetFailure) || !error.input || this.hasFailed || this.closing) return error;
    this.hasFailed = true;
    const bytes = Buffer.alloc(STEP_BYTES);
    readSync(this.progress, bytes, 0, STEP_BYTES, 0);
    const number = bytes.readInt32LE();
    const event = eventsOf(error.input)[number - 1];
    const step = event ? `At step ${number} (${labelOf(event)})` : "Before step 1";
    return new TargetFailure(error.message.replace(/^The/, `${step}, the`), error.detail, error.location, error.input);
  }
}

export const openSystemTarget: OpenTarget = (context) => {
  const launch = isJavaScript(context.spec[context.side].factory) ? nodeLaunch(context) : pythonLaunch(context);
  return SystemTarget.open(context, (request) => openWorkerTarget(context, launch, request));
};
