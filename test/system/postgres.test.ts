import pg from "pg";
import { afterAll, describe, expect, it, vi } from "vitest";
import { engineLaws } from "../sql/engine-laws.js";
import { cellsByName, openQuery, raised, result, write } from "../sql/support.js";
import { freePort, startPostgres } from "../support/postgres.js";

const server = await startPostgres();
const admin = new pg.Client(server.url);
await admin.connect();
await admin.query("CREATE TABLE input (x bigint); INSERT INTO input VALUES (42); CREATE TABLE orders (id int)");
afterAll(() => admin.end().finally(() => server.stop()));

const at = (url: string) => ({ engine: "postgres", url_env: "TEST_DATABASE", environment: { TEST_DATABASE: url } });
const side = at(server.url);
const values = async (sql: string) => (await admin.query({ text: sql, rowMode: "array" })).rows.flat();
const OTHERS = "FROM pg_stat_activity WHERE application_name = 'parity'";

async function failureOf(work: () => Promise<unknown>): Promise<string> {
  const error: any = await work().then(
    () => expect.fail("It succeeded."),
    (thrown) => thrown,
  );
  const told = `${error.message} ${error.detail ?? ""}`;
  for (const secret of [server.password, "127.0.0.1", "tester", "hunter2"]) expect(told).not.toContain(secret);
  return told;
}

describe("PostgreSQL", () => {
  engineLaws("postgres", () => side);

  it("leaves nothing behind, even when a script commits", async () => {
    const everything =
      "SELECT nspname::text FROM pg_namespace WHERE nspname !~ '^pg_' UNION ALL SELECT relname::text FROM pg_class ORDER BY 1";
    const before = await values(everything);
    const setup = [
      write("commits.sql", "CREATE TABLE public.left_over (x int); COMMIT; DELETE FROM public.input; END;"),
    ];
    expect(cellsByName(await result(await openQuery("SELECT x FROM input", { ...side, setup })))).toEqual({ x: [1n] });
    expect(await values(everything)).toEqual(before);
    expect(await values("SELECT x FROM input")).toEqual(["42"]);
    expect(await values(`SELECT count(*) ${OTHERS} AND state = 'idle in transaction'`)).toEqual(["0"]);
  });

  it("does not let a query reach a real table by its bare name, or commit from a block", async () => {
    expect((await raised(await openQuery("SELECT * FROM orders", side))).type).toBe("SQLSTATE_42P01");
    const block = "DO $$ BEGIN INSERT INTO public.orders VALUES (1); COMMIT; END $$; SELECT 1";
    expect((await raised(await openQuery(block, side))).type).toBe("SQLSTATE_2D000");
    expect(await values("SELECT count(*) FROM orders")).toEqual(["0"]);
  });

  it("ends a query on the server once it has timed out", async () => {
    const target = await openQuery("SELECT pg_sleep(600)", side, { timeout_seconds: 0.3 });
    await expect(result(target)).rejects.toThrow("timed out");
    await vi.waitFor(
      async () => expect(await values(`SELECT count(*) ${OTHERS} AND state = 'active'`)).toEqual(["0"]),
      10_000,
    );
  });

  it("cannot tell when the connection is lost, whether idle or in a query", async () => {
    const idle = await openQuery("SELECT x FROM input", side);
    await values(`SELECT pg_terminate_backend(pid, 5000) ${OTHERS}`);
    expect(await failureOf(() => result(idle))).toContain("The candidate lost its connection to PostgreSQL.");
    const busy = await openQuery("SELECT pg_terminate_backend(pg_backend_pid())", side);
    expect(await failureOf(() => result(busy))).toContain("lost its connection");
  });

  it("says why it cannot connect, and never where", async () => {
    const open = (url: string) => failureOf(() => openQuery("SELECT 1", at(url)));
    expect(await open(server.url.replace(server.password, "hunter2"))).toContain(
      "TEST_DATABASE names: the password was refused",
    );
    expect(await open(`${server.url}hunter2`)).toContain("it has no such database");
    expect(await open(server.url.replace(`:${server.port}/`, `:${await freePort()}/`))).toContain(
      "nothing listens there",
    );
    expect(await open("postgres://tester:hunter2@127.0.0.1:port/db")).toContain("not a valid URL");
    expect(await open("host=127.0.0.1 password=hunter2")).toContain("does not start with postgres://");
    expect(await open("")).toContain("is not set");
  });

  it("cannot tell when the role may not create a schema", async () => {
    await admin.query("CREATE ROLE reader LOGIN PASSWORD 'hunter2'");
    const target = await openQuery("SELECT 1", at(`postgres://reader:hunter2@127.0.0.1:${server.port}/postgres`));
    expect(await failureOf(() => result(target))).toContain("must be allowed to create a schema");
  });
});
