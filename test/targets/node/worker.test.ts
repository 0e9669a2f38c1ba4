import { describe, expect, it } from "vitest";
import { linesOf } from "../../values/support.js";
import { open, returned, xs } from "./support.js";

const run = (body: string, more = {}) =>
  open({ "a.ts": `export async function run(rows: any[]) {\n${body}\n}` }, { target: "./a.ts:run" }, more);

describe("a call", () => {
  it("takes rows and gives a frame", async () => {
    const target = await run("return rows.map(({ x }) => ({ x, half: x / 2, label: `#${x}` }));");
    expect(linesOf(await returned(target, xs(1, 2)))).toEqual([
      "x int64: 1, 2",
      "half float64: 0.5, 1.0",
      'label string: "#1", "#2"',
    ]);
    expect(await returned(target, xs())).toMatchObject({ rows: 0, headless: true });
  });

  it("reports an exception as behaviour, with its class and line", async () => {
    const target = await run("class Refused extends Error {}\nthrow new Refused(`no ${rows[0].x}`);");
    expect(await target.observe([xs(7)])).toMatchObject([
      { outcome: "raised", exception: { type: "Refused", message: "no 7", location: { line: 3 } } },
    ]);
  });
});

describe("what cannot be told", () => {
  it.each([
    ["await new Promise(() => {});", /^The candidate.* waits for a promise that never settles/],
    ["process.exit(3);", /^The candidate \(a.ts:2\) exited with status 3/],
    [
      "Promise.reject(new RangeError('x'));",
      /^The candidate \(a.ts:2\) crashed on an error that nothing caught \(RangeError\)/,
    ],
    ["return () => 1;", /^The candidate returned a function/],
  ])("%s", async (statement, message) => {
    const target = await run(`if (rows[0].x === 2) { ${statement} }`);
    await expect(target.observe([xs(1), xs(2), xs(3)])).rejects.toThrow(message);
  });

  it("names the line of a syntax error", async () => {
    await expect(run("const a = ;")).rejects.toThrow(/^The candidate \(a.ts:2\) has a syntax error/);
  });
});
