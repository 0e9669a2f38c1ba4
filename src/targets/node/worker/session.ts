import { closeSync, openSync, writeSync } from "node:fs";
import { fromJson, toJson, type Json } from "../../../values/json.js";
import type { Value } from "../../../values/value.js";
import type { FramePacker } from "../../worker/frames.js";
import { inlineFrame, inlineFrameReader } from "../../worker/inline-frames.js";
import type { Message } from "../../worker/messages.js";
import type { Subject } from "../calling/function-subject.js";
import { UNTYPED } from "../calling/rows.js";

export const MARKS_FD = 4;
const [REQUEST_MARK, CALL_MARK, HEARTBEAT] = [Uint8Array.of(2), Uint8Array.of(1), Buffer.from("\n")];

const readInline = inlineFrameReader((_cells, sent) => sent ?? UNTYPED);

export type Reply = Record<string, unknown>;

/** What the operations of one worker share. */
export class Session {
  /** Set by an operation that loads something. `calls.run` gives it its inputs. */
  subject?: Subject;
  /** The probe of each of the subject's lines. */
  probes: number[] = [];
  /** Which call of this request is running, and since when. */
  call?: { index: number; started: number };
  /** Set once a request could not be answered. The controller then stops this worker. */
  hasFailed = false;
  private progress?: number;
  private blobs: Uint8Array[] = [];
  private received = readInline;
  private sending?: FramePacker;

  /** `tell` passes each mark on to whoever keeps the time. */
  constructor(private readonly tell: (mark: Uint8Array) => unknown = (mark) => writeSync(MARKS_FD, mark)) {}

  /** The values of each call in a batch. */
  inputs(): Json[][] {
    return JSON.parse(new TextDecoder().decode(this.blobs.at(-1))) as Json[][];
  }

  /** A value of the request that is being answered. */
  readonly decode = (json: Json): Value => fromJson(json, this.received);

  /** A value for its reply. Frames go back in the form in which the request's came. */
  readonly encode = (value: Value): Json => toJson(value, this.sending?.add ?? inlineFrame);

  /** Says that a call starts, so that a crash or a hang is pinned to its input. It also restarts the timeout. */
  mark(): void {
    this.call = { index: (this.call?.index ?? -1) + 1, started: Date.now() };
    this.tell(CALL_MARK);
  }

  /** Restarts the timeout within one call, as each step of a system does. */
  heartbeat(): void {
    this.call!.started = Date.now();
    this.tell(HEARTBEAT);
  }

  /** The file in which a system notes its step. It is the session's own, since live sides share one process. */
  openProgress(path: string): number {
    this.close();
    return (this.progress = openSync(path, "r+"));
  }

  close(): void {
    if (this.progress !== undefined) closeSync(this.progress);
    this.progress = undefined;
  }

  async begin(request: Message): Promise<void> {
    this.tell(REQUEST_MARK);
    this.call = undefined;
    this.blobs = request.blobs;
    const arrow = "tables" in request.body ? await import("../../worker/frames.js") : undefined;
    this.received = arrow?.unpackFrames(request) ?? readInline;
    this.sending = arrow && new arrow.FramePacker();
  }

  finish(body: Reply): Message {
    return this.sending?.message(body) ?? { body, blobs: [] };
  }
}
