import { readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type * as Library from "@electric-sql/pglite";
import { importPackage, type Engine, type EngineRequest } from "./engine.js";
import { engineOn } from "./postgres.js";

/** Most of PGlite's start is `initdb`, so the empty cluster is saved beside the package. */
async function create({ PGlite }: typeof Library, saved: string): Promise<Library.PGlite> {
  const cluster = await readFile(saved).catch(() => undefined);
  if (cluster) return PGlite.create({ loadDataDir: new Blob([cluster]) });
  const db = await PGlite.create();
  const dump = Buffer.from(await (await db.dumpDataDir("none")).arrayBuffer());
  // A cache that cannot be written only makes the next start slower.
  const draft = `${saved}.${process.pid}`;
  await writeFile(draft, dump)
    .then(() => rename(draft, saved))
    .catch(() => rm(draft, { force: true }).catch(() => undefined));
  return db;
}

export async function start(request: EngineRequest): Promise<Engine> {
  const library = await importPackage<typeof Library>("@electric-sql/pglite", request);
  const db = await create(library, join(request.packages, "empty-cluster.tar"));
  const asText = (converters: object) => Object.fromEntries(Object.keys(converters).map((oid) => [oid, String]));
  const options = { rowMode: "array", parsers: asText(db.parsers), serializers: asText(db.serializers) } as const;
  return engineOn({
    exec: (script) => db.exec(script),
    query: (sql, values) => db.query<(string | null)[]>(sql, values, options),
    copy: (table, { format, chunks }) =>
      db.exec(`COPY ${table} FROM '/dev/blob' (FORMAT ${format})`, { blob: new Blob([...chunks]) }),
  });
}
