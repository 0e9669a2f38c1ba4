import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { integers, plainCase } from "../mutation/support.js";
import { Project } from "../support/cli.js";
import { SCHEMA, script, SCRIPT_FAULTS, scriptCase, scriptOrders, SECRET } from "../support/github/orders.js";
import { Repository } from "../support/github/repository.js";
import { decodedBaseline } from "../support/github/stored.js";

const { vip, negative, large, forty } = SCRIPT_FAULTS;
const FILE = "kept/baseline.1-of-1.json";

const check = (project: Project, ...args: string[]) => project.check(["--baseline", "kept", ...args]);

const sorted = ({ cases, baseline }: any): string[] =>
  [
    ...cases[0].failures.map((failure: any) => `${failure.baseline} ${failure.mismatches[0].path}`),
    ...baseline.absent.map((entry: any) => `${entry.state} ${entry.mismatch.path}`),
  ].sort();

describe("after a run that saved two findings", () => {
  let repository: Repository;
  let saved: string;
  const withCandidate = (...lines: string[]) => repository.write({ "new.mjs": script(...lines), [FILE]: saved });

  beforeAll(async () => {
    repository = new Repository(scriptOrders(vip, large));
    const { code, report } = await check(repository, "--save-baseline", "--fail-on", "new");
    expect([code, sorted(report)]).toEqual([1, ["new $.fee", "new $.total"]]);
    expect(report.baseline.notes).toEqual(["There is no baseline, so every finding is new."]);
    saved = repository.read(FILE);
  });

  test("the baseline holds no value of the fixture", () => {
    expect(JSON.parse(saved).entries.map(({ witness }: any) => witness.kind)).toEqual(["cells", "cells"]);
    expect(decodedBaseline(saved)).not.toMatch(new RegExp(`${SECRET.slice(0, 6)}|900\\.5`));
  });

  test("a known finding fails by default, and a mended one is stale", async () => {
    const { code, report } = await check(withCandidate(large));
    expect([code, sorted(report)]).toEqual([1, ["known $.total", "stale $.fee"]]);
    expect(repository.read(FILE)).toBe(saved);
  });

  test("new-or-stale fails until the baseline is saved again", async () => {
    const first = await check(withCandidate(large), "--fail-on", "new-or-stale", "--save-baseline");
    const second = await check(repository, "--fail-on", "new-or-stale");
    expect([first.code, second.code, sorted(second.report)]).toEqual([1, 0, ["known $.total"]]);
  });

  test("a second fault in a known column is new, and known ones do not use up max_findings", async () => {
    const { code, report } = await check(withCandidate(vip, large, negative), "--fail-on=new", "--max-findings=2");
    expect([code, sorted(report)]).toEqual([1, ["known $.fee", "known $.total", "new $.total"]]);
  });

  test("a second fault is new even under the known one's signature", async () => {
    const { code, report } = await check(withCandidate(vip, large, forty), "--fail-on=new");
    expect([code, sorted(report)]).toEqual([1, ["known $.fee", "known $.total", "new $.total"]]);
    const { artifact } = report.cases[0].failures.find(({ baseline }: any) => baseline === "new");
    expect((await repository.run(["replay", artifact])).stdout).toContain("40.5");
  });

  test("a fault that takes the place of a known one is new", async () => {
    const { code, report } = await check(withCandidate(vip, forty), "--fail-on=new");
    expect([code, sorted(report)]).toEqual([1, ["known $.fee", "new $.total", "stale $.total"]]);
  });

  test("a finding that the baseline lacks is known if its commit shows it too, under the same config", async () => {
    const { entries, ...rest } = JSON.parse(saved);
    const lacking = JSON.stringify({ ...rest, entries: entries.slice(1) });
    withCandidate(vip, large, "// Reworded.").write({ [FILE]: lacking });
    const same = await check(repository, "--fail-on=new", "--max-findings=1");
    expect([same.code, sorted(same.report), same.report.cases[0].stopped_by]).toEqual([
      0,
      ["known $.fee", "known $.total"],
      undefined,
    ]);
    repository.write({
      "stricter.toml": `${scriptCase()}comparison.rtol = 0`,
      [FILE]: lacking.replace("parity.toml", "stricter.toml"),
    });
    expect((await check(repository, "--fail-on=new", "--config=stricter.toml")).code).toBe(1);
  });

  test("nothing is stale when its input was not run, and the entries are kept", async () => {
    withCandidate().write({ "new.mjs": 'throw new Error("broken");' });
    const { code, report } = await check(repository, "--fail-on=new", "--save-baseline");
    expect([code, sorted(report)]).toEqual([2, ["unchecked $.fee", "unchecked $.total"]]);
    expect(repository.json(FILE).entries).toEqual(JSON.parse(saved).entries);
  });

  test("a damaged baseline is reported and excuses nothing", async () => {
    const { code, report } = await check(withCandidate(large).write({ [FILE]: saved.slice(0, 99) }), "--fail-on=new");
    expect([code, sorted(report)]).toEqual([1, ["new $.total"]]);
    expect(report.baseline.notes[0]).toContain("was not used");
  });
});

