import { execa } from "execa";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { config, folderWith, returning, WHEELS, write, writeWheels } from "../environments/support.js";
import { CLI, parity } from "../support/cli.js";

const RELEASED = 'import parity_test_rates\ndef total(frame):\n    return "1.0"\ndef dropped(): ...';
writeWheels(WHEELS, [["parity-test-shop", "1.0", ["parity-test-rates"], RELEASED]]);

const read = (folder: string, name: string) => readFileSync(join(folder, name), "utf8");

async function migration(cwd: string, ...args: string[]) {
  const { code, stdout, output } = await parity(["migration", ...args, "--json"], { cwd });
  const answer = JSON.parse(stdout || JSON.stringify({ output }));
  return {
    ...answer,
    code,
    next: answer.next_commands?.map(({ argv }: any) => argv.slice(1)),
    text: JSON.stringify(answer),
  };
}

describe("a migration of two lanes, from inventory to a finished gate", () => {
  const source = (result: string) => ({
    "parity_test_shop/__init__.py": `import parity_test_rates\ndef total(frame):\n    return ${result}\n`,
  });
  const folder = folderWith({
    "pyproject.toml": '[project]\nname = "parity-test-shop"\nversion = "2.0"\ndependencies = ["parity-test-rates"]',
    ...source("parity_test_rates.VERSION"),
    "old.txt": "parity-test-rates==1.0",
    "orders.csv": "x\n1\n",
  });
  const reports = join(folder, "migrations/.parity/workspace/reports");

  test("init drafts a unit for each public function of either side", async () => {
    expect(await migration(folder, "run")).toMatchObject({
      code: 2,
      status: "error",
      next: [["migration", "init", "--help"]],
    });
    const flags = ["--reference", "parity-test-shop==1.0", "--lane", "old=old.txt", "--lane", "new"];
    const first = [
      "--target=parity_test_shop:total",
      "--fixture=orders.csv",
      "--reference-adapter=arrow",
      "--candidate-adapter=arrow",
    ];
    expect(await migration(folder, "init", ...flags, ...first)).toMatchObject({
      code: 0,
      next: [["migration", "validate"]],
    });
    expect(read(folder, "migrations/migration.toml")).toMatch(
      /shop.dropped"\ncases = \[ ?\][^]*shop.total"\ncases = \[ ?"migration" ?\]/,
    );
    expect(await migration(folder, "init", ...flags)).toMatchObject({
      code: 2,
      text: expect.stringContaining("--force"),
    });
  });

  test("validate fails until every unit is accounted for", async () => {
    expect(await migration(folder, "validate")).toMatchObject({
      code: 1,
      text: expect.stringContaining("shop.dropped is uncovered"),
    });
    write(folder, {
      "migrations/migration.toml": read(folder, "migrations/migration.toml").replace(
        /cases = \[ ?\]/,
        'excluded_reason = "Gone."',
      ),
      "migrations/parity.toml": `${read(folder, "migrations/parity.toml")}\n[case_defaults]\ngeneration.max_examples = 5\nperformance.enabled = false`,
    });
    expect(await migration(folder, "validate")).toMatchObject({ code: 0, next: [["migration", "run"]] });
    expect(existsSync(join(folder, "migrations/parity.locks"))).toBe(false);
  });

  test("setup locks both sides of both lanes", async () => {
    expect(await migration(folder, "setup")).toMatchObject({ code: 0, next: [["migration", "run"]] });
    expect(readdirSync(join(folder, "migrations/parity.locks"))).toHaveLength(4);
  });

  test("run passes in one lane and fails in the other, and its next command replays the finding", async () => {
    const run = await migration(folder, "run");
    expect(run).toMatchObject({
      code: 1,
      lanes: [
        { name: "old", status: "passed" },
        { name: "new", status: "failed" },
      ],
    });
    expect(JSON.parse(read(reports, "new.json"))).toMatchObject({
      status: "failed",
      summary: { total: 2, failed: 1, excluded: 1 },
      parity: { cases: [{ lane: "new" }] },
    });
    expect((await parity(run.next[0], { cwd: folder })).code).toBe(1);
    write(folder, source('"1.0"'));
    expect(await migration(folder, "run")).toMatchObject({ code: 0, status: "passed", next: [] });
  });

  test("a lane's report makes a contract, which keeps the candidate's environment", async () => {
    const run = (...args: string[]) => parity(["contract", ...args], { cwd: folder });
    const distill = ["distill", join(reports, "new.json"), "kept"];
    expect(await run(...distill)).toMatchObject({ code: 2, stderr: expect.stringContaining("--workspace") });
    expect((await run(...distill, "-w", "migrations/parity.workspace.toml")).code).toBe(0);
    write(folder, source("parity_test_rates.VERSION"));
    expect((await run("verify", "kept")).code).toBe(1);
  });

  test("a run that is killed leaves no green report", async () => {
    write(folder, source(`(open("${folder}/called", "w"), __import__("time").sleep(20))`));
    expect(readdirSync(reports)).toHaveLength(2);
    const doomed = execa(process.execPath, [CLI, "migration", "run"], { cwd: folder, reject: false });
    await vi
      .waitUntil(() => existsSync(join(folder, "called")), { timeout: 60_000 })
      .finally(() => doomed.kill("SIGKILL"));
    await doomed;
    expect(readdirSync(reports)).toEqual([]);
  });

  test("advance takes only a newer release of the same package, and removes the reports alone", async () => {
    write(reports, { "gone.json": '{"manifest_sha256": ""}', "notes.json": "{}" });
    const before = read(folder, "migrations/parity.workspace.toml");
    for (const release of ["other==2", "parity-test-shop==1.0.0", "parity-test-shop>=2"])
      expect((await migration(folder, "advance", "--reference-package", release)).code).toBe(2);
    expect(await migration(folder, "advance", "--reference-package", "parity-test-shop==1.10")).toMatchObject({
      code: 0,
    });
    expect(read(folder, "migrations/parity.workspace.toml")).toBe(before.replace("==1.0", "==1.10"));
    expect(readdirSync(reports)).toEqual(["notes.json"]);
  });
});

