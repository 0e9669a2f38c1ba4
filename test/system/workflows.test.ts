import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { writeWheels } from "../environments/support.js";
import { Project } from "../support/cli.js";
import { job, orders, script, SCRIPT_FAULTS, scriptCase, scriptOrders, SECRET } from "../support/github/orders.js";
import { Repository } from "../support/github/repository.js";
import { emptyState } from "../support/github/stand-in.js";
import { baselinesIn, everythingIn } from "../support/github/stored.js";
import { act, toolAt, WORKFLOWS } from "./support/act.js";

const { vip, large, negative } = SCRIPT_FAULTS;
const PULL_REQUEST = WORKFLOWS.Parity!;
const ONLY_NEW = PULL_REQUEST.replace("fail-on: any", "fail-on: new");

const counts = ({ outputs }: any) => ["new", "known", "stale"].map((kind) => Number(outputs[`${kind}-findings`]));

function expectNoLeak(state: any, ...runs: { log: string; summary: string }[]): void {
  const published = [everythingIn(state), ...runs.flatMap(({ log, summary }) => [log, summary])].join("\n");
  expect(published).not.toContain(SECRET.slice(0, 6));
  expect(state.violations).toEqual([]);
}

test("the documented workflows pass actionlint", async () => {
  const files = Object.fromEntries(Object.values(WORKFLOWS).map((text, index) => [`${index}.yml`, text]));
  const { stdout, exitCode } = await execa(toolAt("actionlint"), Object.keys(files), {
    cwd: new Project(files).root,
    reject: false,
  });
  expect([Object.keys(files).length, exitCode, stdout]).toEqual([4, 0, ""]);
});

test("a push to main, then a pull request with one new, one known and one stale finding", async () => {
  const [repository, state]: [Repository, any] = [new Repository(orders("vip", "large")), emptyState()];
  const push = await act(repository, state, repository.push(), PULL_REQUEST);
  expect([push.passed, counts(push), baselinesIn(state).length], push.log).toEqual([false, [2, 0, 0], 1]);

  const trigger = repository.pullRequest({ "new.py": job("vip", "negative") });
  const pull = await act(repository, state, trigger, ONLY_NEW);
  expect([pull.passed, counts(pull), baselinesIn(state).length], pull.log).toEqual([false, [1, 1, 1], 1]);
  expect(state.checkRuns[1]).toMatchObject({
    head_sha: trigger.head,
    conclusion: "failure",
    batches: [
      [
        { annotation_level: "failure", path: "new.py", start_line: 8 },
        { annotation_level: "notice", path: "new.py", start_line: 4 },
      ],
    ],
  });
  expectNoLeak(state, push, pull);
});

describe("after a night's search", () => {
  let repository: Repository;
  const state: any = emptyState();

  test("a fork's pull request knows what it found, and annotates without a check run", async () => {
    repository = new Repository(scriptOrders(vip));
    const nightly = WORKFLOWS["Parity nightly"]!.replace("time-budget: 900", "time-budget: 1");
    const night = await act(repository, state, repository.schedule(), nightly);
    expect([night.outputs.seed, counts(night)], night.log).toEqual([expect.stringMatching(/^\d+$/), [1, 0, 0]]);
    expect(night.summary).toContain("The search used its time budget.");

    const trigger = repository.pullRequest({ "new.mjs": script(vip, large) });
    const fork = await act(repository, state, trigger, ONLY_NEW, { fork: true });
    expect([fork.outputs["exit-code"], counts(fork), state.checkRuns.length], fork.log).toEqual(["1", [1, 1, 0], 1]);
    expect(fork.errors.at(-1).kvPairs).toMatchObject({ file: "new.mjs", line: "6" });
    expectNoLeak(state, night, fork);
  });

  test("a cache outage is reported, and does not excuse the known finding", async () => {
    const trigger = repository.pullRequest({ "notes.txt": "No change to the code." });
    const run = await act(repository, { ...state, cacheIsDown: true }, trigger, ONLY_NEW);
    expect([run.passed, counts(run)], run.log).toEqual([false, [1, 0, 0]]);
    expect(run.summary).toContain("There is no baseline");
  });
});

