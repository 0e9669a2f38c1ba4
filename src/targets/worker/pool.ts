import type { Worker } from "./process.js";

/** Keeps workers warm from one case to the next. Only a case that would import the same module gets one again. */
export class WorkerPool {
  private readonly idle: { key: string; worker: Worker }[] = [];

  constructor(private readonly capacity: number) {}

  take(key: string): Worker | undefined {
    const index = this.idle.findLastIndex((entry) => entry.key === key && entry.worker.alive);
    return index < 0 ? undefined : this.idle.splice(index, 1)[0]?.worker;
  }

  async give(key: string, worker: Worker): Promise<void> {
    if (this.idle.push({ key, worker }) > this.capacity) await this.idle.shift()?.worker.stop();
  }

  async close(): Promise<void> {
    await Promise.all(this.idle.splice(0).map(({ worker }) => worker.stop()));
  }
}
