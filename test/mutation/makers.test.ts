import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { nextNumber } from "../../src/gates/mutation/makers/edit.js";
import { javaScriptTree } from "../../src/gates/mutation/makers/javascript-tree.js";
import { mutatedText, sourceFrom, type Language } from "../../src/gates/mutation/mutants.js";
import { mutantsIn, reachFrom, unitsWithEffects } from "../../src/gates/mutation/reach.js";
import { Project } from "../support/cli.js";
import { runPython } from "../support/python.js";

const read = (text: string, language: Language, name = "code.ts") => sourceFrom(text, name, name, language);
const faults = async (text: string, language: Language) =>
  (await read(text, language)).mutants.map(({ operator, after }) => `${operator}: ${after.trim()}`);

describe.each<[Language, [string, string[]][]]>([
  [
    "python",
    [
      ["a < b", ["boundary: a <= b", "comparison: a >= b"]],
      ["a is not None and b", ["comparison: a is None and b", "boolean: a is not None or b"]],
      ["t += -x", ["arithmetic: t -= -x", "arithmetic: t += x"]],
      ["f(0.25, True)", ["constant: f(0.26, True)", "boolean: f(0.25, False)"]],
      ['r["s"] == "paid"', ['comparison: r["s"] != "paid"', 'constant: r["s"] == "paidx"']],
      ['a.merge(b, how="left")', ['join: a.merge(b, how="inner")']],
      ['a.join(b, on="k")', ['join: a.join(b, on="k", how="left")']],
      ['", ".join(b)', []],
      ['a.sort_values("x",)', ["sort: a", 'sort: a.sort_values("x", ascending=False)']],
      ['a.sort("x", descending=[True])', ["sort: a", 'sort: a.sort("x", descending=[False])']],
      ["a.drop_duplicates()", ["keep: a", 'keep: a.drop_duplicates(keep="last")']],
      ["b = a.loc[a.x.notna()]", ["filter: b = a", "null: b = a.loc[a.x.isna()]"]],
      ["a.fillna(z).str.strip()", ["null: a.str.strip()", "text: a.fillna(z)"]],
      ['g.agg(m=("max", "min"))', ['aggregate: g.agg(m=("max", "max"))']],
      ["[x for x in y if x]", ["filter: [x for x in y if True]"]],
      [
        "z * abs(a if b else c)",
        [
          "arithmetic: z / abs(a if b else c)",
          "arithmetic: z * (a if b else c)",
          "boolean: z * abs(a if not b else c)",
        ],
      ],
      ['def f(a: Literal[1]) -> T[2]:\n  "1 < 2"\n  log.info(a + 1)\n  assert a > 1  # 3 + 4', []],
      ["a < 1  # pragma: no mutate", []],
    ],
  ],
  [
    "javascript",
    [
      ["a /* < */ < b", ["boundary: a /* < */ <= b", "comparison: a /* < */ >= b"]],
      ["a+-b", ["arithmetic: a- -b", "arithmetic: a+b"]],
      [
        "(a ?? 1n) || !b",
        ["null: (a) || !b", "constant: (a ?? 2n) || !b", "boolean: (a ?? 1n) && !b", "boolean: (a ?? 1n) || b"],
      ],
      [
        "r.filter(f).sort((a, b) => g(a))",
        ["filter: r.sort((a, b) => g(a))", "sort: r.filter(f)", "sort: r.filter(f).sort((b, a) => g(a))"],
      ],
      ["Math.min(a, b)", ["aggregate: Math.max(a, b)"]],
      ['type T = 1 | 2; let a: Map<3, "x">; console.log(1); "n" + a', []],
    ],
  ],
  [
    "sql",
    [
      [
        "SELECT *, count(*) FROM a LEFT OUTER JOIN b USING (k)",
        ["join: SELECT *, count(*) FROM a INNER JOIN b USING (k)"],
      ],
      [
        "WHERE a BETWEEN b AND c AND d",
        [
          "filter: WHERE TRUE AND d",
          "comparison: WHERE a NOT BETWEEN b AND c AND d",
          "boolean: WHERE a BETWEEN b AND c OR d",
          "filter: WHERE a BETWEEN b AND c AND TRUE",
        ],
      ],
      ["ORDER BY 1, b DESC LIMIT n", ["sort: ORDER BY 1 DESC, b DESC LIMIT n", "sort: ORDER BY 1, b ASC LIMIT n"]],
      ["coalesce(max(a), b)", ["null: (max(a))", "aggregate: coalesce(MIN(a), b)"]],
      ["a>=b", ["boundary: a>b", "comparison: a<b"]],
      ["a::DECIMAL(9, 2), 'a < 1', \"b + 2\", j->>k -- c = 3", []],
    ],
  ],
])("%s", (language, cases) => {
  test.each(cases)("%s", async (text, expected) => expect(await faults(text, language)).toEqual(expected));
});

