import { describe, expect, it } from "vitest";
import { mutationsOf } from "../../../src/compare/observations.js";
import { formatValue } from "../../../src/values/format.js";
import type { Value } from "../../../src/values/value.js";
import { frame, inputOf, open, returned, xs } from "./support.js";

const run = (body: string, more = {}, side = {}) =>
  open(
    { "a.ts": `export async function run(rows: any, ...rest: any[]) {\n${body}\n}` },
    { target: "./a.ts:run", ...side },
    more,
  );

describe("a call", () => {
  it("takes rows and gives a frame, small or large, whatever it prints", async () => {
    const target = await run("console.log(rows); return rows.map(({ x, n }) => ({ half: x / 2, n: typeof n }));");
    for (const length of [2, 2000]) {
      const cells = Array.from({ length }, (_, row) => BigInt(row));
      const { columns, rows } = await returned(target, inputOf(frame({ "x int32": cells, "n int64": cells })));
      expect([rows, ...columns.map((column: any) => column.cell(1))]).toEqual([length, 0.5, "bigint"]);
    }
    expect(await returned(target, xs())).toMatchObject({ rows: 0, headless: true });
  });

  it("takes and gives Arrow", async () => {
    const target = await run("return rows.slice(1);", {}, { adapter: "arrow" });
    const [observation]: any = await target.observe([inputOf(frame({ "x int32": [1n, null, 3n] }))]);
    expect(observation.value.columns.map((column: any) => [column.type.name, ...column.cells])).toEqual([
      ["int32", null, 3n],
    ]);
    expect(mutationsOf(observation)).toEqual([]);
  });

  it("reports an exception as behaviour, with its class and line", async () => {
    const target = await run("class Refused extends Error {}\nthrow new Refused(`no ${rows[0].x}`);");
    expect(await target.observe([xs(7)])).toMatchObject([
      { outcome: "raised", exception: { type: "Refused", message: "no 7", location: { line: 3 } } },
    ]);
  });

  it("sees a change to its input", async () => {
    const target = await run("return rows.sort((a, b) => a.x - b.x).length;");
    const observed = await target.observe([xs(1, 2), xs(2, 1)]);
    expect(observed.map((observation) => mutationsOf(observation).length)).toEqual([0, 1]);
  });

  it.each<[string, Value, string, string]>([
    ["date", { kind: "date", ns: 0n }, "row.at.setTime(9)", "new Date(0)"],
    ["string", "a", "row.at = 'b'", "'a'"],
  ])("sees each kind of change to a row with a %s, and none in one that is put back", async (dtype, at, edit, same) => {
    const changes = ["row.x = -row.x", "row.y = undefined", "delete row.at", edit, "delete rows[0]", "rows.push(row)"];
    const harmless = [`rows[0] = { at: ${same}, x: row.x }`, "row.x += 0"];
    const branches = [...changes, ...harmless].map((code, index) => `if (row.x === ${index}) ${code};`);
    const target = await run(`const [row] = rows;\n${branches.join("\nelse ")}`);
    const inputs = branches.map((_, index) => inputOf(frame({ "x float64": [index], [`at ${dtype}`]: [at] })));
    expect((await target.observe(inputs)).map((one) => mutationsOf(one).length)).toEqual([1, 1, 1, 1, 1, 1, 0, 0]);
  });

  it("keeps a column named __proto__, and rows whose keys come in any order", async () => {
    const target = await run("return [...rows, { y: 3, x: 4 }, { z: 5 }];");
    const { columns } = await returned(target, inputOf(frame({ "x int32": [1n], "__proto__ int32": [2n] })));
    const shown = (cell: Value) => (typeof cell === "bigint" ? Number(cell) : undefined);
    expect(columns.map((column: any) => [column.name, ...column.cells.map(shown)])).toEqual([
      ["x", 1, 4, undefined],
      ["__proto__", 2, undefined, undefined],
      ["y", undefined, 3, undefined],
      ["z", undefined, undefined, 5],
    ]);
  });

  it("gets fresh arguments each time, and keywords as one last object", async () => {
    const schema = { columns: [{ name: "x", dtype: "int32" }] };
    const more = { input_bundle: { inputs: { orders: { schema } } }, static_args: [[1]], static_kwargs: { rate: 0.5 } };
    const target = await run("rows.push(2); return JSON.stringify([rows, ...rest]);", more);
    const observed: any = await target.observe([xs(4), xs(4)]);
    expect(observed[1].value).toBe('[[1,2],{"orders":[{"x":4}],"rate":0.5}]');
  });

  it("passes its result through a canonicalizer", async () => {
    const files = { "a.mjs": "export const run = () => () => 3;\nexport const force = (thunk) => thunk();" };
    const target = await open(files, { target: "./a.mjs:run", canonicalizer: "./a.mjs:force" });
    expect(formatValue(await returned(target))).toBe("3");
  });
});

describe("what cannot be told is pinned to its side, line and input", () => {
  it.each([
    ["await new Promise(() => {});", /^The candidate \(a.ts:3\) waits for a promise that never settles/],
    ["await new Promise(() => setInterval(() => {}, 9));", /^The candidate \(a.ts:3\) timed out after 1 s/],
    ["while (true) {}", /^The candidate \(a.ts:3\) timed out after 1 s/],
    ["process.exit(0);", /^The candidate \(a.ts:3\) exited with status 0/],
    ["process.kill(process.pid, 'SIGKILL');", /^The candidate crashed \(SIGKILL\)/],
    ["await import('absent');", /^The candidate \(a.ts:3\) failed on an import: no module named "absent"/],
    ["return () => 1;", /^The candidate returned a function/],
  ])("%s", async (statement, message) => {
    const target = await run(`if (rows[0].x === 2) {\n${statement}\n}`, { timeout_seconds: 1 });
    const inputs = [xs(1), xs(2), xs(3)];
    await expect(target.observe(inputs)).rejects.toMatchObject({
      message: expect.stringMatching(message),
      input: inputs[1],
    });
  });

  it("but a stray rejection only to its line", async () => {
    const target = await run("void Promise.reject(new RangeError('secret'));");
    await expect(target.observe([xs(1)])).rejects.toThrow(
      /^The candidate \(a.ts:2\) crashed on an error that nothing caught \(RangeError\)\.$/,
    );
  });
});
