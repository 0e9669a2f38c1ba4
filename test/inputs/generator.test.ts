import { execFileSync } from "node:child_process";
import { Float64, Int64, Utf8 } from "apache-arrow";
import { describe, expect, it } from "vitest";
import { keyOfInput } from "../../src/inputs/key.js";
import { columnType } from "../../src/values/arrow/types.js";
import { CellColumn, frameOf } from "../../src/values/frame.js";
import { PYTHON } from "../support/python.js";
import { BUNDLE, draw, isValidBundle, rowsOf, spaceOf } from "./support.js";

const nsOf = (iso: string): bigint => BigInt(Date.parse(iso)) * 1_000_000n;
const CONSTANTS = [[-1000n, 0n, 7n, 10n ** 30n, 0.5, Infinity, "", "2024-02-29", "a long text that fits nowhere"]];

const integers = (name: string, cells: bigint[]) => new CellColumn(name, columnType(new Int64()), cells);

const cellsFor = (column: string, count = 150): any[] => {
  const space = spaceOf(`schema.columns = [{ name = "x", ${column} }]`);
  return [...space.edges(CONSTANTS), ...draw(space, count, column, CONSTANTS)].flatMap((input) =>
    rowsOf(input).map(({ x }) => x),
  );
};

describe("every generated cell is inside its column's rules", () => {
  it.each<[string, (cell: any) => boolean]>([
    ['dtype = "int8"', (x) => x >= -128n && x <= 127n],
    ['dtype = "uint64"', (x) => x >= 0n && x < 2n ** 64n],
    ['dtype = "integer", minimum = -3, maximum = 1000', (x) => typeof x === "bigint" && x >= -3n && x <= 1000n],
    ['dtype = "float", minimum = 0.1, maximum = 0.7', (x) => x >= 0.1 && x <= 0.7],
    ['dtype = "float32"', (x) => Math.fround(x) === x],
    ['dtype = "decimal(5,2)", minimum = "-1.5"', (x) => x.scale === 2 && x.unscaled >= -150n && x.unscaled < 100_000n],
    ['dtype = "bool"', (x) => typeof x === "boolean"],
    [
      'dtype = "string", min_length = 2, max_length = 4',
      (x) => [...x].length >= 2 && [...x].length <= 4 && x.isWellFormed(),
    ],
    ['dtype = "category", categories = ["a", "b"]', (x) => x === "a" || x === "b"],
    ['dtype = "binary", max_length = 3', (x) => x.bytes.length <= 3],
    [
      'dtype = "date", minimum = "1969-12-30", maximum = "1970-03-01"',
      (x) => x.ns >= nsOf("1969-12-30") && x.ns <= nsOf("1970-03-01") && x.ns % nsOf("1970-01-02") === 0n,
    ],
    [
      'dtype = "datetime", timezone = "Europe/Paris", minimum = "2024-03-31T00:00:00", maximum = "2024-04-01T00:00:00"',
      (x) => x.zone === "Europe/Paris" && x.ns >= nsOf("2024-03-30T23:00Z") && x.ns <= nsOf("2024-03-31T22:00Z"),
    ],
    ['dtype = "time"', (x) => x.kind === "time" && x.ns >= 0n && x.ns < nsOf("1970-01-02")],
    ['dtype = "duration"', (x) => x.kind === "duration"],
    ['dtype = "list", min_length = 1, max_length = 2', (x) => x.items.length === 1 || x.items.length === 2],
    ['dtype = "struct"', (x) => x.kind === "map"],
  ])("%s", (column, isAllowed) => {
    const cells = cellsFor(`${column}, nullable = false`);
    expect(cells.length).toBeGreaterThan(1000);
    expect(cells.filter((cell) => cell === null || !isAllowed(cell))).toEqual([]);
  });

  it("matches a regex as Python reads it", () => {
    const patterns = [
      String.raw`[A-Z]{2}-\d{3,5}`,
      String.raw`(?P<user>\w+)@(?:example|test)\.(com|org)`,
      String.raw`^\s*[^/\s]+(/[^/]*){0,3}$`,
      String.raw`(?i)ab?c.\Z`,
      String.raw`[]\-a-c]+x{,2}`,
    ];
    const drawn = patterns.map((regex) => [
      regex,
      cellsFor(`dtype = "string", nullable = false, regex = '${regex}'`, 30),
    ]);
    const script = `import json, re, sys
print(json.dumps([[p, t] for p, texts in json.load(sys.stdin.buffer) for t in texts if not re.fullmatch(p, t)]))`;
    expect(
      JSON.parse(execFileSync(PYTHON, ["-c", script], { input: JSON.stringify(drawn), encoding: "utf8" })),
    ).toEqual([]);
    for (const [, texts] of drawn) expect(new Set(texts).size).toBeGreaterThan(10);
  });
});

