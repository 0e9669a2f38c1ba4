// The life of a worker process that the controller started. `node-worker.js` is this file.
import { readSync, writeSync } from "node:fs";
import { setImmediate as nextTurn } from "node:timers/promises";
import { encodeMessage, messageReader, type Message } from "../../worker/messages.js";
import { Failure, locate } from "../calling/failure.js";
import { operationNamed } from "./operations.js";
import { MARKS_FD, Session } from "./session.js";

const CHANNEL_FD = 3;
const CHUNK_BYTES = 1 << 16;
const STACK_FRAMES = 50;

const session = new Session();
let giveUp: (failure: Failure) => void;

async function perform(request: Message): Promise<Message> {
  session.begin(request);
  const operation = await operationNamed(request.body.op as string);
  const reply = await operation(session, request.body as never);
  // A rejection that nothing handled is only reported once the event loop has turned.
  await nextTurn();
  return session.finish(reply);
}

async function answer(request: Message): Promise<Message> {
  try {
    return await new Promise((resolve, reject) => {
      giveUp = reject;
      perform(request).then(resolve, reject);
    });
  } catch (error) {
    const { message, detail, location, index } = Failure.causedBy("could not be observed", error);
    return { body: { failure: { message, detail, location, index } }, blobs: [] };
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
process.argv.length = 2;
process.on("beforeExit", () => {
  const failure = new Failure("waits for a promise that never settles.");
  if (session.callsStarted > 0) failure.index = session.callsStarted - 1;
  setImmediate(giveUp, failure);
});
process.on("uncaughtException", (error) => giveUp(Failure.causedBy("crashed on an error that nothing caught", error)));
process.on("exit", () => {
  const at = locate(new Error());
  if (at) writeSync(MARKS_FD, `File "${at.file}", line ${at.line}\n`);
});
// The channel closes when the controller dies, however it dies.
void serve().finally(() => process.kill(-process.pid, "SIGKILL"));
