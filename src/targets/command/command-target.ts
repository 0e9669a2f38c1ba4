import pLimit from "p-limit";
import { asParityError, ParityError } from "../../errors.js";
import { frameOf } from "../../values/frame.js";
import type { Input } from "../../values/input.js";
import { COMPUTED_CLASS, type Observation, type RaisedException } from "../../values/observation.js";
import { UNSEEN } from "../../values/unseen.js";
import { isFrame } from "../../values/value.js";
import { keywordsOf } from "../context.js";
import { checkRequirements, packagesOf, type Runtime } from "../runtime.js";
import { TargetFailure, type ObserveOptions, type Target, type TargetContext, type TargetInfo } from "../target.js";
import { importTimeout } from "../worker/worker-target.js";
import { CommandProcess } from "./command-process.js";
import { exchange, inputNames, type Call } from "./exchange.js";
import type { Operation, Response } from "./protocol.js";

/** What `runtime` and `inspect` are sent. An adapter may read its request before it looks at the operation. */
const NO_INPUT = {
  binding: { kind: "single", names: ["input"] },
  frames: [frameOf([])],
  args: [],
  kwargs: {},
} satisfies Partial<Call>;

/** A program in any language that speaks version 1 of the command protocol. */
export class CommandTarget implements Target {
  info!: TargetInfo;
  private readonly process: CommandProcess;
  private readonly inTurn = pLimit(1);
  private calls = 0;
  private failure?: TargetFailure;
  private stopped?: Promise<boolean>;

  private constructor(private readonly context: TargetContext) {
    this.process = new CommandProcess(
      context.spec[context.side].command!,
      context.placement.workdir,
      context.variables,
    );
  }

  static async open(context: TargetContext): Promise<CommandTarget> {
    const { spec, side, placement } = context;
    if (spec[side].canonicalizer)
      throw new ParityError(`The ${side} is a command, so its own adapter must do what a canonicalizer would.`);
    const target = new CommandTarget(context);
    try {
      const runtime = target.runtimeOf(await target.ask("runtime"));
      context.checkRuntime?.(runtime);
      await checkRequirements(runtime, side, spec[side]);
      await target.ask("inspect");
      const identity = JSON.stringify([spec[side].command, placement.workdir, placement.variables]);
      target.info = { runtime, identity, files: [], lines: [], constants: [] };
      return target;
    } catch (error) {
      await target.close();
      throw error;
    }
  }

  observe(inputs: readonly Input[], { measure }: ObserveOptions = {}): Promise<Observation[]> {
    return this.inTurn(async () => {
      const observations: Observation[] = [];
      for (const input of inputs) {
        observations.push(
          measure
            ? await this.timed(input, measure.calls)
            : this.observationOf(await this.ask("execute", input), input),
        );
      }
      return observations;
    });
  }

  async reportsItsTime(input: Input): Promise<boolean> {
    return typeof (await this.inTurn(() => this.ask("execute", input))).duration_seconds === "number";
  }

  /** The time that the adapter says its application took, without the protocol's own. */
  private async timed(input: Input, calls: number): Promise<Observation> {
    let seconds = 0;
    for (let call = 0; call < calls; call++) {
      const response = await this.ask("execute", input);
      if (response.outcome === "raised") return this.observationOf(response, input);
      if (typeof response.duration_seconds !== "number")
        throw new TargetFailure(`The ${this.context.side} is a command that reports no duration_seconds.`);
      seconds += response.duration_seconds;
    }
    return { outcome: "returned", value: BigInt(Math.round(seconds * 1e9)) };
  }

  async close(): Promise<void> {
    await this.stop();
  }

  /** Says whether the command ended by itself once its stdin was closed. */
  stop(): Promise<boolean> {
    return (this.stopped ??= this.process.stop(!this.failure && this.inTurn.activeCount === 0));
  }

  private async ask(operation: Operation, input?: Input): ReturnType<typeof exchange> {
    // After a late answer the command is no longer in step.
    if (this.failure) throw new TargetFailure(this.failure.message, this.failure.detail);
    try {
      const response = await exchange(this.process, ++this.calls, this.callFor(operation, input));
      const { outcome, exception } = response;
      if (outcome === "returned" || (outcome === "raised" && input)) return response;
      const detail = `${exception!.type}: ${exception!.message}`;
      throw new ParityError(
        `reported that its adapter failed in "${operation}" (${namedBy(exception!.type).type}).`,
        detail,
      );
    } catch (error) {
      const { message, detail } = asParityError(error);
      const cause = error instanceof ParityError ? message : `could not be called: ${message}`;
      throw (this.failure = new TargetFailure(`The ${this.context.side} ${cause}`, detail, undefined, input));
    }
  }

  private callFor(operation: Operation, input?: Input): Call {
    const { spec, side, binding } = this.context;
    const distributions = [
      ...new Set([...spec[side].record_distributions, ...Object.keys(spec[side].required_distributions)]),
    ];
    if (!input) return { ...NO_INPUT, operation, distributions, seconds: importTimeout(this.context) };
    if (!input.values.every(isFrame)) throw new ParityError("is a command, and the protocol carries only frames.");
    const [args, kwargs] = [spec.static_args, keywordsOf(spec, side)];
    return { operation, binding, frames: input.values, args, kwargs, distributions, seconds: spec.timeout_seconds };
  }

  private runtimeOf({ runtime }: Response): Runtime {
    const { spec, side } = this.context;
    if (!runtime)
      throw new TargetFailure(`The ${side} broke the command protocol: its answer to "runtime" has no runtime.`);
    const installed = (runtime.distributions ?? []).flatMap(({ name, status, version }): [string, string][] =>
      status === "installed" && version ? [[name, version]] : [],
    );
    return {
      name: runtime.runtime_name,
      version: runtime.runtime_version,
      platform: [runtime.platform_system, runtime.platform_machine].filter(Boolean).join("-").toLowerCase(),
      ...packagesOf(installed, spec[side]),
    };
  }

  private observationOf(
    { value, exception, mutated_inputs }: Awaited<ReturnType<typeof exchange>>,
    input: Input,
  ): Observation {
    const { spec, binding } = this.context;
    const mutated = mutated_inputs.map((name) => {
      const index = inputNames(binding).indexOf(name);
      return { index, before: input.values[index]!, after: UNSEEN };
    });
    if (value !== undefined) return { outcome: "returned", value, mutated };
    const { module, type, message, details } = exception!;
    // Only another command has details to hold these against.
    const isCompared = spec.reference.command && spec.candidate.command && Object.keys(details ?? {}).length > 0;
    const text = [message, isCompared && JSON.stringify(details, inKeyOrder)].filter(Boolean).join(" ");
    return { outcome: "raised", exception: { module: module ?? "", ...namedBy(type), message: text }, mutated };
  }
}

/** A command has no source to read, so its word is taken for a type, unless that reads like a message. */
const namedBy = (type: string): Pick<RaisedException, "type" | "computed_type"> =>
  /^[A-Za-z_][\w.:$-]{0,99}$/.test(type) ? { type } : { type: COMPUTED_CLASS, computed_type: type };

const inKeyOrder = (_key: string, value: unknown): unknown =>
  typeof value === "object" && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort())
    : value;
