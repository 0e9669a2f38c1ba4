import { pipeline } from "node:stream/promises";
import type * as Pg from "pg";
import type * as PgCopy from "pg-copy-streams";
import { Failure } from "../../node/calling/failure.js";
import { requirePackage, type Engine, type EngineRequest } from "./engine.js";
import { engineOn } from "./postgres.js";

const CONNECT_MS = 15_000;
const AS_TEXT = { getTypeParser: () => String };

const CAUSES: Record<string, string> = {
  ECONNREFUSED: "nothing listens there",
  ENOTFOUND: "its host is unknown",
  ERR_INVALID_URL: "it is not a valid URL",
  "28P01": "the password was refused",
  "28000": "the user was refused",
  "3D000": "it has no such database",
};

async function connect(pg: typeof Pg, variable: string): Promise<Pg.Client> {
  try {
    const client = new pg.Client({
      connectionString: process.env[variable],
      connectionTimeoutMillis: CONNECT_MS,
      fallback_application_name: "parity",
    });
    // The next query fails too, and is reported.
    client.on("error", () => undefined);
    await client.connect();
    return client;
  } catch (error) {
    // Only the code is told, since the text holds the address.
    const { code = "" } = error as { code?: string };
    throw new Failure(
      `could not connect to the server that ${variable} names: ${CAUSES[code] ?? (code || "it did not let Parity in")}.`,
    );
  }
}

export async function start(request: EngineRequest, timeoutSeconds: () => number): Promise<Engine> {
  const client = await connect(requirePackage("pg", request), request.url_env);
  const { from } = requirePackage<typeof PgCopy>("pg-copy-streams", request);
  return engineOn(
    {
      exec: (script) => client.query(script),
      query: (text, values) =>
        client.query({ text, values, rowMode: "array", types: AS_TEXT, queryMode: "extended" } as Pg.QueryArrayConfig),
      copy: (table, { format, chunks }) =>
        pipeline(chunks, client.query(from(`COPY ${table} FROM STDIN (FORMAT ${format})`))),
    },
    timeoutSeconds,
  );
}
