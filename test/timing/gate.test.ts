// Costs are sleeps and allocations that differ tenfold or more, so a busy machine cannot change a verdict.
import { beforeAll, describe, expect, it } from "vitest";
import { Project, type Run } from "../support/cli.js";

const PYTHON = `
import time

def quick(frame):
    time.sleep(0.002)
    return frame

def slow(frame):
    time.sleep(0.04)
    return frame

def wrong(frame):
    return frame.slice(1)

def hungry(frame):
    import polars as pl

    pl.int_range(10_000_000, eager=True).sum()
    return frame

def as_hungry(frame):
    return hungry(frame)

def instant(frame):
    return frame

def steady(frame):
    time.sleep(0.03)
    return frame

def quadratic(frame):
    time.sleep((len(set(frame["id"].to_pylist())) / 2000) ** 2 * 0.4)
    return frame

def small_only(frame):
    if len(frame) > 3:
        raise ValueError("secret")
    return frame
`;

const JAVASCRIPT = `
const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
export const quick = async (rows) => (await wait(2), rows);
export const slow = async (rows) => (await wait(40), rows);
export const hungry = (rows) => (new Float64Array(1e7).fill(1), rows);
`;

/** It says that it took as many seconds as its argument does. */
const COMMAND = `
const fs = require("fs");
require("readline").createInterface({ input: process.stdin }).on("line", (name) => {
  const folder = process.argv.at(-1) + "/" + name;
  fs.writeFileSync(folder + "/output.json", "1");
  fs.writeFileSync(folder + "/draft", JSON.stringify({ protocol_version: 1, outcome: "returned", mutated_inputs: [],
    duration_seconds: Number(process.argv[2]), output: { kind: "json" }, runtime: { runtime_name: "x", runtime_version: "1" } }));
  fs.renameSync(folder + "/draft", folder + "/response.json");
});`;

const GATE = "fail_on_regression = true";
const MEMORY_GATE = `${GATE}, max_slowdown = 1e9, min_reference_ms = 0`;
const python = (name: string) => `{ target = "sides:${name}", adapter = "arrow" }`;
const node = (name: string) => `{ target = "./sides.mjs:${name}" }`;
const command = (seconds: string) => `{ command = ["node", "command.cjs", "${seconds}"] }`;
const sql = (name: string) => `{ sql = "${name}.sql", engine = "sqlite" }`;

const CASES: Record<string, [reference: string, candidate: string, performance: string]> = {
  unasked: [python("quick"), python("slow"), ""],
  disabled: [python("quick"), python("slow"), `${GATE}, enabled = false`],
  wrong: [python("quick"), python("wrong"), GATE],
  slow: [python("quick"), python("slow"), GATE],
  hungry: [python("quick"), python("hungry"), MEMORY_GATE],
  equal: [python("hungry"), python("as_hungry"), `${GATE}, min_reference_ms = 0`],
  quadratic: [python("steady"), python("quadratic"), "max_slowdown = 1e9, repeats = 5, sizes = [400, 2000, 200000]"],
  raises: [python("quick"), python("small_only"), "sizes = [3, 30]"],
  instant: [python("instant"), python("small_only"), `${GATE}, min_reference_ms = 1e5`],
  "node-slow": [node("quick"), node("slow"), GATE],
  "node-hungry": [node("quick"), node("hungry"), MEMORY_GATE],
  command: [command("2"), command("3"), GATE],
  untimed: [command("2"), command("none"), GATE],
  sql: [sql("scan"), sql("wasteful"), "max_memory_ratio = 2, min_reference_ms = 0"],
};

const CONFIG = `jobs = 2
[case_defaults]
generation = { search = false, adversarial_examples = false }
performance = { repeats = 7 }
${Object.entries(CASES)
  .map(
    ([name, [reference, candidate, performance]]) => `
[[cases]]
name = "${name}"
fixture = "rows.csv"
reference = ${reference}
candidate = ${candidate}
performance = { ${performance} }`,
  )
  .join("\n")}`;

describe("the performance gate", () => {
  let run: Run & { report: any };
  const reportOf = (name: string) => run.report.cases.find((each: any) => each.name === name);

  beforeAll(async () => {
    const project = new Project({
      "parity.toml": CONFIG,
      "sides.py": PYTHON,
      "sides.mjs": JAVASCRIPT,
      "command.cjs": COMMAND,
      "scan.sql": "SELECT id FROM input ORDER BY id",
      "wasteful.sql": `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 50000)
        SELECT id FROM input WHERE id < (SELECT max(i) FROM n) ORDER BY id`,
      "rows.csv": "id,price\n1,2.5\n2,3.5\n3,2.5\n",
    });
    run = await project.check();
  }, 300_000);

  it("reports a slowdown that is not enforced, and passes", () => {
    const { status, performance } = reportOf("unasked");
    expect([status, performance.regressed, performance.memory]).toEqual(["passed", true, undefined]);
    expect(performance.time[0]).toMatchObject({ rows: 3, pairs: 7, verdict: "regressed" });
    expect(performance.time[0].candidate).toBeGreaterThanOrEqual(0.04);
    expect(run.stdout).toContain("past max_slowdown (1.25), which fail_on_regression would enforce.");
  });

  it("times nothing that is switched off or wrong", () => {
    expect(reportOf("disabled")).toMatchObject({ status: "passed", performance: null });
    expect(reportOf("wrong")).toMatchObject({ status: "failed", performance: null });
  });

  it.each(["slow", "node-slow"])("fails %s", (name) => {
    expect(reportOf(name)).toMatchObject({ status: "failed", failures: [], errors: [] });
    expect(reportOf(name).performance.time[0].verdict).toBe("regressed");
    expect(run.stdout).toContain(`${name}: performance regression`);
  });

  it.each(["hungry", "node-hungry"])("counts the 80 MB that %s frees before it returns, and no import", (name) => {
    const { status, performance } = reportOf(name);
    expect([status, performance.memory.verdict]).toEqual(["failed", "regressed"]);
    expect(performance.memory.reference).toBeLessThan(8e6);
    expect(performance.memory.candidate / 80e6).toBeCloseTo(1, 0.5);
  });

  it("passes equal code", () => {
    expect(reportOf("equal")).toMatchObject({ status: "passed", performance: { memory: { verdict: "within" } } });
  });

  it("sees a candidate turn quadratic, and goes no further", () => {
    const { time, growth, input } = reportOf("quadratic").performance;
    expect([input, ...time.map(({ rows }: any) => rows)]).toEqual(["grown", 400, 2000]);
    expect(growth.regressed).toBe(true);
  });

  it("takes a command's word for its time", () => {
    const { status, performance, notes } = reportOf("command");
    expect(performance.time[0]).toMatchObject({ reference: 2, candidate: 3, low: 1.5, high: 1.5 });
    expect([status, ...notes]).toEqual(["failed", expect.stringContaining("Memory was not measured")]);
    expect(reportOf("untimed").errors[0].message).toContain("reports no duration_seconds");
  });

  it("times a query", () => {
    expect(reportOf("sql").performance.time[0].verdict).toBe("regressed");
  });

  it("makes an error of a measurement that was asked for and cannot be made", () => {
    const message = (name: string) => [reportOf(name).status, reportOf(name).errors[0].message];
    expect(message("raises")).toEqual(["error", "Performance could not be measured. The candidate raised ValueError."]);
    expect(message("instant")).toEqual(["error", expect.stringContaining("too quick to reach min_reference_ms")]);
    expect(JSON.stringify(run.report)).not.toContain("secret");
    expect(run.code).toBe(2);
  });
});
