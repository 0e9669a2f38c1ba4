import type { TargetContext } from "../../targets/target.js";
import { WorkerProcess, type Launch, type Worker } from "../../targets/worker/process.js";
import { describeRuntime, importTimeout } from "../../targets/worker/worker-target.js";

/** The candidate needs one to search and one to confirm. The reference searches in the worker that it keeps. */
const WANTED = { reference: 1, candidate: 2 };
/** Each may hold a dataframe library, so a suite of many environments gets spares for its first few only. */
const MAX_SPARES = 6;

interface Shelf {
  context: TargetContext;
  launch: Launch;
  ready: Worker[];
}

/** Workers that are started between runs. They have imported libraries and none of the project, so they are fresh. */
export class Spares {
  private readonly shelves = new Map<string, Shelf>();

  take(context: TargetContext, launch: Launch): Worker {
    const key = JSON.stringify([context.side, context.placement.importRoots, launch]);
    const ready = this.shelves.get(key)?.ready.filter(({ alive }) => alive) ?? [];
    this.shelves.set(key, { context, launch, ready });
    return ready.shift() ?? new WorkerProcess(launch);
  }

  /** `librariesOf` says what a side's code was seen to import. */
  refill(librariesOf: (context: TargetContext) => string[]): void {
    let room = MAX_SPARES;
    for (const { context, launch, ready } of this.shelves.values()) {
      const wanted = Math.min(WANTED[context.side], room);
      room -= wanted;
      while (ready.length < wanted) {
        const worker = new WorkerProcess(launch);
        const body = { op: "warmth.preload", libraries: librariesOf(context) };
        // Whatever fails here fails again, with its cause, in the run that takes the worker.
        void Promise.allSettled([
          describeRuntime(worker, context),
          worker.request({ body, blobs: [] }, importTimeout(context)),
        ]);
        ready.push(worker);
      }
    }
  }

  async close(): Promise<void> {
    const workers = [...this.shelves.values()].flatMap(({ ready }) => ready);
    this.shelves.clear();
    await Promise.all(workers.map((worker) => worker.stop()));
  }
}
