import { spawn, type ChildProcess } from "node:child_process";
import { existsSync } from "node:fs";
import type { Duplex, Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { LIMITS } from "../../limits.js";
import type { SourceLocation } from "../../values/observation.js";
import { supervise } from "./children.js";
import { encodeMessage, messageReader, type Message, type Outgoing } from "./messages.js";

export interface Launch {
  command: string[];
  cwd: string;
  env: Record<string, string>;
  /** Makes the worker write its stack to the marks pipe, to show where it hangs. */
  stackSignal?: NodeJS.Signals;
  /** What to do when the command cannot be started. */
  remedy: string;
}

/** `message` continues "The candidate ...". */
export class WorkerDeath extends Error {
  constructor(
    message: string,
    /** The end of what the process wrote to stderr. It may hold data. */
    readonly log: string,
    /** Innermost frame first. */
    readonly frames: SourceLocation[],
    /** Which call of this request had started, if any had. */
    readonly call?: number,
  ) {
    super(message);
  }
}

export interface Worker {
  readonly alive: boolean;
  /** Requests are answered in order. Each call within one gets `seconds`. Rejects with a `WorkerDeath`. */
  request(message: Outgoing, seconds: number): Promise<Message>;
  stop(): Promise<void>;
}

interface Pending {
  seconds: number;
  resolve(reply: Message): void;
  reject(death: WorkerDeath): void;
}

/** A worker writes the first byte to its marks pipe as it starts a request, and the second as it starts a call. */
const [REQUEST_MARK, CALL_MARK] = [2, 1];
const LAST_WORDS_MS = 150;

/** A child that answers on descriptor 3 and marks its progress on 4, so that nothing it prints can corrupt either. */
export class WorkerProcess implements Worker {
  private readonly child: ChildProcess;
  private readonly channel: Duplex;
  private readonly exited: Promise<unknown>;
  private readonly kill: () => void;
  private readonly pending: Pending[] = [];
  private timer?: NodeJS.Timeout;
  private progress = 0;
  private callsStarted = 0;
  private dump = "";
  private log = "";
  private death?: Promise<WorkerDeath>;

  constructor(private readonly launch: Launch) {
    const [command = "", ...args] = launch.command;
    const { cwd, env } = launch;
    this.child = spawn(command, args, { cwd, env, detached: true, stdio: ["pipe", "ignore", "pipe", "pipe", "pipe"] });
    this.kill = supervise(this.child);
    this.exited = new Promise((resolve) => this.child.once("exit", resolve).once("error", resolve));
    this.child.once("error", () => {
      this.die(existsSync(cwd) ? `could not start ${command}. ${launch.remedy}` : `has no workdir at ${cwd}.`);
    });
    this.child.once("exit", (code, signal) =>
      this.die(signal ? `crashed (${signal}).` : `exited with status ${code}.`),
    );
    for (const stream of this.child.stdio) stream?.on("error", () => undefined);
    this.child.stderr!.on("data", (chunk: Buffer) => {
      this.log = (this.log + chunk.subarray(-LIMITS.workerLogBytes).toString()).slice(-LIMITS.workerLogBytes);
    });
    (this.child.stdio[4] as Readable).on("data", (chunk: Buffer) => this.readMarks(chunk));
    this.channel = this.child.stdio[3] as Duplex;
    const read = messageReader((reply) => this.answer(reply));
    this.channel.on("data", (chunk: Buffer) => {
      try {
        this.noteProgress();
        read(chunk);
      } catch (error) {
        this.channel.destroy();
        this.die((error as Error).message);
      }
    });
  }

  get alive(): boolean {
    return this.death === undefined;
  }

  async request(message: Outgoing, seconds: number): Promise<Message> {
    if (this.death) {
      const { message: cause, log, frames } = await this.death;
      throw new WorkerDeath(cause, log, frames);
    }
    return new Promise((resolve, reject) => {
      if (this.pending.push({ seconds, resolve, reject }) === 1) this.startTimer();
      this.channel.cork();
      for (const part of encodeMessage(message)) this.channel.write(part);
      this.channel.uncork();
    });
  }

  async stop(): Promise<void> {
    this.die("was stopped.", 0);
    await this.death;
  }

  private answer(reply: Message): void {
    this.pending.shift()?.resolve(reply);
    this.startTimer();
  }

  private noteProgress(): void {
    this.progress++;
    this.timer?.refresh();
  }

  private readMarks(chunk: Buffer): void {
    for (const byte of chunk) {
      if (byte === REQUEST_MARK) this.callsStarted = 0;
      else if (byte === CALL_MARK) this.callsStarted++;
      else if (this.dump.length < LIMITS.workerLogBytes * 8) this.dump += String.fromCharCode(byte);
    }
    this.noteProgress();
  }

  private startTimer(): void {
    clearTimeout(this.timer);
    const seconds = this.pending[0]?.seconds;
    if (seconds === undefined || !this.alive) return void (this.timer = undefined);
    this.timer = setTimeout(() => {
      // Parity itself may have been busy, so what the worker has sent meanwhile is read first.
      const seen = this.progress;
      setImmediate(() => {
        if (this.progress !== seen) return;
        if (this.launch.stackSignal) this.child.kill(this.launch.stackSignal);
        this.die(`timed out after ${seconds} s. If it is only slow, raise timeout_seconds.`);
      });
    }, seconds * 1000);
  }

  private die(cause: string, graceMs = LAST_WORDS_MS): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.death ??= (async () => {
      if (graceMs > 0) await sleep(graceMs);
      this.kill();
      for (const stream of this.child.stdio) stream?.destroy();
      // Waiting for an idle worker's memory to be freed would only add to the run's time.
      if (graceMs > 0) await this.exited;
      else this.child.unref();
      const frames = [...this.dump.matchAll(/File "(.*)", line (\d+)/g)].map(([, file = "", line]) => ({
        file,
        line: Number(line),
      }));
      const calls = this.callsStarted;
      this.pending.splice(0).forEach((request, index) => {
        request.reject(new WorkerDeath(cause, this.log, frames, index === 0 && calls > 0 ? calls - 1 : undefined));
      });
      return new WorkerDeath(cause, this.log, frames);
    })();
  }
}
