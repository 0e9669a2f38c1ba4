import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { compileFunction } from "node:vm";
import { afterAll, beforeAll, expect, it } from "vitest";
import { compile } from "../../../src/targets/node/loader/compile.js";
import { enableProbes, takeHits } from "../../../src/targets/node/loader/probes.js";

beforeAll(() => enableProbes(true));
afterAll(() => enableProbes(false));

function exportsOf(code: string): any {
  const module = { exports: {} };
  compileFunction(code, ["module", "exports"])(module, module.exports);
  return module.exports;
}

it.each([
  "if (n) if (n > 1) return 1; else return 2\nreturn 3",
  "outer: for (const a of [1, 2]) for (;;) { if (a > n) break outer; continue outer }\nreturn n",
  "'use strict'\nreturn this === undefined",
  "let i = 0; while (i++ < n); do i++\nwhile (i < 5) return i",
  "switch (n) { case 0: n++; case 1: return n ? n > 1 ? 'a' : 'b' : 'c'; default: return (x => y => ({ x, y }))(n)(2) }",
  "for (let i = 0; i < n; i++) {}\nconst a = n\n++n\nreturn [a, n, hoisted()]\nfunction hoisted() { return 1 }",
  "class A { x = () => n ? 1 : 2 }\nclass B extends A { constructor() { super() } }\nreturn new B().x()",
])("leaves the meaning and the lines of %j alone", (body) => {
  const source = `module.exports = function (n) {\n${body}\n};`;
  const { code } = compile("/a.js", source);
  expect(code).toContain("__parityLine");
  expect(code.split("\n")).toHaveLength(source.split("\n").length);
  expect([0, 1, 2].map(exportsOf(code))).toEqual([0, 1, 2].map(exportsOf(source)));
});

it("leaves the meaning of a whole parser alone", () => {
  const source = readFileSync(createRequire(import.meta.url).resolve("acorn"), "utf8");
  const { code, probes } = compile("/acorn.js", source);
  const treeBy = (parser: string) => JSON.stringify(exportsOf(parser).parse(source.slice(0), { ecmaVersion: 2020 }));
  expect(treeBy(code) === treeBy(source)).toBe(true);
  expect(takeHits(probes.map(({ id }) => id)).length).toBeGreaterThan(500);
});
