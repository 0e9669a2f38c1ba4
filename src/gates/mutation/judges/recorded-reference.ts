import { asParityError, ParityError } from "../../../errors.js";
import { openTarget } from "../../../targets/open.js";
import type { ObserveOptions, Target, TargetInfo } from "../../../targets/target.js";
import type { Input } from "../../../values/input.js";
import type { Observation } from "../../../values/observation.js";
import type { Recording } from "./record.js";

/** Gives the answers that the reference has given before. It is started only for an input that it has not seen. */
export class RecordedReference implements Target {
  readonly info: TargetInfo;
  private readonly usual = new WeakMap<Input, Observation>();
  private readonly native = new WeakMap<Input, Observation>();
  private live?: Promise<Target>;

  constructor(private readonly recording: Recording) {
    this.info = recording.infos.reference;
    for (const { input, observed } of recording.trials) this.usual.set(input, observed.reference);
  }

  async observe(inputs: readonly Input[], options?: ObserveOptions): Promise<Observation[]> {
    const known = options?.native ? this.native : this.usual;
    const missing = inputs.filter((input) => !known.has(input));
    try {
      if (missing.length > 0) {
        const live = await (this.live ??= openTarget({ ...this.recording.contexts.reference, pool: undefined }));
        (await live.observe(missing, options)).forEach((observation, at) => known.set(missing[at]!, observation));
      }
    } catch (error) {
      await this.stop();
      // As a `TargetFailure` it would count against the mutant.
      throw new ParityError(asParityError(error).message);
    }
    return inputs.map((input) => known.get(input)!);
  }

  /** It outlasts each mutant. */
  async close(): Promise<void> {}

  async stop(): Promise<void> {
    const { live } = this;
    this.live = undefined;
    await (await live?.catch(() => undefined))?.close();
  }
}
