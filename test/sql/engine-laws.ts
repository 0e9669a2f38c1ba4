import { expect, it } from "vitest";
import { compareFrames } from "../../src/compare/frames.js";
import { comparisonSchema } from "../../src/config/comparison.js";
import { randomFor } from "../../src/inputs/chance.js";
import { domainOf } from "../../src/inputs/domains/from-spec.js";
import { formatValue } from "../../src/values/format.js";
import { frameOf } from "../../src/values/frame.js";
import { toJson } from "../../src/values/json.js";
import { parseIso } from "../../src/values/time.js";
import type { Value } from "../../src/values/value.js";
import { cellsByName, column, inputOf, openQuery, raised, result, write, xs } from "./support.js";

const EXACT = comparisonSchema.parse({ rtol: 0, signed_zero_equal: false });
const EVERYWHERE = [
  ...["int8", "int32", "int64", "uint8", "uint32", "uint64", "float32", "float64", "boolean", "string", "binary"],
  ...["date", "time", "datetime", "datetime[s]", "datetime[ns]", "datetime America/Chicago", "datetime[ns] UTC"],
];
const BEYOND_SQLITE = ["decimal(12,2)", "decimal(38,9)", "duration", "list<string>", "list<float64>", "list<date>"];

/** What holds on every engine. `side` gives the keys that choose one. */
export function engineLaws(engine: string, side: () => object = () => ({ engine })): void {
  const open = (sql: string | Uint8Array, keys: object = {}, more: object = {}) =>
    openQuery(sql, { ...side(), ...keys }, more);

  it.each([...EVERYWHERE, ...(engine === "sqlite" ? [] : BEYOND_SQLITE)])(
    "gives back every %s that it says it holds",
    async (name) => {
      const target = await open("SELECT v FROM input ORDER BY n");
      const [dtype, timezone] = name.split(" ") as [string, string?];
      const domain = domainOf({ dtype, timezone, nullable: true, examples: [] }, name, { holds: target.info.holds });
      const random = randomFor(name);
      const cells = [null, ...domain.edges(), ...Array.from({ length: 100 }, () => domain.wide(random))];
      const given = column("v", dtype, cells, timezone);
      const back = await result(
        target,
        inputOf(
          frameOf([
            column(
              "n",
              "int32",
              cells.map((_, n) => BigInt(n)),
            ),
            given,
          ]),
        ),
      );
      const differences = compareFrames(frameOf([given]), back, EXACT, []);
      expect(differences.map(({ summary, example }) => [summary, example?.map(formatValue)])).toEqual([]);
    },
  );

  it("gives back a table that is loaded in several chunks", async () => {
    const numbers = Array.from({ length: 5000 }, (_, n) => n);
    const sparse = (every: number, make: (n: number) => Value) =>
      numbers.map((n) => (n % every === 1 ? null : make(n)));
    const given = frameOf([
      column("n", "int64", numbers.map(BigInt)),
      column(
        "f",
        "float64",
        sparse(7, (n) => n / 7),
      ),
      column(
        "s",
        "string",
        sparse(11, (n) => "é".repeat(n === 3000 ? 50_000 : n % 9)),
      ),
      column(
        "t",
        "datetime",
        sparse(13, (n) => ({ kind: "datetime", ns: BigInt(n - 99) * 10n ** 13n })),
        "UTC",
      ),
    ]);
    const back = await result(await open("SELECT * FROM input ORDER BY n"), inputOf(given));
    expect(compareFrames(given, back, EXACT, [])).toEqual([]);
  });

  it("quotes names and binds values", async () => {
    const [name, text] = ['a "b"; DROP TABLE input; --', "'); DROP TABLE input; -- \\ $x"];
    const target = await open("SELECT *, $text AS bound, '$text' AS literal FROM input /* $none */ -- $none", {
      parameters: { text },
    });
    const back = await result(target, inputOf(frameOf([column(name, "string", [text])])));
    expect(cellsByName(back)).toEqual({ [name]: [text], bound: [text], literal: ["$text"] });
  });

  it("binds parameters, keyword and positional arguments with their own types", async () => {
    const parameters = { whole: toJson(2), since: toJson(parseIso("2026-01-02")!), flag: true };
    const target = await open(
      "SELECT x / $whole AS half, x + $shared + $own + $1 AS total FROM input WHERE day >= $since AND $flag",
      { parameters },
      { static_args: [100], static_kwargs: { shared: 10, unused: "z" }, candidate_kwargs: { own: 20 } },
    );
    const input = frameOf([column("x", "int64", [3n, 5n]), column("day", "date", ["2026-01-01", "2026-01-02"])]);
    expect(cellsByName(await result(target, inputOf(input)))).toEqual({ half: [2.5], total: [135n] });
  });

  it("loads each input of a bundle, then runs the set-up, and starts every input clean", async () => {
    const script =
      "BEGIN;\nCREATE TABLE both_sides AS SELECT x FROM a;\nINSERT INTO both_sides SELECT x FROM b;\nCOMMIT;";
    const setup = [write("setup.sql", script), write("view.sql", "CREATE TEMP VIEW seen AS SELECT x FROM both_sides")];
    const schema = { columns: [{ name: "x", dtype: "int64" }] };
    const sql = "CREATE TABLE scratch AS SELECT x FROM seen; DELETE FROM a; SELECT x FROM scratch ORDER BY x;";
    const target = await open(sql, { setup }, { input_bundle: { inputs: { a: { schema }, b: { schema } } } });
    const pair = (a: number, b: number) => inputOf(...xs(a).values, ...xs(b).values);
    const observed = await target.observe([pair(1, 2), pair(4, 3)]);
    expect(observed.map((one: any) => one.value.columns[0].cells)).toEqual([
      [1n, 2n],
      [3n, 4n],
    ]);
  });

  it("reports a query error as an exception on its line, and goes on", async () => {
    const target = await open("-- é\nSELECT 1 AS one;\nSELECT 'é😀' AS text,\n  x,\n  missing\nFROM input");
    const exception = await raised(target);
    expect(exception.message).toContain("missing");
    expect(exception.location).toEqual({ file: target.info.files[0], line: 5 });
    expect(await raised(target)).toEqual(exception);
    expect(cellsByName(await result(await open("SELECT x FROM input")))).toEqual({ x: [1n] });
  });

  it("reports what the data breaks in the set-up as an exception of that input alone", async () => {
    const target = await open("SELECT x FROM input", {
      setup: [write("unique.sql", "CREATE UNIQUE INDEX once ON input (x)")],
    });
    const observed = await target.observe([xs(1, 1), xs(1, 2)]);
    expect(observed.map(({ outcome }) => outcome)).toEqual(["raised", "returned"]);
  });

  it("works in UTC", async () => {
    const sql = engine === "sqlite" ? "strftime('%H', ts, 'localtime')" : "CAST(EXTRACT(hour FROM ts) AS INTEGER)";
    const input = inputOf(frameOf([column("ts", "datetime", ["2026-01-05T06:00:00"], "America/Chicago")]));
    expect(Number((await result(await open(`SELECT ${sql} FROM input`), input)).columns[0]!.cell(0))).toBe(12);
  });

  it("cannot tell when the last statement gives no rows", async () => {
    await expect(result(await open("DELETE FROM input"))).rejects.toThrow(
      /query-\d+\.sql:1\) ends in a statement that gives no rows/,
    );
  });

  it("stops a query that never ends, and starts again for the next case", async () => {
    const sql = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT count(*) FROM n";
    const [endless, other] = [await open(sql, {}, { timeout_seconds: 0.5 }), await open("SELECT x FROM input")];
    const input = xs(1);
    await expect(endless.observe([input])).rejects.toMatchObject({ message: expect.stringContaining("timed out") });
    expect((await result(other)).rows).toBe(1);
  });
}
