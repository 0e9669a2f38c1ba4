import { watch, type FSWatcher } from "chokidar";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isInside, realPath } from "../../environments/files.js";

/** The watcher drops a file's further events for 50 ms after one, so a run starts only when those have passed. */
const QUIET_MS = 55;
const SOURCE = /\.(py|[cm]?[jt]s|sql|toml|lock)$|\/(requirements[^/]*\.txt|package(-lock)?\.json)$/;
/** Hidden folders, installed packages, caches, and what editors write beside a file. */
const NOISE = /^(\..+|node_modules|__pycache__|.*~|#.*#|4913)$/;

/** Collects the files that change in a project. */
export class Changes {
  private readonly watcher: FSWatcher;
  private changed = new Set<string>();
  private known: ReadonlySet<string> = new Set();
  private outputs: readonly string[] = [];
  private lastChange = 0;
  private wake?: () => void;
  private isDue = false;
  private failure?: Error;

  private constructor(private readonly root: string) {
    this.watcher = watch(root, {
      ignoreInitial: true,
      atomic: false,
      ignorePermissionErrors: true,
      ignored: (path) => this.isIgnored(path),
    });
    this.watcher.on("all", (event, path) => void (event.endsWith("Dir") || this.note(realPath(path))));
    // A watch that has gone deaf would leave a stale verdict on the screen.
    this.watcher.on("error", (error) => {
      this.failure = error as Error;
      this.request();
    });
  }

  static async watch(root: string): Promise<Changes> {
    const changes = new Changes(realPath(root));
    await once(changes.watcher, "ready").catch(async (error: unknown) => {
      await changes.close();
      throw error;
    });
    return changes;
  }

  /** What Parity itself writes: files, and folders with all that is in them. */
  ignore(outputs: readonly string[]): void {
    this.outputs = outputs.map(realPath);
  }

  /** These files start a run, whatever their names and wherever they are. */
  follow(files: ReadonlySet<string>): void {
    const unseen = [...files].filter(
      (file) => !this.known.has(file) && (!isInside(file, this.root) || this.isIgnored(file)),
    );
    this.known = files;
    this.watcher.add(unseen);
  }

  request(): void {
    this.isDue = true;
    this.wake?.();
  }

  /** Waits until a run is due, and gives every file that has changed since the last. */
  async next(): Promise<Set<string>> {
    if (!this.isDue) await new Promise<void>((resolve) => (this.wake = resolve));
    if (this.failure) throw this.failure;
    for (let left; (left = this.lastChange + QUIET_MS - performance.now()) > 0;) await sleep(left);
    const { changed } = this;
    [this.changed, this.isDue] = [new Set(), false];
    return changed;
  }

  close(): Promise<void> {
    return this.watcher.close();
  }

  /** Other files start no run, since the user's code may write them on each. They do make the reference suspect. */
  private note(file: string): void {
    if (this.isIgnored(file)) return;
    this.changed.add(file);
    if (!this.known.has(file) && !SOURCE.test(file)) return;
    this.lastChange = performance.now();
    this.request();
  }

  private isIgnored(path: string): boolean {
    if (this.known.has(path) || path === this.root || !isInside(path, this.root)) return false;
    // A report is written under a temporary name that starts with its own, and may have a file for each lane.
    if (
      this.outputs.some(
        (output) =>
          isInside(path, output) ||
          path.startsWith(`${output}.`) ||
          path.startsWith(output.replace(/(\.\w+)?$/, ".lane-")),
      )
    )
      return true;
    return (
      relative(this.root, path)
        .split(sep)
        .some((part) => NOISE.test(part)) || existsSync(join(path, "pyvenv.cfg"))
    );
  }
}
