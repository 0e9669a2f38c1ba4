import { setImmediate as nextTurn } from "node:timers/promises";
import type { Message } from "../../worker/messages.js";
import * as calls from "./calls.js";
import * as functions from "./functions.js";
import * as runtime from "./runtime.js";
import type { Reply, Session } from "./session.js";

/** It throws a `Failure` when it cannot answer. A request comes from Parity itself, so its fields are trusted. */
type Operation = (session: Session, request: never) => Promise<Reply> | Reply;

/** A request's `op` is "module.function". A worker loads only the modules that its case uses. */
const MODULES: Record<string, () => Promise<object> | object> = {
  runtime: () => runtime,
  functions: () => functions,
  calls: () => calls,
  sql: () => import("../../sql/worker/operations.js"),
  plain: () => import("./plain.js"),
  systems: () => import("./systems.js"),
  warmth: () => import("./warmth.js"),
  generators: () => import("./generators.js"),
  mutation: () => import("./mutation.js"),
};

async function operationNamed(op: string): Promise<Operation> {
  const [module = "", name = ""] = op.split(".");
  return Reflect.get(await MODULES[module]!(), name) as Operation;
}

export async function perform(session: Session, request: Message): Promise<Message> {
  await session.begin(request);
  const operation = await operationNamed(request.body.op as string);
  const reply = await operation(session, request.body as never);
  // A rejection that nothing handled is only reported once the event loop has turned.
  await nextTurn();
  session.call = undefined;
  return session.finish(reply);
}