test("120 findings go up in batches of 50, and the check's summary is cut to fit", async () => {
  const columns = Array.from({ length: 120 }, (_, index) => `column_${index}_${"é".repeat(90)}`);
  const returning = (value: number) => script(...columns.map((name) => `    row["${name}"] = ${value};`));
  const config = scriptCase().replace(
    "max_examples = 50",
    "search = false, adversarial_examples = false, max_findings = 200",
  );
  const repository = new Repository({
    ...scriptOrders(),
    "parity.toml": config,
    "old.mjs": returning(1),
    "new.mjs": "",
  });
  const state: any = emptyState();
  const run = await act(repository, state, repository.pullRequest({ "new.mjs": returning(2) }), PULL_REQUEST);
  const [{ batches, output }] = state.checkRuns;
  expect([counts(run), batches.map(({ length }: any) => length)], run.log).toEqual([
    [120, 0, 0],
    [50, 50, 20],
  ]);
  expect(new Set(batches.flat().map(({ start_line }: any) => start_line)).size).toBe(120);
  expect(output.summary).toContain("The rest is cut to fit.");
  expectNoLeak(state, run);
});

test("a dependency bump is compared with its base", async () => {
  const wheels = new Project().root;
  writeWheels(wheels, [
    ["parity-test-rates", "1.0"],
    ["parity-test-rates", "2.0"],
    // Every environment gets a pyarrow, and there is no index here. A function on plain arguments never imports it.
    ["pyarrow", "1.0"],
  ]);
  const pinned = (version: string) => `--no-index\n--find-links ${wheels}\nparity-test-rates==${version}\n`;
  const repository = new Repository({
    "requirements.txt": pinned("1.0"),
    "job.py": "from parity_test_rates import VERSION\n\n\ndef run(amount: int):\n    return amount * float(VERSION)\n",
    "parity.toml": '[[cases]]\nname = "job"\ncandidate.target = "job:run"\narguments = [{ dtype = "int8" }]\n',
  });
  const state: any = emptyState();
  const trigger = repository.pullRequest({ "requirements.txt": pinned("2.0") });
  const run = await act(repository, state, trigger, WORKFLOWS["Dependency bump"]!);
  expect([run.outputs["exit-code"], counts(run)], run.log).toEqual(["1", [1, 0, 0]]);
  expect(run.summary).toContain("rates 1.0 → 2.0");
  expect(state.caches.map(({ key }: any) => key)).toEqual([expect.stringMatching(/^parity-uv-v1-/)]);
});

describe("a matrix", () => {
  const MATRIX = WORKFLOWS["Parity matrix"]!;
  const state: any = emptyState();
  let repository: Repository;

  test("saves a part of the baseline from each shard, and gives one verdict", async () => {
    repository = new Repository({
      ...scriptOrders(vip, negative),
      "parity.toml": `${scriptCase()}\n[[lanes]]\nname = "stock"\n`,
    });
    const push = await act(repository, state, repository.push(), MATRIX);
    expect([push.passed, baselinesIn(state).length], push.log).toEqual([false, 2]);

    const pull = await act(repository, state, repository.pullRequest({ "new.mjs": script(vip) }), MATRIX);
    expect([pull.passed, counts(pull)], pull.log).toEqual([true, [0, 1, 1]]);
    expect(state.checkRuns.map(({ conclusion }: any) => conclusion)).toEqual(["failure", "success"]);
    expect(state.comments).toMatchObject([{ body: expect.stringContaining("0 new, 1 known, 1 stale") }]);
    expectNoLeak(state, push, pull);
  });

  test("with a lost shard cannot tell", async () => {
    const trigger = repository.pullRequest({ "new.mjs": script() });
    const run = await act(repository, { ...state, lostArtifacts: ["2-of-2"] }, trigger, MATRIX);
    expect([run.passed, run.outputs["exit-code"]], run.log).toEqual([false, "2"]);
    expect(run.summary).toContain("There is no report from shard 2/2 of lane stock.");
  });
});
