import { existsSync, readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { mutationReportSchema } from "../../src/gates/mutation/schema.js";
import { Project } from "../support/cli.js";
import { byLine, integers, mutated, plainCase } from "./support.js";

const FEES = `export const fees = (rows) => rows.map(({ amount }) => ({ fee: amount > 500 ? 9 : amount ?? 0 }));\n`;
const feesCase = (column: string) => `
[[cases]]
name = "fees"
reference.target = "./old.mjs:fees"
candidate.target = "./new.mjs:fees"
schema.columns = [{ name = "amount", dtype = "int32", minimum = 0, ${column} }]`;

test("a narrow schema leaves survivors, and the widenings that are suggested kill them", async () => {
  const project = new Project({
    "old.mjs": FEES,
    "new.mjs": FEES,
    "parity.toml": feesCase("maximum = 100, nullable = false"),
  });
  const narrow = await mutated(project, "--min-score", "90");
  expect([narrow.code, narrow.report.backend, narrow.report.survived]).toEqual([1, "fresh", 5]);
  expect(narrow.stdout).toMatch(
    /survived new\.mjs:1 boundary \w+\n {2}- .*amount > 500.*\n {2}\+ .*amount >= 500.*\n.*maximum = 1000 on amount/,
  );
  expect(mutationReportSchema.parse(narrow.report)).toEqual(narrow.report);
  expect(readdirSync(project.root).sort()).toEqual(["mutation.json", "new.mjs", "old.mjs", "parity.toml"]);
  expect(project.read("new.mjs")).toBe(FEES);

  const advice = narrow.report.mutants.flatMap(({ advice }) => advice ?? []);
  expect(advice.every(({ confirmed }) => confirmed)).toBe(true);
  const settings = new Set(advice.map(({ text }) => /with (.*) on amount/.exec(text)![1]));
  project.write({ "parity.toml": feesCase([...settings].join(", ")) });
  const wide = await mutated(project, "--min-score", "100", "--backend", "redefine");
  expect([wide.code, wide.report.score]).toEqual([0, 100]);
  expect(wide.report.mutants.map(({ id }) => id)).toEqual(narrow.report.mutants.map(({ id }) => id));
});

test("a hang, a crash and a failed import are kills, and the reference answers each input once", async () => {
  const project = new Project({
    "old.py": "def steps(n):\n    print(n, file=open('calls', 'a'))\n    return 0\n",
    "new.py": [
      "import os",
      "STEP = {True: 1}[True]",
      "def unused(n): return n + 7",
      "def steps(n):",
      "    if n is None: os.abort()",
      "    while n: n -= STEP",
      "    return n",
    ].join("\n"),
    "parity.toml": plainCase(
      "steps",
      integers(1, 1),
      "timeout_seconds = 2\ngeneration = { max_examples = 3, stability_repeats = 1 }",
    ),
  });
  await project.run(["check", "--no-performance"]);
  const calls = project.read("calls");
  const { report } = await mutated(project.write({ calls: "" }), "--backend", "redefine");
  const mutants = byLine(report);
  expect(project.read("calls")).toBe(calls);
  expect(mutants["while n: n += STEP"]!.killed_by).toMatchObject([
    { kind: "timeout", case: "steps", input: { position: 1 } },
  ]);
  expect(mutants["if n is not None: os.abort()"]).toMatchObject({ swap: "redefine", killed_by: [{ kind: "crash" }] });
  expect(mutants["STEP = {False: 1}[True]"]).toMatchObject({
    swap: "fallback:import_failed",
    killed_by: [{ kind: "import" }],
  });
  expect(report.mutants.filter(({ location }) => location.line === 3)).toEqual([]);
});

test("mutants are judged as the case judges: by its tolerance and its known differences, and by any case", async () => {
  const code = (sign: string) => `
    export const price = (n) => n * 1.001;
    export const parts = (n) => ({ note: Number(n) ${sign} 1, half: Number(n) / 2 });`;
  const known = 'known_differences = [{ columns = ["note"], reason = "Agreed." }]';
  const floats = '{ dtype = "float64", minimum = 1, maximum = 2 }';
  const config =
    plainCase("price", floats, "comparison.atol = 0.01", ".mjs") + plainCase("parts", integers(1, 9), known, ".mjs");
  const project = new Project({ "old.mjs": code("+"), "new.mjs": code("-"), "parity.toml": config });
  const { report } = await mutated(project, "--backend", "redefine", "--no-confirm");
  expect(byLine(report)["export const price = (n) => n * 1.002;"]!.advice).toEqual({
    text: "It is caught with comparison.atol = 0.001, in the case price.",
    confirmed: true,
  });
  expect(report.mutants.filter(({ location }) => location.line === 3).map(({ outcome }) => outcome)).toEqual([
    "survived",
    "survived",
    "killed",
    "killed",
  ]);

  project.write({ "parity.toml": config + plainCase("price", floats, "", ".mjs").replace('"price"', '"exact"') });
  const second = await mutated(project, "--backend", "redefine", "--case", "price", "--case", "exact");
  expect(second.report.mutants.map(({ killed_by }) => killed_by[0]?.case)).toEqual(["exact", "exact"]);
});

test("a finding that is accepted by its signature kills no mutant, and a new one does", async () => {
  const code = (text: string) => `export const label = (n) => ({ big: n > 5n, kind: n ? "some" : ${text} });`;
  const project = new Project({
    "old.mjs": code("null"),
    "new.mjs": code('"none"'),
    "parity.toml": plainCase("label", integers(0, 9), "", ".mjs"),
  });
  const { report: checked } = await project.check();
  const entry = `known_differences = [{ signature = "${checked.cases[0].failures[0].finding_signature}", reason = "Agreed." }]`;
  project.write({ "parity.toml": project.read("parity.toml") + entry });
  const { report } = await mutated(project, "--backend", "redefine", "--no-confirm");
  expect(report.mutants.filter(({ outcome }) => outcome !== "killed").map(({ diff }) => diff.after)).toEqual([
    code('"nonex"'),
  ]);
  expect(report.killed).toBe(5);
});

test("a system's own compare judges its mutants, also from the reference's language", async () => {
  const project = new Project({
    "old.py": "class Meter:\n    def read(self, n): return n * 10\ndef near(left, right): return abs(left - right) < 3",
    "new.mjs": "export class Meter { read(n) { return Number(n) * 10 + 1; } }",
    "parity.toml": `[[cases]]
      name = "meter"
      reference.factory = "old:Meter"
      candidate.factory = "./new.mjs:Meter"
      generation.max_examples = 20
      system = { compare = "old:near", max_steps = 3, operations = [{ name = "read", args = [${integers(5, 9)}] }] }`,
  });
  const { report } = await mutated(project, "--backend", "redefine", "--no-confirm");
  expect(report.mutants.map(({ outcome }) => outcome)).toEqual(["killed", "killed", "survived", "survived"]);
});

test("a SQL mutant that the engine refuses is left out, and one of a set-up file is run", async () => {
  const side = (name: string) => `${name} = { sql = "${name}.sql", engine = "sqlite", setup = ["view.sql"] }`;
  const project = new Project({
    "view.sql": "CREATE VIEW doubled AS SELECT n + n AS m FROM input",
    "reference.sql": "SELECT m FROM doubled",
    "candidate.sql": "WITH last(m) AS (SELECT m FROM doubled) SELECT m FROM last",
    "parity.toml": `[[cases]]\nname = "q"\n${side("reference")}\n${side("candidate")}
      generation.max_examples = 20
      schema.columns = [{ name = "n", dtype = "int32", minimum = 1, maximum = 9, nullable = false }]`,
  });
  const { report } = await mutated(project, "--backend", "redefine", "--no-confirm");
  expect(report).toMatchObject({
    score: 100,
    mutants: [
      { outcome: "error", error: expect.stringContaining("engine refuses") },
      { location: { file: "view.sql" }, outcome: "killed" },
    ],
  });
});

test("tests are named as killers, and one that needs another is never tried first", async () => {
  const project = new Project({
    "cart.py":
      "ITEMS = []\ndef add(n): ITEMS.append(n + 1)\ndef double(): return ITEMS[0] * 2\ndef spare(): return 5\n",
    "tests/test_cart.py":
      "import cart\ndef test_add():\n    cart.add(2)\ndef test_double():\n    assert cart.double() == 6\n",
  });
  const { code, report, stdout } = await mutated(project, "cart.py", "-t", "tests", "--backend", "hot-swap", "-j", "1");
  expect([code, report.killed, report.survived, report.fallbacks]).toEqual([0, 5, 1, {}]);
  expect(report.mutants[0]!.killed_by).toEqual([{ kind: "test", test: "tests/test_cart.py::test_double" }]);
  expect(stdout).toMatch(/cart\.py:2 +arithmetic +tests\/test_cart\.py::test_double/);
  expect(readdirSync(project.root, { recursive: true }).sort()).toEqual([
    "cart.py",
    "mutation.json",
    "tests",
    "tests/test_cart.py",
  ]);
});

test.each([
  [[], "must pass before it is mutated, and the case f has 1 finding"],
  [["--case", "same"], "There is nothing to mutate"],
  [["old.py", "-t", "test_bad.py"], "must pass before anything is mutated, and test_bad.py::test_f fails"],
  [["new.py", "-t", "test_good.py"], "The tests never import new.py"],
  [["new.py", "-t", "missing"], "There is no missing"],
  [["-t", "test_good.py"], "--tests has no meaning without a Python source file"],
])("mutate %j cannot tell", async (args, message) => {
  const project = new Project({
    "old.py": "def f(n): return n + 1\ndef same(n): return n",
    "new.py": "def f(n): return n + 2\ndef same(n): return n",
    "test_bad.py": "from old import f\ndef test_f(): assert f(1) == 3",
    "test_good.py": "from old import f\ndef test_f(): assert f(1) == 2",
    "parity.toml": plainCase("f", integers(1, 3)) + plainCase("same", integers(1, 3)),
    "report.json": '{ "status": "passed" }',
  });
  const { code, output } = await project.run([
    "mutate",
    ...args,
    "--json",
    "report.json",
    ...(args.length ? [] : ["--max-examples", "5"]),
  ]);
  expect([code, output]).toEqual([2, expect.stringContaining(message)]);
  expect(existsSync(project.path("report.json")) && project.json("report.json").status).not.toBe("passed");
});
