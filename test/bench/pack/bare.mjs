// The queries of bare.py on PGlite, which only Node can run, or on a server.
import { createReadStream, existsSync, openAsBlob, writeFileSync } from "node:fs";
import { pipeline } from "node:stream/promises";

/** Like Parity, it starts from a saved cluster once there is one. */
async function pglite() {
  const { PGlite } = await import("@electric-sql/pglite");
  const isSaved = existsSync("cluster.tar");
  const db = await PGlite.create(isSaved ? { loadDataDir: await openAsBlob("cluster.tar") } : {});
  if (!isSaved) writeFileSync("cluster.tar", Buffer.from(await (await db.dumpDataDir("none")).arrayBuffer()));
  return {
    exec: (sql) => db.exec(sql),
    copy: async (table, file) => db.exec(`COPY ${table} FROM '/dev/blob' CSV HEADER`, { blob: await openAsBlob(file) }),
    rows: async (sql) => (await db.query(sql, [], { rowMode: "array" })).rows,
    close: () => db.close(),
  };
}

async function postgres() {
  const [{ default: pg }, { default: streams }] = await Promise.all([import("pg"), import("pg-copy-streams")]);
  const client = new pg.Client(process.env.PGURL);
  await client.connect();
  return {
    exec: (sql) => client.query(sql),
    copy: (table, file) =>
      pipeline(createReadStream(file), client.query(streams.from(`COPY ${table} FROM STDIN CSV HEADER`))),
    rows: async (text) => (await client.query({ text, rowMode: "array" })).rows,
    close: () => client.end(),
  };
}

const [engine, datasets, setup, queries] = JSON.parse(process.argv[2]);
const db = await { pglite, postgres }[engine]();
const results = [];
for (const tables of datasets) {
  await db.exec("BEGIN");
  for (const [name, columns, file] of tables) {
    await db.exec(`CREATE TABLE ${name} (${columns})`);
    await db.copy(name, file);
    await db.exec(`ANALYZE ${name}`);
  }
  await db.exec(setup);
  for (const query of queries) results.push(await db.rows(query));
  await db.exec("ROLLBACK");
}
await db.close();
console.log(JSON.stringify(results));
