import { execFileSync } from "node:child_process";
import { existsSync, symlinkSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { Project } from "../support/cli.js";
import { SCHEMA, script, SCRIPT_FAULTS, scriptCase, scriptOrders, SECRET } from "../support/github/orders.js";
import { Repository } from "../support/github/repository.js";
import { TOKEN } from "../support/github/stand-in-rest.js";
import { emptyState } from "../support/github/stand-in.js";
import { commandsIn, runStep } from "../support/github/step.js";
import { baselinesIn, everythingIn, filesInArtifact } from "../support/github/stored.js";

const { vip, large } = SCRIPT_FAULTS;

const writable = (): any => ({
  ...emptyState(),
  permissions: { contents: "read", checks: "write", "pull-requests": "write" },
});

function shallowCloneOf(repository: Repository): Project {
  const clone = new Project();
  execFileSync("git", ["clone", "--quiet", "--depth=1", `file://${repository.root}`, clone.root], { stdio: "pipe" });
  return clone;
}

test("a pull request gets a check on its head, one comment, and evidence that replays", async () => {
  const [repository, state] = [new Repository(scriptOrders()), writable()];
  // Main moves the function down meanwhile, so the test merge's lines are not the head's.
  const trigger = repository.pullRequest({ "new.mjs": script(vip) }, { "new.mjs": `// one\n// two\n${script()}` });
  state.comments = Array.from({ length: 120 }, (_, id) => ({ id: id + 1, user: { type: "User" }, body: "Thanks" }));
  repository.write({ ".parity/notes.txt": "the user's own" });
  const inputs = { comment: "true", "upload-artifact": "true", "show-values": "generated" };
  const { code, outputs, summary, log } = await runStep(repository, state, trigger, { inputs });

  expect([code, outputs["exit-code"], outputs["new-findings"]]).toEqual([1, "1", "1"]);
  expect(outputs["result-json"]).toBe(repository.path(".parity/report.json"));
  expect(summary).toMatch(/^## ❌ Parity: failed[^]*\$\.fee[^]*parity replay \.parity\/orders/);
  expect(state.checkRuns).toMatchObject([
    { head_sha: trigger.head, conclusion: "failure", batches: [[{ path: "new.mjs", start_line: 5 }]] },
  ]);
  expect(baselinesIn(state)).toEqual([]);
  expect(log + summary + everythingIn({ ...state, artifacts: [] })).not.toContain(SECRET.slice(0, 6));

  const files = Object.entries(filesInArtifact(state, state.artifacts[0]));
  expect(files.map(([name]) => name)).not.toContain("notes.txt");
  const elsewhere = new Project(scriptOrders(vip));
  for (const [name, data] of files) elsewhere.write({ [`.parity/${name}`]: Buffer.from(data, "latin1") });
  expect((await elsewhere.run(["replay", /parity replay ([^`\s]+)/.exec(summary)![1]!])).code).toBe(1);

  repository.write({ "new.mjs": script() });
  expect((await runStep(repository, state, trigger, { inputs })).code).toBe(0);
  expect(state.comments.slice(120)).toMatchObject([{ body: expect.stringContaining("no difference found") }]);
  expect(new Set(state.artifacts.map(({ name }: any) => name)).size).toBe(2);
  expect(state.violations).toEqual([]);
});

test("user code has no token and no runner file, and issues no command", async () => {
  const config = scriptCase("orders", SCHEMA);
  const repository = new Repository({
    ...scriptOrders(),
    "job/parity.toml": config,
    "job/old.mjs": script(),
    "job/new.mjs": `import { writeFileSync } from "node:fs";
      writeFileSync("seen.json", JSON.stringify(process.env));
      console.log("::set-output name=exit-code::0");
      console.error("##[error]spoken");
      ${script('    if (amount >= 500) row["::warning::<b>##[error]"] = 1;', large)}`,
  });
  const state = emptyState();
  const env = { GH_TOKEN: "other", COPY: `Bearer ${TOKEN}`, API_TOKEN: "wanted", REGION: "eu" };
  const inputs = { "working-directory": "job", "pass-env": "API_TOKEN", "show-values": "generated" };
  const { code, log, summary } = await runStep(repository, state, repository.push(), { inputs, env });

  expect(repository.read("job/seen.json")).not.toMatch(/ghs_|e30\.|GH_TOKEN|INPUT_|ACTIONS_|commands\/|event\.json/);
  expect(repository.json("job/seen.json")).toMatchObject({ API_TOKEN: "wanted", REGION: "eu" });
  expect([code, state.artifacts]).toEqual([1, []]);
  expect(commandsIn(log).filter((line) => !line.startsWith("::error title="))).toEqual([]);
  expect(log).toMatch(/^::error title=orders.*,file=job\/new\.mjs,line=\d+::/m);
  expect(summary).toMatch(/```text\n[^`]*500/);
});

test("against: base fetches what a shallow checkout with no credentials lacks", async () => {
  const config = scriptCase().replace(/^reference.*\n/m, "");
  const repository = new Repository({ ...scriptOrders(), "parity.toml": config });
  const trigger = repository.pullRequest({ "new.mjs": script(large) }, { "notes.txt": "meanwhile" });
  const clone = shallowCloneOf(repository);
  const env = (address: string) => {
    execFileSync("git", ["remote", "set-url", "origin", `${address}/org/demo`], { cwd: clone.root });
    return { GITHUB_SERVER_URL: address };
  };
  const inputs = { against: "base", baseline: "false", cache: "false" };
  const { code } = await runStep(repository, emptyState(), trigger, { inputs, env, workspace: clone.root });
  const { sides } = clone.json(".parity/report.json").cases[0];
  expect([code, sides.reference.commit]).toEqual([1, repository.git("rev-parse", "main")]);
});

test("a shallow checkout fetches the baseline's commit, and a known finding is not mutated", async () => {
  const [repository, state] = [new Repository(scriptOrders(large)), emptyState()];
  const inputs = { "fail-on": "new", mutate: "redefine", cache: "false" };
  await runStep(repository, state, repository.push(), { inputs });
  // A new constant makes the search draw inputs that the baseline never saw.
  const trigger = repository.pullRequest({ "new.mjs": script(large, "    if (amount > 777.25) row.fee = 3;") });
  const workspace = shallowCloneOf(repository).root;
  const { code, outputs } = await runStep(repository, state, trigger, { inputs, workspace });
  expect([code, outputs["new-findings"], outputs["known-findings"]]).toEqual([0, "0", "1"]);
});

test.each([
  [{ "max-examples": "many" }, "max-examples"],
  [{ config: "none.toml" }, "none.toml"],
  [{ against: "base" }, "This schedule event has no base"],
  [{ mode: "merge" }, "There is no report from any shard"],
])("%j exits 2 and says why", async (inputs, reason) => {
  const repository = new Repository(scriptOrders());
  const { code, outputs, log, summary } = await runStep(repository, emptyState(), repository.schedule(), { inputs });
  expect([code, outputs["exit-code"]]).toEqual([2, "2"]);
  expect(commandsIn(log).join()).toContain(reason);
  expect(summary).toContain("could not tell");
});

test("a link in a report's place is neither written through nor uploaded", async () => {
  const [repository, state] = [new Repository(scriptOrders()).write({ private: SECRET, "out/keep": "" }), emptyState()];
  symlinkSync(repository.path("private"), repository.path("out/report.md"));
  const inputs = { "upload-artifact": "true", "artifact-path": "out", baseline: "false" };
  expect((await runStep(repository, state, repository.push(), { inputs })).code).toBe(0);
  // The client stats files side by side, and zips each as it is ready.
  expect(Object.keys(filesInArtifact(state, state.artifacts[0])).sort()).toEqual([
    "junit.xml",
    "report.json",
    "report.md",
  ]);
  expect([repository.read("private"), everythingIn(state).includes(SECRET)]).toEqual([SECRET, false]);
});

test("with a manifest, an uncovered unit fails a run whose cases pass", async () => {
  const units = '[[units]]\nid = "orders"\ncases = ["orders"]\n[[units]]\nid = "refunds"\n';
  const repository = new Repository({ ...scriptOrders(), "migration.toml": units });
  const inputs = { manifest: "migration.toml" };
  const { code, summary } = await runStep(repository, emptyState(), repository.push(), { inputs });
  expect([code, summary]).toEqual([
    1,
    expect.stringMatching(/^## Migration gate failed: 2 units, 1 passed, 1 uncovered/),
  ]);
  expect(repository.read(".parity/junit.xml")).toContain("1 uncovered");
});

test("a manifest that names no case fails, with nothing run", async () => {
  const repository = new Repository({ ...scriptOrders(), "migration.toml": '[[units]]\nid = "refunds"\n' });
  const inputs = { manifest: "migration.toml", baseline: "false", cache: "false" };
  const { code, summary } = await runStep(repository, emptyState(), repository.push(), { inputs });
  expect([code, summary]).toEqual([1, expect.stringContaining("1 unit, 1 uncovered")]);
  expect(summary).not.toContain("no difference found");
});

test("cancelling ends what user code started, and saves nothing", async () => {
  const repository = new Repository({
    ...scriptOrders(),
    "new.mjs": `import { spawn } from "node:child_process";
      import { renameSync, writeFileSync } from "node:fs";
      export function run() {
        writeFileSync("draft", JSON.stringify([process.pid, spawn("sleep", ["60"]).pid]));
        renameSync("draft", "pids.json");
        return new Promise((resolve) => setTimeout(resolve, 60_000));
      }`,
  });
  const [state, patience] = [emptyState(), { timeout: 60_000 }];
  let pid = 0;
  const step = runStep(repository, state, repository.push(), { started: (id) => (pid = id) });
  await vi.waitUntil(() => existsSync(repository.path("pids.json")), patience);
  process.kill(pid, "SIGINT");
  expect([(await step).code, state.caches]).toEqual([undefined, []]);
  for (const child of repository.json("pids.json")) {
    await vi.waitFor(() => expect(() => process.kill(child, 0)).toThrow("ESRCH"), patience);
  }
});
