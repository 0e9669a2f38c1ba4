import type { CaseSpec } from "../config/case.js";
import type { SideName } from "../config/side.js";
import { ParityError } from "../errors.js";
import type { Callable } from "../values/annotation.js";
import type { Binding, Input } from "../values/input.js";
import type { Observation, SourceLocation } from "../values/observation.js";
import type { Value } from "../values/value.js";
import type { Placement } from "./placement.js";
import type { Runtime } from "./runtime.js";
import type { WorkerPool } from "./worker/pool.js";
import type { Launch, Worker } from "./worker/process.js";

/** One side of a case, ready to be called. */
export interface Target {
  readonly info: TargetInfo;
  /** One observation for each input, in order. Calls may overlap. Rejects with a `TargetFailure`. */
  observe(inputs: readonly Input[], options?: ObserveOptions): Promise<Observation[]>;
  /** What the user's own `compare` says of each pair of values. Only a side that has loaded it has this. */
  judge?(pairs: readonly [Value, Value][]): Promise<boolean[]>;
  close(): Promise<void>;
}

/** Each input is given `calls` times. The reading is the nanoseconds of them all, or the bytes of the hungriest. */
export interface Measure {
  of: "time" | "memory";
  calls: number;
}

export interface ObserveOptions {
  /** Has the side return a reading, as an integer, in place of its output. */
  measure?: Measure;
  /** Lines to watch for, as indices into `info.lines`. Tracing may stop once all of them have been reached. */
  trace?: readonly number[];
  /** Trace every call, whatever the earlier ones reached. */
  traceAll?: boolean;
  /** Give a pandas target NumPy dtypes, whatever its config says. */
  native?: boolean;
}

export interface TargetInfo {
  runtime: Runtime;
  adapter?: string;
  /** Set when the adapter was chosen and not given. */
  adapterReason?: string;
  /** Its worker would rather have small frames as JSON than load Arrow. */
  inlineFrames?: boolean;
  /** Equal on both sides only when they run the very same code in the same installation. */
  identity?: string;
  location?: SourceLocation;
  /** The source files of the user's that the target loaded. Names found in them may be shown in reports. */
  files: string[];
  /** Source that is in no file, and whose names may be shown too. */
  text?: string;
  /** The lines that a call can reach. */
  lines: SourceLocation[];
  /** What the code mentions. Constants that stand in one expression share a group. */
  constants: Value[][];
  /** The signature of a plain function, or of each operation of a system. */
  callables?: Callable[];
  /** Refuses values that the target cannot be given unchanged, so that they are not generated. */
  holds?: (value: Value) => boolean;
}

/** All that is needed to start one side. */
export interface TargetContext {
  spec: CaseSpec;
  side: SideName;
  binding: Binding;
  placement: Placement;
  /** The config's folder. Paths in messages are relative to it. */
  root: string;
  /** The whole environment of the side's process. */
  variables: Record<string, string>;
  /** Lends a warm worker. Without it the target starts a fresh one. */
  pool?: WorkerPool;
  /** Gives the worker for user code in place of a new process: the caller's own process, or one started ahead. */
  startWorker?: (launch: Launch) => Worker;
  /** Called before any user code is imported. It throws to refuse the runtime. */
  checkRuntime?: (runtime: Runtime) => void;
}

export type OpenTarget = (context: TargetContext) => Promise<Target>;

/** A side could not be observed: it crashed, hung, failed to import or returned something unreadable. */
export class TargetFailure extends ParityError {
  constructor(
    message: string,
    detail?: string,
    readonly location?: SourceLocation,
    /** The input that it was working on. */
    readonly input?: Input,
  ) {
    super(message, detail);
  }
}