describe("generated frames", () => {
  const RULED = `
    [schema]
    min_rows = 2
    max_rows = 9
    columns = [
      { name = "id", dtype = "int16", unique = true, nullable = false },
      { name = "low", dtype = "int32", minimum = 0, maximum = 20 },
      { name = "high", dtype = "int32", minimum = 0, maximum = 20 },
    ]
    constraints = [
      { kind = "sorted_by", columns = ["low"], descending = true, nulls = "first" },
      { kind = "row_comparison", left = "low", operator = "lt", right = "high" },
    ]`;

  it("keep every constraint, and take every size", () => {
    const space = spaceOf(RULED);
    const frames = [...space.edges([]), ...draw(space, 400)].map((input) => rowsOf(input));
    expect([...new Set(frames.map(({ length }) => length))].sort()).toEqual([2, 3, 4, 5, 6, 7, 8, 9]);
    for (const rows of frames) {
      const lows = rows.map(({ low }) => Number(low ?? 99));
      expect(lows).toEqual(lows.toSorted((a, b) => b - a));
      expect(new Set(rows.map(({ id }) => id)).size).toBe(rows.length);
      expect(rows.filter(({ low, high }) => low !== null && high !== null && low >= high)).toEqual([]);
    }
  });

  it("keep all four relationships of a bundle", () => {
    const space = spaceOf(BUNDLE);
    const inputs = [...space.edges([]), ...draw(space, 300)];
    expect(inputs.filter((input) => !isValidBundle(input))).toEqual([]);
    expect(inputs.filter((input) => rowsOf(input).some(({ customer }) => customer)).length).toBeGreaterThan(200);
  });

  it("depend on the seed and on nothing else", () => {
    const [first, again, other] = [1, 1, 2].map((seed) => draw(spaceOf(BUNDLE), 40, seed).map(keyOfInput));
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });

  it("always hold a column's examples", () => {
    const space = spaceOf('schema.columns = [{ name = "x", dtype = "string", examples = ["odd one"] }]');
    expect(space.edges([]).flatMap((input) => rowsOf(input))).toContainEqual({ x: "odd one" });
  });

  it("stay within what a fixture shows, and are private", () => {
    const fixture = frameOf([
      new CellColumn("order_id", columnType(new Int64()), [10n, 20n, 30n]),
      new CellColumn("price", columnType(new Float64()), [1.5, null, 4]),
      new CellColumn("state", columnType(new Utf8()), ["open", "paid", "open"]),
    ]);
    for (const input of draw(spaceOf('fixture = "orders.csv"', fixture), 200, 0, CONSTANTS)) {
      const rows = rowsOf(input);
      const strays = rows.filter(
        ({ order_id: id, price, state }) =>
          !(
            id >= 10n &&
            id <= 30n &&
            (price === null || (price >= 1.5 && price <= 4)) &&
            ["open", "paid"].includes(state)
          ),
      );
      expect([input.origin, strays, new Set(rows.map(({ order_id }) => order_id)).size]).toEqual([
        "private",
        [],
        rows.length,
      ]);
    }
  });

  it.each([
    ["orderId", false],
    ["order_ID", false],
    ["amount_paid", true],
    ["bid", true],
  ])("repeat a value of a fixture's %s: %s", (name, repeats) => {
    const space = spaceOf('fixture = "orders.csv"', frameOf([integers(name, [10n, 20n, 30n])]));
    expect(draw(space, 40).some((input) => space.has(input, { subject: name, trait: "repeated" }))).toBe(repeats);
  });

  it("keep a key between two fixtures when the parent is larger than its sample", () => {
    const ids = Array.from({ length: 25_000 }, (_, row) => BigInt(row));
    const space = spaceOf('input_bundle.inputs = { orders.fixture = "a.csv", users.fixture = "b.csv" }', [
      frameOf([integers("user_id", [1n, 1n, 3n, 24_999n])]),
      frameOf([integers("user_id", ids)]),
    ]);
    const orphans = draw(space, 60).flatMap((input) =>
      rowsOf(input).filter((order) => !rowsOf(input, 1).some((user) => user.user_id === order.user_id)),
    );
    expect(orphans).toEqual([]);
  });

  it("say so when a fixture cannot run beside a drawn input", () => {
    const toml = `[input_bundle]
      inputs.orders.fixture = "a.csv"
      inputs.users.schema.columns = [{ name = "id", dtype = "int64" }]
      relationships = [{ kind = "foreign_key", child = { input = "orders", columns = ["id"] }, parent = { input = "users", columns = ["id"] } }]`;
    const moreThanMaxRows = Array.from({ length: 40 }, (_, row) => BigInt(row));
    expect(spaceOf(toml, [frameOf([integers("id", moreThanMaxRows)])])).toMatchObject({
      given: [],
      notes: [expect.stringContaining("every orders.id is a users.id")],
    });
  });

  it.each([
    ['schema.columns = [{ name = "age", dtype = "int8", minimum = 9, maximum = 3 }]', /"age"/],
    ['schema = { min_rows = 5, columns = [{ name = "flag", dtype = "bool", unique = true }] }', /"flag".*min_rows/],
    ['schema.columns = [{ name = "code", dtype = "string", regex = "a{5}", max_length = 2 }]', /"code"/],
  ])("are refused with the column named when none exists: %s", (toml, message) => {
    expect(() => draw(spaceOf(toml), 1)).toThrow(message);
  });
});

it("puts text together from the code's constants, with one of them twice", () => {
  const space = spaceOf(`schema.columns = [{ name = "email", dtype = "string" }]`);
  const emails = draw(space, 1000, 1, [[], ["@", ".org"]]).flatMap((input) => rowsOf(input).map(({ email }) => email));
  expect(emails.filter((email) => /^[^@]+@[^@]+@[^@]*\.org$/.test(email)).length).toBeGreaterThan(2);
});
