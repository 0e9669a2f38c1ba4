import { writeSync } from "node:fs";
import { fromJson, toJson, type FrameDecoder, type Json } from "../../../values/json.js";
import type { Value } from "../../../values/value.js";
import { FramePacker, unpackFrames } from "../../worker/frames.js";
import type { Message } from "../../worker/messages.js";
import type { Subject } from "../calling/function-subject.js";

export const MARKS_FD = 4;
const [REQUEST_MARK, CALL_MARK] = [Uint8Array.of(2), Uint8Array.of(1)];

export type Reply = Record<string, unknown>;

/** What the operations of one worker share. */
export class Session {
  /** Set by an operation that loads something. `calls.run` gives it its inputs. */
  subject?: Subject;
  /** How many calls of this request have started. */
  callsStarted = 0;
  private received!: FrameDecoder;
  private sending!: FramePacker;

  /** A value of the request that is being answered. */
  readonly decode = (json: Json): Value => fromJson(json, this.received);

  /** A value for its reply. */
  readonly encode = (value: Value): Json => toJson(value, this.sending.add);

  /** Says that a call starts, so that a crash or a hang is pinned to its input. It also restarts the timeout. */
  mark(): void {
    this.callsStarted++;
    writeSync(MARKS_FD, CALL_MARK);
  }

  begin(request: Message): void {
    writeSync(MARKS_FD, REQUEST_MARK);
    this.callsStarted = 0;
    this.received = unpackFrames(request);
    this.sending = new FramePacker();
  }

  finish(reply: Reply): Message {
    return this.sending.message(reply);
  }
}