test("a shallow clone fetches the baseline's commit, but only from its own history", async () => {
  const repository = new Repository(scriptOrders(large));
  await check(repository, "--save-baseline");
  const [saved, savedAt] = [repository.read(FILE), repository.head];
  repository.git("checkout", "--quiet", "--detach");
  const foreign = repository.commit({ "new.mjs": script(large, forty, "// From a fork.") });
  repository.git("update-ref", "refs/pull/1/head", foreign);
  repository.git("checkout", "--quiet", "main");
  repository.commit({ "new.mjs": script(large, forty) });
  const clone = new Project();
  execFileSync("git", ["clone", "--quiet", "--depth=1", `file://${repository.root}`, clone.root]);

  const fetched = await check(clone.write({ [FILE]: saved }), "--fail-on=new");
  expect([fetched.code, sorted(fetched.report)]).toEqual([1, ["known $.total", "new $.total"]]);
  const { code, report } = await check(clone.write({ [FILE]: saved.replace(savedAt, foreign) }), "--fail-on=new");
  expect([code, report.cases[0].notes]).toEqual([1, [expect.stringContaining("could not be fetched")]]);
});

test.each([
  ["a fixture", scriptCase()],
  ["a schema", scriptCase("orders", SCHEMA)],
])("with no git and %s, a finding is known only on the inputs that the baseline saw", async (_, config) => {
  const project = new Project({ ...scriptOrders(large), "parity.toml": config });
  await check(project, "--save-baseline");
  await check(project, "--save-baseline", "--seed=5");
  const reworded = await check(project.write({ "new.mjs": script("// Reworded.", large) }), "--fail-on=new");
  expect([reworded.code, sorted(reworded.report)]).toEqual([0, ["known $.total"]]);
  const { code, report } = await check(project.write({ "new.mjs": script(large, forty) }), "--fail-on=new");
  expect([code, sorted(report), report.cases[0].notes]).toEqual([
    1,
    ["new $.total"],
    [expect.stringContaining("saved outside a git repository")],
  ]);
});

test("a fault that came with a package is new, though the baseline's commit now shows it too", async () => {
  const repository = new Repository({
    "old.py": "def fee(n):\n    return n\n",
    "new.py": "import rates\n\ndef fee(n):\n    return rates.fee(n)\n",
    "parity.toml": plainCase("fee", integers(1, 99), "performance.enabled = false"),
  });
  const runWith = (version: string, wrongIf: string, flag: string) => {
    const { root } = new Project({
      "rates.py": `def fee(n):\n    return n + 1 if ${wrongIf} else n\n`,
      [`rates-${version}.dist-info/METADATA`]: "",
    });
    return repository.check(["--baseline=kept", flag], { env: { PYTHONPATH: root } });
  };
  await runWith("1.0", "n > 80", "--save-baseline");
  expect(sorted((await runWith("1.1", "80 < n", "--fail-on=new")).report)).toEqual(["known $"]);
  const { code, report } = await runWith("2.0", "n > 80 or n == 40", "--fail-on=new");
  expect([code, report.cases[0].notes.at(-1)]).toEqual([1, expect.stringContaining("installed packages have changed")]);
});

