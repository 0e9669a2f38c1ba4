import pLimit from "p-limit";
import * as z from "zod";
import type { Input } from "../../values/input.js";
import type { Observation } from "../../values/observation.js";
import type { TargetContext, TargetInfo } from "../target.js";
import { decodeObservations, encodeBatch } from "../worker/calls.js";
import type { WorkerPool } from "../worker/pool.js";
import type { Worker } from "../worker/process.js";
import { callsReply } from "../worker/replies.js";
import { ask } from "../worker/worker-target.js";
import type { Job } from "./protocol.js";

export interface Started {
  worker: Worker;
  info: TargetInfo;
}

export type Start = () => Promise<Started>;

/** Both profiles of two datasets. */
const MAX_KEPT = 4;
const CLOSE_SECONDS = 30;
const inUse = new WeakMap<WorkerPool, Map<string, EngineProcess>>();

/**
 * A worker that holds an engine and the datasets loaded into it. Cases that run at once share it and take turns, so
 * that a pack starts each engine once and loads its data once. A case that kills it does not take the others along.
 */
export class EngineProcess implements Worker {
  private readonly inTurn = pLimit(1);
  private readonly kept = new Set<string>();
  private started?: Started;
  private users = 0;
  private stopped = false;

  private constructor(
    private readonly key: string,
    private readonly pool?: WorkerPool,
  ) {}

  static acquire(key: string, pool?: WorkerPool): EngineProcess {
    if (pool && !inUse.has(pool)) inUse.set(pool, new Map());
    const shared = pool && inUse.get(pool);
    const engine = shared?.get(key) ?? (pool?.take(key) as EngineProcess | undefined) ?? new EngineProcess(key, pool);
    shared?.set(key, engine);
    engine.users++;
    return engine;
  }

  get alive(): boolean {
    return this.started?.worker.alive ?? false;
  }

  request: Worker["request"] = (message, seconds) => this.started!.worker.request(message, seconds);

  describe(start: Start): Promise<TargetInfo> {
    return this.inTurn(async () => (await this.running(start)).info);
  }

  run(start: Start, context: TargetContext, job: Job, inputs: readonly Input[]): Promise<Observation[]> {
    // A batch is encoded while the one before it runs.
    const batch = job.keep === undefined ? encodeBatch(inputs) : undefined;
    batch?.catch(() => undefined);
    return this.inTurn(async () => {
      await this.running(start);
      const seconds = context.spec.timeout_seconds;
      try {
        const isKept = job.keep !== undefined && this.kept.has(job.keep);
        if (job.keep !== undefined && !isKept && this.kept.size === MAX_KEPT) await this.forget(context);
        const { body, blobs } = await (batch ?? encodeBatch(isKept ? [{ ...inputs[0]!, values: [] }] : inputs));
        const question = { request: { op: "sql.run", ...job, ...body, seconds }, blobs, seconds, inputs };
        const reply = await ask(this, context, question, callsReply);
        if (job.keep !== undefined) this.kept.add(job.keep);
        return await decodeObservations(...reply, inputs);
      } catch (error) {
        await this.started?.worker.stop();
        throw error;
      }
    });
  }

  async release(): Promise<void> {
    if (--this.users > 0) return;
    const { pool, key } = this;
    if (pool) inUse.get(pool)!.delete(key);
    await (pool && this.alive && this.inTurn.activeCount === 0 ? pool.give(key, this) : this.stop());
  }

  async stop(): Promise<void> {
    this.stopped = true;
    // An adapter may have real things to drop, so it is closed before its process is.
    if (this.kept.size > 0 && this.inTurn.activeCount === 0) {
      await this.request({ body: { op: "sql.forget" }, blobs: [] }, CLOSE_SECONDS).catch(() => undefined);
    }
    await this.started?.worker.stop();
  }

  private async running(start: Start): Promise<Started> {
    if (this.started && (this.alive || this.stopped)) return this.started;
    this.kept.clear();
    this.started = await start();
    if (this.stopped) await this.started.worker.stop();
    return this.started;
  }

  private async forget(context: TargetContext): Promise<void> {
    await ask(this, context, { request: { op: "sql.forget" }, seconds: CLOSE_SECONDS }, z.unknown());
    this.kept.clear();
  }
}
