import { execa } from "execa";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { loadSuite } from "../../src/config/suite.js";
import { jsonSchemaOf, SCHEMA_NAMES } from "../../src/gates/setup/json-schemas.js";
import { CLI, Project } from "../support/cli.js";
import { CONFIG, OLD, pricing } from "../support/pricing.js";

describe("npm start", () => {
  it("shows the finding in the draft, passes the corrected rewrite, and exits 0", async () => {
    const project = new Project({ "package.json": '{ "type": "module" }' });
    cpSync(join(import.meta.dirname, "../../fixtures/orders"), project.root, { recursive: true });
    // The tests' own Python has the packages, and a short search is enough to see each verdict.
    const config = project.read("parity.toml").replace(/^\w+\.requirements.*|^\[environments\]/gm, "");
    project.write({ "parity.toml": config.replace(/max_examples = \d+/, "max_examples = 10") });
    const { stdout } = await execa(process.execPath, ["demo.js", CLI], { cwd: project.root, env: { NO_COLOR: "1" } });
    expect(stdout).toMatch(/draft: 1 difference[^]*a null in customers\.region[^]*parity replay[^]*corrected: passed/);
  });
});

describe("init", () => {
  it("writes an example that passes, and does not overwrite it", async () => {
    const project = new Project();
    expect((await project.run(["init"])).code).toBe(0);
    expect((await project.check(["--max-examples=10", "--no-performance"])).code).toBe(0);
    expect(await project.run(["init"])).toMatchObject({ code: 2, stderr: expect.stringContaining("--force") });
  });

  it("writes a config for a pair, with paths that hold from the config's own folder", async () => {
    const project = pricing({ "data/orders.csv": "id,agreed\n1,0\n2,\n" });
    const pair = ["--reference=./old.mjs:run", "--candidate=./new.mjs:run", "--fixture=data/orders.csv"];
    await project.run(["init", "checks/parity.toml", ...pair, "--row-key=id"]);
    const { code, report } = await project.check(["--config=checks/parity.toml", "--max-examples=10"]);
    expect([code, report.cases[0].failures[0].mismatches[0].path]).toEqual([1, "$.fee"]);
  });

  it.each([
    ["fee", "def fee(count: int) -> int:\n    return 3 * count\n"],
    ["Till", "class Till:\n    def fee(self, count: int) -> int:\n        return 3 * count\n"],
  ])("needs no fixture for %s, whose arguments are annotated", async (name, source) => {
    const project = new Project({ "old.py": source, "new.py": source.replace("3", "4") });
    await project.run(["init", `--reference=old.py:${name}`, `--candidate=new:${name}`]);
    const { code, report } = await project.check(["--max-examples=5", "--max-findings=1"]);
    expect([code, report.cases[0].name]).toEqual([1, name]);
  });

  it("takes a candidate alone to be compared with its base, in the workflow too", async () => {
    const project = new Project({ "new.ts": "export const fee = (count: number) => 3 * count;" });
    const { stdout } = await project.run(["init", "--candidate=./new.ts:fee", "--workflow"]);
    expect(stdout).toMatch(/replace org\/parity@v0 [^]*Next: parity check --against base/);
    expect(() => loadSuite(project.path("parity.toml"))).toThrow(
      "reference: is required, unless the run has --against",
    );
    expect(project.read(".github/workflows/parity.yml")).toMatch(/^ {10}against: base$/m);
  });
});

describe("diff", () => {
  it("imports a Python file from wherever it lies, and writes the page", async () => {
    const fee = (from: string) => `from ${from} import RATE\ndef fee(count: int) -> int:\n    return RATE * count\n`;
    const project = new Project({
      "old-shop/fees.py": fee("rates"),
      "old-shop/rates.py": "RATE = 3",
      "src/shop/__init__.py": "RATE = 4",
      "src/shop/fees.py": fee("shop"),
    });
    const sides = [`${project.path("old-shop/fees.py")}:fee`, "src/shop/fees.py:fee"];
    const { code } = await project.run(["diff", ...sides, "--max-examples=5", "--max-findings=1", "--html=page.html"]);
    expect([code, project.read("page.html")]).toEqual([1, expect.stringContaining("src/shop/fees.py")]);
  });
});

