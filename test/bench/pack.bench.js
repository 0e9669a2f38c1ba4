// The pack of building rules, against a bare script that runs the same twins and queries on data that is already made.
import assert from "node:assert/strict";
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { startPostgres } from "../support/postgres.js";
import { parity, python, report, ROOT, run, scratch, time } from "./harness.js";

const MATCHED = { duckdb: 9, sqlite: 8, pglite: 9, postgres: 9 };

async function prepare(entities) {
  const cwd = scratch("pack");
  cpSync(join(ROOT, "fixtures", "building-rules"), cwd, { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(cwd, "node_modules"));
  const config = join(cwd, "parity.toml");
  const resized = readFileSync(config, "utf8").replace("entities = 8", `entities = ${entities}`);
  writeFileSync(config, resized.replace(/^hashes\..*\n/gm, ""));
  await run(parity("dataset", "export", "data"), { cwd });
  return cwd;
}

async function measure(label, engines, options, target) {
  const verify = ({ stdout }) =>
    assert.deepEqual(
      stdout.match(/matched=\d+/g),
      engines.map((engine) => `matched=${MATCHED[engine]}`),
    );
  const [bare, ours] = [`${label}: bare script`, `${label}: Parity`];
  const tags = engines.flatMap((engine) => ["--tag", engine]);
  const times = await time(
    { [bare]: python("bare.py", ...engines), [ours]: parity("check", ...tags) },
    { ...options, verify },
  );
  report(`${label}, against the script`, times[ours].seconds / times[bare].seconds, target);
}

export default async function () {
  const server = await startPostgres();
  try {
    for (const entities of [8, 80]) {
      const options = { cwd: await prepare(entities), env: { PGURL: server.url }, repeats: 3 };
      await measure(`${entities} × 7 days, four engines`, Object.keys(MATCHED), options, { atMost: 1.5 });
      // The quickest engine leaves the least for Parity's own work to hide behind, so it is shown apart.
      await measure(`${entities} × 7 days, DuckDB alone`, ["duckdb"], options);
    }
  } finally {
    await server.stop();
  }
}
