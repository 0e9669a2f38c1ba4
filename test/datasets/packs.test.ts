import { describe, expect, it } from "vitest";
import { loadSuite } from "../../src/config/suite.js";
import { Project } from "../support/cli.js";
import { datasetToml, verdictsIn } from "./support.js";

const count = (what: string): string => `SELECT ahu, COUNT(${what}) * 1.0 AS n FROM input GROUP BY ahu`;

const TWINS = `
const per = (rows, test) => [...new Set(rows.map(({ ahu }) => ahu))].map((ahu) => ({ ahu, n: rows.filter((row) => row.ahu === ahu && test(row)).length }));
export const readings = (rows) => per(rows, ({ temp }) => temp !== null);
export const everything = (rows) => per(rows, () => true);
export const nothing = () => [];
export const short = (rows) => everything(rows).slice(1);
`;

const config = (keys = "", tables = ""): string => `
[[packs]]
name = "pack"
rules = "rules"
twins = "./twins.mjs:{rule}"
engines = ["sqlite"]
${keys}
${datasetToml("packs")}
${tables}`;

const projectOf = (toml: string, files: Record<string, string> = {}): Project =>
  new Project({
    "parity.toml": toml,
    "twins.mjs": TWINS,
    "rules/everything.sql": count("*"),
    "rules/readings.sql": count("temp"),
    ...files,
  });

describe("a pack's config", () => {
  it("makes a case of each rule on each engine, from its dialect's file and its own keys", () => {
    const toml = config(
      'candidate.setup = ["rules/views.sql"]\nexpect.compared = 2',
      `[packs.by_rule.readings]
      comparison.atol = 0.5
      [packs.by_engine.pglite]
      expect.matched = 1
      [[packs.known_differences]]
      rules = ["readings"]
      engines = ["pglite"]
      kind = "value"
      reason = "Agreed."`,
    ).replace('["sqlite"]', '["sqlite", "pglite"]');
    const project = projectOf(toml, { "rules/views.sql": "", "rules/readings.postgres.sql": "" });
    const rows = loadSuite(project.path("parity.toml")).cases.map((spec) => [
      spec.name,
      spec.candidate.sql,
      spec.comparison.atol,
      spec.known_differences.length,
      spec.pack!.expect,
    ]);
    expect(rows).toEqual([
      ["pack.everything.sqlite", "rules/everything.sql", 1e-9, 0, { compared: 2 }],
      ["pack.readings.sqlite", "rules/readings.sql", 0.5, 0, { compared: 2 }],
      ["pack.everything.pglite", "rules/everything.sql", 1e-9, 0, { compared: 2, matched: 1 }],
      ["pack.readings.pglite", "rules/readings.postgres.sql", 0.5, 1, { compared: 2, matched: 1 }],
    ]);
  });

  it.each([
    [config().replace('"rules"', '"nowhere"'), "parity.toml:4: packs[0].rules: cannot be read as a folder"],
    [config().replace('"rules"', '"."'), "holds no .sql file"],
    [
      config("by_rule.reading = {}"),
      'parity.toml:7: packs[0].by_rule.reading: the pack has no rule "reading". Did you',
    ],
    [config('known_differences = [{ engines = ["pglite"], kind = "row", reason = "x" }]'), 'no engine "pglite"'],
    [config("candidate.parameter = {}"), 'parity.toml:7: candidate.parameter: unknown key "parameter"'],
    [config() + config(), 'the name "pack pack" is used twice'],
  ])("is refused with its line (%#)", (toml, message) => {
    expect(() => loadSuite(projectOf(toml).path("parity.toml"))).toThrow(message);
  });
});

describe("a pack's verdict", () => {
  it("counts an unexpected difference, then an accepted one, and holds the counts to their pins", async () => {
    const project = projectOf(config("expect.matched = 2"), { "rules/readings.sql": count("*") });
    const failed = await project.check();
    expect([failed.code, ...verdictsIn(failed.stdout)], failed.output).toEqual([
      1,
      "parity: compared=2 matched=1 known-divergent=0 unexpected=1 -> FAIL",
    ]);

    await project.run(["accept", failed.report.cases[1].failures[0].artifact, "--reason", "Nulls count."]);
    expect(project.read("parity.toml")).toMatch(/\[\[packs.known_differences]]\nrules = \[ ?"readings" ?]/);
    const unpinned = await project.check(["--junit", "report.xml"]);
    expect([unpinned.code, unpinned.report.status, ...verdictsIn(unpinned.stdout)]).toEqual([
      1,
      "failed",
      "parity: compared=2 matched=1 known-divergent=1 unexpected=0 -> FAIL",
    ]);
    expect(project.read("report.xml")).toMatch(/<failure type="pinned counts".*expects matched = 2/s);

    project.write({ "parity.toml": project.read("parity.toml").replace("matched = 2", "matched = 1") });
    const passed = await project.check();
    expect([passed.code, ...verdictsIn(passed.stdout)]).toEqual([0, expect.stringMatching(/-> OK$/)]);
  });

  it("fails on a rule with no twin, one with too few rows, and one that compares nothing", async () => {
    const project = projectOf(config("by_rule.short.dataset.expect_rows = 4"), {
      "rules/nothing.sql": `${count("*")} LIMIT 0`,
      "rules/orphan.sql": count("*"),
      "rules/short.sql": `${count("*")} LIMIT 3 OFFSET 1`,
    });
    const { code, stdout, report } = await project.check();
    expect([code, ...verdictsIn(stdout)], stdout).toEqual([
      2,
      "parity: compared=2 matched=2 known-divergent=0 unexpected=0 -> FAIL",
    ]);
    expect(report.cases.flatMap(({ errors }: any) => errors.map(({ message }: any) => message))).toEqual([
      expect.stringContaining("always_empty"),
      expect.stringContaining("orphan"),
      expect.stringContaining("returned 3 rows on the basic dataset, and expect_rows is 4"),
    ]);
  });

  it("loads each profile once for all of its rules", async () => {
    const adapter = `
      import { appendFileSync } from "node:fs";
      import * as twins from "./twins.mjs";
      export class Counting {
        load({ input }) { this.rows = input; appendFileSync("calls.log", "load "); }
        run(sql) { return (sql.includes("temp") ? twins.readings : twins.everything)(this.rows); }
        close() { appendFileSync("calls.log", "close "); }
      }`;
    const toml = config("generation.stability_repeats = 1").replace('"sqlite"', '"./counting.mjs:Counting"');
    const project = projectOf(toml, { "counting.mjs": adapter });
    const { code, output } = await project.check();
    expect([code, project.read("calls.log")], output).toEqual([0, "load load close close "]);
  });
});