describe("inspect", () => {
  it("prints a schema that can be pasted under a case", async () => {
    const project = new Project({ "in.csv": "id;city;day\r\n007;Köln;31.01.2024\r\n120;;01.02.2024\r\n" });
    const { stdout } = await project.run(["inspect", "in.csv"]);
    project.write({ "parity.toml": CONFIG.replace(/schema\.columns[^]*/, stdout) });
    expect(loadSuite(project.path("parity.toml")).cases[0]!.schema!.columns).toMatchObject([
      { name: "id", dtype: "string", categories: ["007", "120"] },
      { name: "city", nullable: true, categories: ["Köln"] },
      { name: "day", dtype: "date", minimum: "2024-01-31", maximum: "2024-02-01" },
    ]);
  });
});

describe("doctor", () => {
  it("looks at the machine when there is no config", async () => {
    const { code, stdout } = await new Project().run(["doctor"], { env: { PATH: "/nowhere" } });
    expect([code, stdout]).toEqual([0, expect.stringMatching(/Node \d[^]*Python not found[^]*parity init/)]);
  });

  it("names every problem in one run, calls no function, and holds a command to the protocol", async () => {
    const named = (name: string, from: string | RegExp, to: string) => CONFIG.replace("fees", name).replace(from, to);
    const command = (file: string) => `reference.command = ["python3", "${file}"]`;
    const project = pricing({
      "new.mjs": "export const run = () => process.exit(1);",
      "broken.mjs": `${OLD}\nnot javascript`,
      "parity.toml": [
        CONFIG,
        named("both", /old\.mjs([^]*)new\.mjs/, "missing.mjs$1broken.mjs"),
        named("fixture", "generation", 'fixture = "lost.csv"\ngeneration'),
        named("command", /reference\.target.*/, command("target_adapter.py")),
        named("breach", /reference\.target.*/, command("breach.py")),
      ].join("\n"),
    });
    await project.run(["adapter", "init"]);
    const forgets =
      "import os\n_rename = os.replace\nos.replace = lambda a, b: os._exit(3) if 'execute' in open(os.path.dirname(b) + '/request.json').read() else _rename(a, b)";
    project.write({
      "breach.py": `${forgets}\nimport runpy\nrunpy.run_path("target_adapter.py", run_name="__main__")`,
    });
    const { code, stdout } = await project.run(["doctor", "--json"]);
    const problems = JSON.parse(stdout).cases.map(({ checks }: any) =>
      checks.filter(({ ready }: any) => !ready).map(({ subject, summary }: any) => `${subject}: ${summary}`),
    );
    expect([code, ...problems]).toEqual([
      2,
      [],
      [expect.stringMatching(/^reference: .*missing\.mjs/), expect.stringMatching(/^candidate: .*broken\.mjs:2/)],
      [expect.stringMatching(/^inputs: .*lost\.csv/)],
      [],
      [expect.stringMatching(/^reference: .*status 3/)],
    ]);
  });
});

describe("the command line", () => {
  it.each(SCHEMA_NAMES)("has a JSON Schema for %s", (name) => {
    expect(jsonSchemaOf(name)).toMatchObject({ type: "object", properties: expect.any(Object) });
  });

  it.each([
    ["parity.toml", ["check", "--json", "parity.toml", "--wrong"]],
    ["in.csv", ["inspect", "in.csv", "-o", "./in.csv"]],
  ])("does not write over or remove %s, which it reads", async (file, args) => {
    const project = pricing({ "in.csv": "id\n1\n" });
    const before = project.read(file);
    expect([(await project.run(args)).code, project.read(file)]).toEqual([2, before]);
  });

  it.each([
    ["a wrong flag", ["--max-examples", "many"]],
    ["a config that is not there", ["--config", "lost.toml"]],
  ])("exits 2 on %s, with no stack trace and no old report left standing", async (_, flags) => {
    const project = pricing({ "report.md": "No difference found" });
    const { code, output } = await project.run(["check", "--markdown", "report.md", ...flags]);
    expect([code, output]).toEqual([2, expect.not.stringMatching(/^\s+at /m)]);
    expect(await execa("grep", ["-rl", "No difference found", project.root], { reject: false })).toMatchObject({
      exitCode: 1,
    });
  });
});
