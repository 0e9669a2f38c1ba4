import { execa } from "execa";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CACHE } from "../../.ci/python.js";

const DEBIAN = "/usr/lib/postgresql";
const NOBODY = 65534;

function programs() {
  const debian = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, "bin")) : [];
  const found = [...debian, join(CACHE, "postgresql", "bin")].find((folder) => existsSync(join(folder, "initdb")));
  if (!found) throw new Error("PostgreSQL is not installed. Run .ci/install-postgres.sh.");
  return found;
}

/** A port on loopback that nothing listens on. */
export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a new server on loopback, with a password of its own. */
export async function startPostgres() {
  const [bin, folder, port] = [programs(), mkdtempSync(join(tmpdir(), "parity-postgres-")), await freePort()];
  const password = randomBytes(12).toString("hex");
  writeFileSync(join(folder, "password"), password);
  // The server refuses to run as root.
  const owner = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (owner.uid) chownSync(folder, NOBODY, NOBODY);
  const run = (program, ...args) => execa(join(bin, program), ["-D", "data", ...args], { cwd: folder, ...owner });
  await run(
    "initdb",
    "--no-sync",
    "--locale=C",
    "-E",
    "UTF8",
    "-U",
    "tester",
    "-A",
    "scram-sha-256",
    "--pwfile=password",
  );
  const settings = `-h 127.0.0.1 -p ${port} -k '' -F -c timezone=Asia/Tokyo -c datestyle=German`;
  await run("pg_ctl", "-w", "-l", "log", "-o", settings, "start");
  return {
    port,
    password,
    url: `postgres://tester:${password}@127.0.0.1:${port}/postgres`,
    async stop() {
      await run("pg_ctl", "-m", "immediate", "stop");
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
