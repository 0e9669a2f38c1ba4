import { asParityError, ParityError } from "../../../errors.js";
import { openTarget } from "../../../targets/open.js";
import type { ObserveOptions, Target, TargetInfo } from "../../../targets/target.js";
import type { Input } from "../../../values/input.js";
import type { Observation } from "../../../values/observation.js";
import type { Recording } from "./record.js";

/** Gives the answers that the reference has given before. It is started only for what it has not been asked. */
export class RecordedReference implements Target {
  readonly info: TargetInfo;
  readonly judge?: Target["judge"];
  private readonly usual = new WeakMap<Input, Observation>();
  private readonly native = new WeakMap<Input, Observation>();
  private live?: Promise<Target>;

  constructor(private readonly recording: Recording) {
    const { infos, trials, canCompare } = recording;
    this.info = infos.reference;
    for (const { input, observed } of trials) this.usual.set(input, observed.reference);
    if (canCompare.reference && !canCompare.candidate) this.judge = (pairs) => this.ask((live) => live.judge!(pairs));
  }

  async observe(inputs: readonly Input[], options?: ObserveOptions): Promise<Observation[]> {
    const known = options?.native ? this.native : this.usual;
    const missing = inputs.filter((input) => !known.has(input));
    const answers = missing.length > 0 ? await this.ask((live) => live.observe(missing, options)) : [];
    answers.forEach((observation, at) => known.set(missing[at]!, observation));
    return inputs.map((input) => known.get(input)!);
  }

  /** It outlasts each mutant. */
  async close(): Promise<void> {}

  async stop(): Promise<void> {
    const { live } = this;
    this.live = undefined;
    await (await live?.catch(() => undefined))?.close();
  }

  private async ask<T>(question: (live: Target) => Promise<T>): Promise<T> {
    try {
      return await question(
        await (this.live ??= openTarget({ ...this.recording.contexts.reference, pool: undefined })),
      );
    } catch (error) {
      await this.stop();
      // As a `TargetFailure` it would count against the mutant.
      throw new ParityError(asParityError(error).message);
    }
  }
}