test("a witness outlives an edit of its fixture, and is stale once it is mended", async () => {
  const repository = new Repository(scriptOrders(vip));
  const edited = (row: string) => ({ "orders.csv": repository.read("orders.csv").replace("\n", `\n${row}\n`) });
  await check(repository, "--save-baseline");
  repository.commit(edited("di,3.5"));
  expect(sorted((await check(repository, "--save-baseline")).report)).toEqual(["known $.fee"]);
  expect(decodedBaseline(repository.read(FILE))).not.toContain(SECRET.slice(0, 6));
  repository.commit({ ...edited("ed,4.5"), "new.mjs": script() });
  expect(sorted((await check(repository)).report)).toEqual(["stale $.fee"]);
});

test("a witness that is the whole fixture is stale once it is mended", async () => {
  const config = scriptCase().replace("max_examples = 50", "search = false, shrink = false");
  const project = new Project({ ...scriptOrders(vip), "parity.toml": config });
  await check(project, "--save-baseline");
  expect(sorted((await check(project.write({ "new.mjs": script() }))).report)).toEqual(["stale $.fee"]);
});

test("a witness from another seed's search is run by a check that would not find it", async () => {
  const rare = "    if (rows.length > 6 && rows.every((each) => each.amount > 0)) row.total = -1;";
  const project = new Project({ ...scriptOrders(rare), "parity.toml": scriptCase("orders", SCHEMA) });
  expect((await check(project, "--seed=5", "--max-examples=3000", "--save-baseline")).code).toBe(1);
  const later = await check(project, "--max-examples=1", "--fail-on=new");
  expect([later.code, sorted(later.report)]).toEqual([0, ["known $.total"]]);
  rmSync(project.path("kept"), { recursive: true });
  expect(sorted((await check(project, "--max-examples=1")).report)).toEqual([]);
});

test("a private witness that the checkout lacks is stored as its search, and drawn again", async () => {
  const unspelled = "    if (amount > 11 * 11 && amount < 17 * 19) row.total = 1;";
  const project = new Project({ ...scriptOrders(unspelled), "orders.csv": "customer,amount\nada,12.5\nbo,9000.5\n" });
  await check(project, "--seed=5", "--max-examples=200", "--save-baseline");
  expect(project.json(FILE).entries.map(({ witness }: any) => witness)).toEqual([
    {
      kind: "search",
      seed: "5",
      examples: 200,
      stream: { seed: "5", number: 1, length: 200 },
      fingerprint: expect.any(String),
    },
  ]);
  expect(sorted((await check(project, "--max-examples=1")).report)).toEqual(["known $.total"]);
});

test("a difference from another reference is not known", async () => {
  const repository = new Repository(scriptOrders());
  repository.commit({ "new.mjs": script(large) });
  await check(repository, "--against=HEAD~1", "--save-baseline");
  repository.commit({ "new.mjs": script() });
  const { code, report } = await check(repository, "--against=HEAD~1", "--fail-on=new");
  expect([code, sorted(report)]).toEqual([1, ["new $.total"]]);
});

test("a known finding does not switch the timing gate off", async () => {
  const config = scriptCase().replace(
    "enabled = false",
    "fail_on_regression = true, min_reference_ms = 0, repeats = 5",
  );
  const project = new Project({ ...scriptOrders(large), "parity.toml": config });
  await check(project, "--max-examples=1", "--save-baseline");
  const pause = "    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 0.5);";
  const { code, report } = await check(
    project.write({ "new.mjs": script(large, pause) }),
    "--max-examples=1",
    "--fail-on=new",
  );
  expect([code, sorted(report), report.cases[0].performance?.regressed]).toEqual([1, ["known $.total"], true]);
});

test("a flag that needs a baseline says so", async () => {
  const { code, stderr } = await new Project(scriptOrders()).run(["check", "--fail-on=new"]);
  expect([code, stderr]).toEqual([2, "error: --fail-on needs --baseline."]);
});
