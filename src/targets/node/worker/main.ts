// The life of a worker process that the controller started. `node-worker.js` is this file.
import { readSync, writeSync } from "node:fs";
import { encodeMessage, messageReader, type Message } from "../../worker/messages.js";
import { Failure, locate } from "../calling/failure.js";
import { enableProbes, latestLine } from "../loader/probes.js";
import { perform } from "./operations.js";
import { Session } from "./session.js";
import { endGroup, sayWhere, watch } from "./watchdog.js";

const CHANNEL_FD = 3;
const CHUNK_BYTES = 1 << 16;
const STACK_FRAMES = 50;

const session = new Session();
let giveUp: (failure: Failure) => void;

async function answer(request: Message): Promise<Message> {
  try {
    return await new Promise((resolve, reject) => {
      giveUp = reject;
      perform(session, request).then(resolve, reject);
    });
  } catch (error) {
    session.hasFailed = true;
    const { message, detail, location } = Failure.causedBy("could not be observed", error);
    return { body: { failure: { message, detail, location, index: session.call?.index } }, blobs: [] };
  }
}

/** Reads block, so while a request is answered only the user's code keeps the event loop alive. */
async function serve(): Promise<void> {
  const requests: Message[] = [];
  const take = messageReader((request) => requests.push(request));
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  for (let size; (size = readSync(CHANNEL_FD, chunk)) > 0;) {
    take(chunk.subarray(0, size));
    for (const request of requests.splice(0)) {
      const reply = Buffer.concat(encodeMessage(await answer(request)));
      for (let at = 0; at < reply.length;) at += writeSync(CHANNEL_FD, reply, at);
    }
  }
}

Error.stackTraceLimit = STACK_FRAMES;
enableProbes(true);
watch(session, Number(process.argv.splice(2)[0]));
process.on("beforeExit", () => {
  setImmediate(giveUp, new Failure("waits for a promise that never settles.", undefined, latestLine()));
});
process.on("uncaughtException", (error) => {
  // It may stem from any earlier call.
  session.call = undefined;
  giveUp(Failure.causedBy("crashed on an error that nothing caught", error));
});
process.on("exit", () => sayWhere(locate(new Error())));
// The channel closes when the controller dies, however it dies.
void serve().finally(endGroup);
