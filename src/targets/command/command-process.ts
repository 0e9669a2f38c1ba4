import { spawn, type ChildProcess } from "node:child_process";
import { existsSync, mkdtempSync, realpathSync, rm, rmSync, watch } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { onExit } from "signal-exit";
import { ParityError } from "../../errors.js";
import { LIMITS } from "../../limits.js";
import { supervise } from "../worker/children.js";

/** A folder that is shared with a container may send no events. */
const POLL_MS = 25;
const FAREWELL_MS = 1000;

/** A running command and its private folder. Errors continue "The candidate ...". */
export class CommandProcess {
  readonly folder = realpathSync(mkdtempSync(join(tmpdir(), "parity-session-")));
  private readonly child: ChildProcess;
  private readonly kill: () => void;
  private readonly ended: Promise<unknown>;
  private readonly remove = (): void => rmSync(this.folder, { recursive: true, force: true, maxRetries: 2 });
  private readonly stopGuarding = onExit(this.remove, { alwaysLast: true });
  private log = "";
  private death?: string;
  private waiting?: () => void;
  private previous?: string;

  constructor([program = "", ...args]: string[], cwd: string, env: Record<string, string>) {
    this.child = spawn(program, [...args, this.folder], {
      cwd,
      env,
      detached: true,
      stdio: ["pipe", "ignore", "pipe"],
    });
    this.kill = supervise(this.child);
    this.child.stdin!.on("error", () => undefined);
    this.child.stderr!.on("data", (chunk: Buffer) => {
      this.log = (this.log + chunk.subarray(-LIMITS.workerLogBytes).toString()).slice(-LIMITS.workerLogBytes);
    });
    this.ended = new Promise<string>((resolve) => {
      this.child.once("error", ({ code }: NodeJS.ErrnoException) => {
        const cause =
          code === "ENOENT" ? "there is no such program" : code === "EACCES" ? "it is not executable" : code;
        resolve(existsSync(cwd) ? `could not start ${program}: ${cause}` : `has no workdir at ${cwd}`);
      });
      // The last of stderr is still on its way when the process exits.
      this.child.once("exit", (code, signal) => {
        const cause = signal ? `crashed (${signal})` : `exited with status ${code}`;
        this.child.once("close", () => resolve(cause));
        setTimeout(resolve, POLL_MS * 4, cause).unref();
      });
    }).then((cause) => {
      this.death = cause;
      this.waiting?.();
    });
  }

  /** Names a prepared subfolder to the command, and waits until `response` is there. */
  call(subfolder: string, response: string, seconds: number, stage: string): Promise<void> {
    return new Promise((resolve, reject) => {
      const finish = (cause?: string): void => {
        watcher.close();
        clearInterval(poller);
        this.waiting = undefined;
        if (cause) return reject(new ParityError(cause, this.log.trim() || undefined));
        // A command may still touch a call's folder after it has answered, so each is kept until the next answer.
        if (this.previous) rm(this.previous, { recursive: true, force: true }, () => undefined);
        this.previous = subfolder;
        resolve();
      };
      const deadline = performance.now() + seconds * 1000;
      const look = (): void => {
        if (existsSync(response)) finish();
        else if (this.death) finish(`${this.death}${this.child.pid ? ` before it answered ${stage}` : ""}.`);
        else if (performance.now() > deadline)
          finish(`timed out after ${seconds} s without answering ${stage}. If it is only slow, raise timeout_seconds.`);
      };
      const watcher = watch(subfolder, (_, name) => name === basename(response) && look()).on("error", () => undefined);
      const poller = setInterval(look, POLL_MS);
      this.waiting = look;
      this.child.stdin!.write(`${basename(subfolder)}\n`);
    });
  }

  /** Closes its stdin, and kills it unless it then ends by itself. Says whether it did. */
  async stop(isPatient: boolean): Promise<boolean> {
    this.child.stdin!.end();
    if (isPatient) await Promise.race([this.ended, sleep(FAREWELL_MS, undefined, { ref: false })]);
    const hasEnded = this.death !== undefined;
    this.kill();
    await this.ended;
    this.child.stderr!.destroy();
    this.remove();
    this.stopGuarding();
    return hasEnded;
  }
}
