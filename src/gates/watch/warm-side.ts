import * as z from "zod";
import { realPath } from "../../environments/files.js";
import { WorkerPool } from "../../targets/worker/pool.js";
import { WorkerProcess, type Worker } from "../../targets/worker/process.js";

const CAPACITY = 8;
const REPLY_SECONDS = 30;

const loadedReply = z.object({ files: z.array(z.string()), libraries: z.array(z.string()) });

/** One side's warm workers, and all that they are known to have loaded. */
export class WarmSide extends WorkerPool {
  readonly files = new Set<string>();
  readonly libraries = new Set<string>();
  /** A worker ended without saying what it had loaded. */
  hasGaps = false;

  constructor() {
    super(CAPACITY);
  }

  addFiles(files: readonly string[]): void {
    for (const file of files) this.files.add(realPath(file));
  }

  /** A call may import more than loading the target did, so each worker is asked as it finishes a case. */
  override async give(key: string, worker: Worker): Promise<void> {
    if (worker instanceof WorkerProcess) {
      try {
        const { body } = await worker.request({ body: { op: "warmth.loaded" }, blobs: [] }, REPLY_SECONDS);
        const { files, libraries } = loadedReply.parse(body);
        this.addFiles(files);
        for (const name of libraries) this.libraries.add(name);
      } catch {
        this.hasGaps = true;
      }
    }
    await super.give(key, worker);
  }
}