test("a workspace with a mistake, or an open checklist, loses its old reports and does not run", async () => {
  const sources = 'reference_path = "."\ncandidate_path = "."\nreport_dir = "out"\n';
  const folder = folderWith({ "list.json": '{"items": [{"id": "fixture_domain", "status": "unresolved"}]}' });
  for (const [line, message] of [
    ["pyton = 3", "unknown key"],
    ['checklist = "list.json"', "is not resolved"],
  ]) {
    write(folder, { "parity.workspace.toml": sources + line, "out/default.json": '{"manifest_sha256": ""}' });
    expect(await migration(folder, "run")).toMatchObject({ code: 2, text: expect.stringContaining(message!) });
    expect(readdirSync(join(folder, "out"))).toEqual([]);
  }
});

describe("migration check", () => {
  const folder = folderWith({
    "parity.toml": `${config().replace("job:run", "old:run")}${config("", "missing:run").replace('"job"', '"unnamed"')}`,
    "old.py": returning("frame", "def forgotten(): ..."),
    "job.py": returning("frame"),
  });
  async function check(units: string) {
    write(folder, { "migration.toml": `units = [${units}]` });
    const run = await parity(["migration", "check", "--json", "status.json"], { cwd: folder });
    return { ...run, report: JSON.parse(read(folder, "status.json")) };
  }

  test("runs the named cases once, and lists the public functions that no unit names", async () => {
    const { code, stdout, report } = await check('{ id = "a", cases = ["job"] }, { id = "b", cases = ["job"] }');
    expect(code, stdout).toBe(0);
    expect(report).toMatchObject({
      unlisted_functions: ["old.forgotten"],
      next_commands: [],
      parity: { cases: [{ name: "job" }] },
    });
    expect(stdout).toContain("Public functions that no unit names: old.forgotten");
  });

  test("an error replaces the green report, and an all-excluded manifest fails", async () => {
    expect(await check('{ id = "a", cases = ["jbo"] }')).toMatchObject({ code: 2, report: { status: "error" } });
    expect(await check('{ id = "a", excluded_reason = "Later." }')).toMatchObject({
      code: 1,
      report: { status: "failed" },
    });
    expect((await parity(["migration", "check", "--case", "job"], { cwd: folder })).code).toBe(2);
  });
});
