import { describe, expect, it } from "vitest";
import { formatValue } from "../../../src/values/format.js";
import { PYTHON } from "../../support/python.js";
import { open, returned, xs } from "./support.js";

const PACKAGES = {
  "node_modules/dual/package.json": '{ "version": "1.2.3", "exports": { "import": "./m.mjs", "require": "./c.cjs" } }',
  "node_modules/dual/m.mjs": 'export const kind = "esm";',
  "node_modules/dual/c.cjs": 'exports.kind = "cjs";',
  "node_modules/built/index.js": 'Object.assign(exports, { __esModule: true, default: "inner", hidden: "found" });',
};

describe("loading", () => {
  it("runs TypeScript as its project would build it", async () => {
    const files = {
      ...PACKAGES,
      "package.json": '{ "dependencies": { "dual": "*" }, "imports": { "#rate": "./lib/rate.js" } }',
      "tsconfig.json": '{ /* comment */ "compilerOptions": { "paths": { "@lib/*": ["./lib/*"] } } }',
      "lib/index.ts": 'export * from "./kind";\nexport type { Shape } from "./kind.js";',
      "lib/kind.ts": "export interface Shape {}\nexport enum Kind { Flat = 3 }",
      "lib/rate.ts": "export default await Promise.resolve(7);",
      "lib/stale.ts": 'export const age = "new";',
      "lib/stale.js": 'export const age = "old";',
      "lib/old.cjs": 'module.exports = { via: require("dual").kind, flat: require("./more").flat };',
      "lib/more.ts": "export const flat: number = 4;",
      "data.json": '{ "n": 5 }',
      "a.ts": `\uFEFF#!/usr/bin/env node
        import { Kind, Shape } from "./lib";
        import rate from "#rate";
        import { age } from "./lib/stale.js";
        import { via, flat } from "@lib/old.cjs";
        import { kind } from "dual";
        import inner, { hidden } from "built";
        import data from "./data.json" with { type: "json" };
        import { basename } from "node:path";
        class Rules {
          constructor(private readonly label: string) {}
          async run(_: Shape) {
            const again = (await import("./lib/rate.js")).default;
            const names = [basename(__filename), basename(import.meta.url)];
            return [this.label, Kind.Flat, rate, again, age, via, flat, kind, inner, hidden, data.n, names].join();
          }
        }
        export const rules = new Rules("bound");`.replaceAll("\n", "\r\n"),
    };
    const target = await open(files, { target: "./a.ts:rules.run", record_distributions: ["dual"] });
    expect(await returned(target)).toBe("bound,3,7,7,new,cjs,4,esm,inner,found,5,a.ts,a.ts");
    expect(target.info.runtime.distributions).toEqual([{ name: "dual", status: "installed", version: "1.2.3" }]);
  });

  it("sets class fields as the project's tsconfig.json says", async () => {
    const files = {
      "tsconfig.json": '{ "compilerOptions": { "target": "ES2020" } }',
      "a.ts":
        "class A { twice = this.n * 2; constructor(private n: number) {} }\nexport const run = () => new A(2).twice;",
    };
    expect(await returned(await open(files, { target: "./a.ts:run" }))).toBe(4n);
  });

  it.each([
    ["a.cjs:default", "with (Math) { module.exports = () => abs(-1); }\nif (!module.parent) process.exit(1);"],
    ["a.js:run", "module.exports = { run() { return 1; } };"],
    ["a.mjs:default", "export default () => 1;"],
    ["a.mts:run", "export function* run(): Generator<number> { yield 1; }"],
    ["a.cts:run", "import path = require('node:path');\nexport = { run: () => path.sep.length };"],
  ])("loads %s", async (name, source) => {
    const target = await open({ [name.split(":")[0]!]: source }, { target: `./${name}` });
    expect(formatValue(await returned(target))).toMatch(/^\[?1\]?$/);
  });

  it.each([
    ["export const run = 1;\nconst a = ;", /\(a.ts:2\) has a syntax error: Unexpected token\.$/],
    ['\nimport "absent";', /\(a.ts:2\) failed on an import: no module named "absent".*npm ci/],
    ['\nthrow new TypeError("secret");', /\(a.ts:2\) could not import \.\/a\.ts:run \(TypeError\)\.$/],
    ["export const other = 1;", /has no "run". It exports other\./],
    ["await new Promise(() => {});\nexport {};", /waits for a promise that never settles/],
    ["export namespace N {\n  type A = 1;\n  export const b = 1;\n}", /\(a.ts:1\) uses a namespace that holds code/],
    ["\n@sealed class A {}\nexport {};", /\(a.ts:2\) uses a decorator/],
  ])("says why %j cannot be loaded", async (source, message) => {
    await expect(open({ "a.ts": source }, { target: "./a.ts:run" })).rejects.toThrow(message);
  });
});

describe("what the search is told", () => {
  const files = {
    "limits.ts": "export const DAY = 24 * 60;\nexport const UNUSED = 777;",
    "a.ts": `import { DAY as LIMIT } from "./limits.js";
      const fee = (x: number) => (x === -13 ? 0 : 1);
      export function run(rows: any[]) {
        for (const row of rows) {
          if (row.x > 500) return new Date("2024-03-31");
          fee(row.x + LIMIT);
        }
      }
      export function other() {
        return 999;
      }`,
    "again.ts": 'export { run as same } from "./a.js";',
  };

  it("has the constants and lines that the target can reach", async () => {
    const target = await open(files, { target: "./a.ts:run" });
    const groups = target.info.constants.map((group) => group.map(formatValue).join(" "));
    expect(groups).toEqual(expect.arrayContaining(['500 "row" "x"', '-13 "x"', "1440", "500 2024-03-31"]));
    expect(groups.join()).not.toMatch(/777|999/);
    expect(target.info.location).toMatchObject({ line: 3 });
    expect(target.info.lines.map(({ line }) => line)).toEqual([2, 4, 5, 6]);
    const observed = await target.observe([xs(), xs(1), xs(501)], { trace: [0, 1, 2, 3] });
    expect(observed.map(({ reached }) => reached)).toEqual([[1], [0, 1, 3], [1, 2]]);
  });

  it("knows a function under another name", async () => {
    const target = await open(files, { target: "./again.ts:same" });
    expect(target.info.identity).toMatch(/\/a\.ts:run"/);
  });
});

it("reaches the line of a target that shares it with other functions", async () => {
  const files = { "job.mjs": "export const run = (rows) => rows; export const other = (rows) => [...rows];" };
  const target = await open(files, { target: "./job.mjs:run" });
  expect(await target.observe([xs(1)], { trace: [0] })).toMatchObject([{ reached: [0] }]);
});

it("says how to name Python code that was named by its file, as JavaScript is", async () => {
  const opening = open({ "old/report.py": "" }, { target: "./old/report.py:run", python: PYTHON });
  await expect(opening).rejects.toThrow("from `workdir`: old.report:run.");
});
