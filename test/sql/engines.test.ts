import { describe, expect, it } from "vitest";
import { formatValue } from "../../src/values/format.js";
import { frameOf } from "../../src/values/frame.js";
import { engineLaws } from "./engine-laws.js";
import { cellsByName, column, inputOf, openQuery, result, write, xs } from "./support.js";

async function shown(sql: string, side: object, input = xs(1)): Promise<string[]> {
  const { columns } = await result(await openQuery(sql, side), input);
  return columns.map((one) => `${one.type.family} ${formatValue(one.cell(0))}`);
}

it.each(["duckdb", "sqlite"])("%s names two columns that it would take for one", async (engine) => {
  const columns = (...names: string[]) => inputOf(frameOf(names.map((name) => column(name, "int64", [1n]))));
  await expect(shown("SELECT 1", { engine }, columns("id", "ID"))).rejects.toThrow('the columns "id" and "ID"');
  expect(await shown("SELECT * FROM input", { engine }, columns("é", "É"))).toHaveLength(2);
});

describe("DuckDB", () => {
  engineLaws("duckdb");

  it("reads wide sums, nested values and what has no counterpart exactly", async () => {
    const sql =
      "SELECT sum(x), sum(x) << 70, 1.50, {a: [x]}, INTERVAL 1 MONTH, '00000000-0000-0000-0000-00000000000a'::uuid FROM input GROUP BY x";
    expect(await shown(sql, {})).toEqual([
      "integer 1",
      "object 1180591620717411303424",
      "decimal 1.50",
      'struct {"a": [1]}',
      "object INTERVAL(1 month)",
      "object UUID(00000000-0000-0000-0000-00000000000a)",
    ]);
  });

  it("keeps one case's settings from the next", async () => {
    const first = "SELECT * FROM (VALUES (1), (NULL)) ORDER BY 1";
    const setting = "SET default_null_order = 'nulls_first';";
    expect(await shown(first, { setup: [write("settings.sql", setting)] })).toEqual(["integer null"]);
    expect(await shown(setting + first, {})).toEqual(["integer null"]);
    expect(await shown(first, {})).toEqual(["integer 1"]);
  });
});

describe("SQLite", () => {
  engineLaws("sqlite");
  const engine = "sqlite";

  it("tells 2 from 2.0, and gives an all-null column no type", async () => {
    expect(await shown("SELECT 2, 2.0, NULL", { engine })).toEqual(["integer 2", "float 2.0", "null null"]);
    expect(await shown("SELECT 0 UNION ALL SELECT 0.5", { engine })).toEqual(["float 0.0"]);
    expect(await shown("SELECT x FROM input", { engine }, xs())).toEqual(["null null"]);
  });

  it("reads computed columns as result_types says, and leaves what does not fit", async () => {
    const result_types = { flag: "boolean", at: "datetimetz", day: "date", odd: "boolean" };
    const sql =
      "SELECT x > 0 AS flag, datetime(0, 'unixepoch') AS at, date(0, 'unixepoch') AS day, 2 AS odd FROM input";
    expect(await shown(sql, { engine, result_types })).toEqual([
      "boolean true",
      "datetime 1970-01-01T00:00:00+00:00",
      "date 1970-01-01",
      "integer 2",
    ]);
  });

  it.each([
    ["float64", NaN, "NaN"],
    ["float64", -0, "-0.0"],
    ["uint64", 2n ** 63n, "an integer past 64 bits"],
    ["decimal(38,9)", "1234567.123456789", "a decimal of more than 15 digits"],
    ["duration", "1s", 'the duration column "x"'],
  ])("refuses a %s that it would change", async (dtype, cell, what) => {
    const input = inputOf(frameOf([column("x", dtype, [null, cell])]));
    await expect(shown("SELECT x FROM input", { engine }, input)).rejects.toThrow(`SQLite cannot hold ${what}`);
  });

  it("runs a trigger, whose body has semicolons of its own", async () => {
    const trigger = `CREATE TABLE log (x); CREATE TRIGGER t AFTER DELETE ON input BEGIN
      INSERT INTO log VALUES (CASE WHEN old.x > 0 THEN old.x END); INSERT INTO log VALUES (0); END;`;
    const target = await openQuery("DELETE FROM input; SELECT x FROM log", {
      engine,
      setup: [write("trigger.sql", trigger)],
    });
    expect(cellsByName(await result(target, xs(7)))).toEqual({ x: [7n, 0n] });
  });
});

describe("PGlite", () => {
  engineLaws("pglite");

  it("reads numerics, arrays and what has no counterpart exactly", async () => {
    const sql =
      "SELECT avg(x), 'NaN'::numeric, array_agg(x), interval '1 month', interval '-1 day 2 hours', 'infinity'::date FROM input";
    expect(await shown(sql, { engine: "pglite" })).toEqual([
      "decimal 1.00000000000000000000",
      "float NaN",
      "list [1]",
      "object duration(1 mon)",
      "duration -22:00:00",
      "object date(infinity)",
    ]);
  });

  it("runs a function whose body holds semicolons and $1", async () => {
    const setup = "CREATE FUNCTION twice(bigint) RETURNS bigint LANGUAGE plpgsql AS $f$ BEGIN RETURN $1 * 2; END; $f$;";
    const side = { engine: "pglite", setup: [write("function.sql", setup)] };
    expect(await shown("SELECT twice(x) FROM input", side, xs(4))).toEqual(["integer 8"]);
  });
});