test("a number grows by one in its last digit", () => {
  const literals = ["0", "99", "0.09", ".5", "9.9", "1_000", "1e-6", "0xff", "5.", "9007199254740993n"];
  expect(literals.map(nextNumber).join(" ")).toBe("1 100 0.10 0.6 10.0 1001 2e-6 256 6. 9007199254740994n");
});

test("ids differ, and outlast edits to other lines", async () => {
  const code = "def f(a):\n    a += 1\n    a += 1\n    return a > 1\n";
  const ids = async (text: string) => (await read(text, "python")).mutants.map(({ id }) => id);
  const before = await ids(code);
  expect(new Set(before).size).toBe(7);
  expect((await ids(`def g(a):\n    a += 1\n\n${code.replace("a > 1", "a>1")}`)).slice(2)).toEqual(before);
});

describe("every mutant of real code parses", () => {
  const filesIn = (folder: string, ending: string) =>
    readdirSync(folder)
      .filter((name) => name.endsWith(ending))
      .map((name) => readFileSync(join(folder, name), "utf8"));
  const textsOf = async (texts: string[], language: Language) =>
    (await Promise.all(texts.map((text) => read(text, language)))).flatMap(({ mutants }) => mutants.map(mutatedText));

  test("python", async () => {
    const texts = await textsOf(
      [...filesIn("src/python/parity_worker", "s.py"), ...filesIn("fixtures/orders", ".py")],
      "python",
    );
    expect(texts.length).toBeGreaterThan(200);
    const { root } = new Project({ "all.json": JSON.stringify(texts) });
    runPython('import json\nfor text in json.load(open("all.json")): compile(text, "mutant", "exec")', root);
  });

  test("typescript", async () => {
    const texts = await textsOf(filesIn("src/values", "s.ts"), "javascript");
    expect(texts.length).toBeGreaterThan(100);
    for (const text of texts) javaScriptTree(text, "mutant.ts");
  });
});

test.each<[Language, string, string]>([
  [
    "python",
    "from rates import rate as r\nimport os\nT = {}\nT[k] = 1\nU = 2\nos.umask(3)\ndef old(): return 4\ndef new(): return r(T.old)\nif __name__ == '__main__': old(5)",
    "BASE = 6\ndef rate(x): return BASE\ndef other(): return 7",
  ],
  [
    "javascript",
    'import { rate as r } from "./rates";\nconst T = {};\nT[k] = 1;\nconst U = 2;\nprocess.umask(3);\nconst old = () => 4;\nexport const new_ = () => r(T.old);',
    "const BASE = 6;\nexports.rate = () => BASE;\nexports.other = () => 7;",
  ],
])("only what a %s target can reach is mutated", async (language, main, rates) => {
  const sources = [await read(main, language), await read(rates, language)];
  const seeds = sources[0]!.units.filter(({ defines }) => defines.some((name) => name.startsWith("new")));
  const reached = (units: typeof seeds) =>
    mutantsIn(reachFrom(units, sources), sources).map(({ text }) => Number(text) - 1);
  expect(reached(seeds)).toEqual([1, 6]);
  expect(reached(unitsWithEffects(sources))).toEqual([3]);
});
