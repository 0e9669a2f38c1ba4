// Answers one call of the Python package, on a socket that it opened. The calling process serves as the live worker.
import { Socket } from "node:net";
import { encodeMessage, messageReader, type Message, type Outgoing } from "../targets/worker/messages.js";
import type { Worker } from "../targets/worker/process.js";

const channel = new Socket({ fd: Number(process.argv[2]) });
/** The caller answers in the order in which it was asked. */
const awaited: ((message: Message) => void)[] = [];
let workers = 0;

function send(message: Outgoing): void {
  channel.cork();
  for (const part of encodeMessage(message)) channel.write(part);
  channel.uncork();
}

const nextMessage = (): Promise<Message> => new Promise((resolve) => awaited.push(resolve));

/** The caller keeps the time itself, since it cannot be killed. */
function attach(): Worker {
  const worker = workers++;
  return {
    alive: true,
    request({ body, blobs }, seconds) {
      send({ body: { worker, seconds, request: body }, blobs });
      return nextMessage();
    },
    stop: () => Promise.resolve(send({ body: { worker }, blobs: [] })),
  };
}

/** Node's own stack trace may quote data. */
function abandon(error: unknown): void {
  void import("../errors.js").then(({ asParityError }) => {
    send({ body: { crash: asParityError(error).message }, blobs: [] });
    channel.end(() => process.exit(2));
  });
}

process.on("uncaughtException", abandon);
channel.on(
  "data",
  messageReader((message) => awaited.shift()?.(message)),
);
// The caller has its result, was interrupted or has died. Exiting ends the workers too.
channel.on("error", () => undefined).on("close", () => process.exit());
void Promise.all([nextMessage(), import("./python-calls.js")])
  .then(async ([call, { answer }]) => send(await answer(call, attach)))
  .catch(abandon);
