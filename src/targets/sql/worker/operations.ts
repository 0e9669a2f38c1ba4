import type { EngineName } from "../../../config/sql.js";
import type { Frame } from "../../../values/frame.js";
import type { Observation } from "../../../values/observation.js";
import type { Value } from "../../../values/value.js";
import * as calls from "../../node/worker/calls.js";
import { describeCode, resolveTarget } from "../../node/worker/loading.js";
import type { Reply, Session } from "../../node/worker/session.js";
import type { ObserveOptions } from "../../target.js";
import type { Job } from "../protocol.js";
import { QueryError, type Database, type Engine, type EngineRequest } from "./engine.js";

type Start = (request: EngineRequest, timeoutSeconds: () => number) => Promise<Engine>;

const ENGINES: Record<EngineName, () => Promise<{ start: Start }>> = {
  duckdb: () => import("./duckdb.js"),
  sqlite: () => import("./sqlite.js"),
  pglite: () => import("./pglite.js"),
  postgres: () => import("./postgres-server.js"),
};

interface State {
  engine: Engine;
  timeoutSeconds: number;
  /** A database whose set-up failed is kept as its error. */
  kept: Map<string, Database | QueryError>;
}

/** The API's caller serves several sessions in one process. */
const states = new WeakMap<Session, State>();

export async function start(session: Session, request: EngineRequest & { engine: EngineName }): Promise<Reply> {
  const engine = await (await ENGINES[request.engine]()).start(request, () => states.get(session)?.timeoutSeconds ?? 0);
  states.set(session, { engine, timeoutSeconds: 0, kept: new Map() });
  return { version: engine.version };
}

/** Imports a user's adapter. */
export async function load(session: Session, request: { target: string; adapter: string }): Promise<Reply> {
  const [found, { adapterEngine }] = await Promise.all([resolveTarget(request.target), import("./adapter.js")]);
  const name = request.adapter === "auto" ? "rows" : request.adapter;
  states.set(session, { engine: await adapterEngine(found, name), timeoutSeconds: 0, kept: new Map() });
  return { ...describeCode(session, found), adapter: name };
}

export async function forget(session: Session): Promise<Reply> {
  const { kept } = states.get(session)!;
  for (const database of [...kept.values()].reverse()) if (!(database instanceof QueryError)) await database.close();
  kept.clear();
  return {};
}

async function caught<T>(work: () => Promise<T> | T): Promise<T | QueryError> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof QueryError) return error;
    throw error;
  }
}

export function run(session: Session, request: Job & ObserveOptions & { seconds: number }): Promise<Reply> {
  const { names, setup, query, keep } = request;
  const parameters = new Map(Object.entries(request.parameters).map(([name, json]) => [name, session.decode(json)]));
  const { engine, kept } = Object.assign(states.get(session)!, { timeoutSeconds: request.seconds });

  async function using(values: Value[], work: (database: Database) => Promise<Value> | Value): Promise<Observation> {
    const named = values.map((frame, index) => ({ name: names[index]!, frame: frame as Frame }));
    const database = kept.get(keep ?? "") ?? (await caught(() => engine.open(named, setup, parameters)));
    if (keep) kept.set(keep, database);
    if (database instanceof QueryError) return { outcome: "raised", exception: database.exception };
    try {
      const result = await caught(() => work(database));
      return result instanceof QueryError
        ? { outcome: "raised", exception: result.exception }
        : { outcome: "returned", value: result };
    } finally {
      if (!keep) await database.close();
    }
  }

  session.subject = {
    observe: (values) => using(values, (database) => database.run(query, parameters)),
    async rehearse(values, invoke) {
      const done = await using(values, (database) => invoke(() => database.run(query, parameters)).then(() => null));
      return done.outcome === "raised" ? done.exception : undefined;
    },
  };
  return calls.run(session, request);
}
