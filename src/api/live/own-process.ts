import pLimit from "p-limit";
import { Failure } from "../../targets/node/calling/failure.js";
import { perform } from "../../targets/node/worker/operations.js";
import { Session } from "../../targets/node/worker/session.js";
import type { Message } from "../../targets/worker/messages.js";
import type { Worker } from "../../targets/worker/process.js";

const failureReply = ({ message, detail, location }: Failure, index?: number): Message => ({
  body: { failure: { message, detail, location, index } },
  blobs: [],
});

/** A copy that starts at an aligned address, which Arrow needs to view it. */
const whole = (blob: Uint8Array | Uint8Array[]): Uint8Array => new Uint8Array(Buffer.concat([blob].flat()));

/** Gives workers that are this process itself. They take turns, so that one side's work is not on the other's clock. */
export function ownProcess(): () => Worker {
  const inTurn = pLimit(1);
  return () => {
    let timer: NodeJS.Timeout | undefined;
    let ended: Failure | undefined;
    const session = new Session(() => {
      // A call that was given up on may still finish. The rest of its batch must not start.
      if (ended) throw ended;
      timer?.refresh();
    });
    async function answer(request: Message, seconds: number): Promise<Message> {
      if (ended) return failureReply(ended);
      try {
        return await new Promise<Message>((resolve, reject) => {
          const overdue = `timed out after ${seconds} s. If it is only slow, raise timeout_seconds.`;
          timer = setTimeout(() => reject((ended = new Failure(overdue))), seconds * 1000);
          perform(session, request).then(resolve, reject);
        });
      } catch (error) {
        return failureReply(Failure.causedBy("could not be observed", error), session.call?.index);
      } finally {
        clearTimeout(timer);
      }
    }
    return {
      get alive() {
        return !ended;
      },
      request: ({ body, blobs }, seconds) => inTurn(answer, { body, blobs: blobs.map(whole) }, seconds),
      stop() {
        ended ??= new Failure("was stopped.");
        return inTurn(() => session.close());
      },
    };
  };
}
