import * as z from "zod";
import { nodeLaunch } from "../../../targets/node/node-target.js";
import { pythonLaunch } from "../../../targets/python/python-target.js";
import type { Message } from "../../../targets/worker/messages.js";
import { WorkerPool } from "../../../targets/worker/pool.js";
import { WorkerProcess, type Worker } from "../../../targets/worker/process.js";
import { ask, importTimeout } from "../../../targets/worker/worker-target.js";
import type { Judge } from "../judges/judge.js";
import { mutatedText, type Mutant } from "../mutants.js";

export interface Planting {
  file?: string;
  text?: string;
  /** Note what the next import runs, for a hot swap. */
  watch?: boolean;
}

export const plantingOf = (mutant: Mutant): Planting => ({ file: mutant.source.path, text: mutatedText(mutant) });

const finishReply = z.object({ applied: z.boolean(), changed_shared: z.boolean(), changed_project: z.boolean() });

/** Listing the installed packages would take a warm worker longer than a mutant's import does. */
class DescribedOnce extends WorkerProcess {
  private described?: Promise<Message>;

  override request(...[message, seconds]: Parameters<Worker["request"]>): Promise<Message> {
    if (message.body.op !== "runtime.describe") return super.request(message, seconds);
    return (this.described ??= super.request(message, seconds));
  }
}

/** One Python or Node worker that holds a mutant. As a pool it lends that worker to whatever kind of target is opened. */
export class Host extends WorkerPool {
  readonly worker: Worker;

  constructor(private readonly judge: Pick<Judge, "language" | "context">) {
    super(1);
    this.worker = new DescribedOnce((judge.language === "python" ? pythonLaunch : nodeLaunch)(judge.context));
  }

  override take(): Worker {
    return this.worker;
  }

  override async give(): Promise<void> {}

  override close(): Promise<void> {
    return this.worker.stop();
  }

  /** The next import starts the project afresh, with this text for that file. */
  async plant(planting: Planting): Promise<void> {
    await this.ask("plant", planting, z.unknown());
  }

  /** Notes the state that the unmutated import has made. */
  async settle(watch: boolean): Promise<void> {
    await this.ask("settle", { watch }, z.unknown());
  }

  /** Gives the reason, if the swap would not be faithful. */
  async swap(planting: Planting): Promise<string | null> {
    return (await this.ask("swap", planting, z.object({ refusal: z.string().nullable() }))).refusal;
  }

  finish(): Promise<z.output<typeof finishReply>> {
    return this.ask("finish", {}, finishReply);
  }

  private async ask<T>(name: string, fields: object, schema: z.ZodType<T>): Promise<T> {
    const { context } = this.judge;
    const question = {
      request: { op: `mutation.${name}`, ...fields },
      seconds: importTimeout(context),
      subject: "The mutant",
    };
    return (await ask(this.worker, context, question, schema))[0];
  }
}
