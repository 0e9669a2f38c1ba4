import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { PAGE, pageWithTables } from "../../.ci/action-docs.js";
import { readEvent, searchOf } from "../../src/action/event.js";
import { Changes } from "../../src/action/github/changes.js";
import { inputsSchema } from "../../src/action/inputs.js";
import { loadProject } from "../../src/action/project.js";
import { Project } from "../support/cli.js";
import { scriptOrders } from "../support/github/orders.js";
import { Repository } from "../support/github/repository.js";
import { ACTION } from "../support/github/step.js";

test("action.yml, the code and the docs agree on the inputs", async () => {
  const { "github-token": token, ...inputs } = ACTION.inputs;
  const defaults = Object.entries<any>(inputs).map(([name, input]) => [name, input.default]);
  expect(Object.keys(ACTION.inputs)).toEqual(Object.keys(inputsSchema.shape));
  expect(inputsSchema.parse(Object.fromEntries(defaults))).toEqual(inputsSchema.parse({}));
  expect(readFileSync(PAGE, "utf8")).toBe(await pageWithTables());
});

test("init --workflow writes the documented workflow, keeps the config, and replaces nothing", async () => {
  const repository = new Repository(scriptOrders());
  expect((await repository.run(["init", "--workflow"])).code).toBe(0);
  expect(readFileSync(PAGE, "utf8")).toContain(`\`\`\`yaml\n${repository.read(".github/workflows/parity.yml")}\`\`\``);
  expect(repository.git("status", "--short")).toBe("?? .github/");
  expect((await repository.run(["init", "--workflow"])).stderr).toContain("Use --force");
});

test("our own nightly workflow names a case that exists", () => {
  const root = join(import.meta.dirname, "../..");
  const given = parse(readFileSync(join(root, ".github/workflows/nightly.yml"), "utf8")).jobs.search.steps[1].with;
  const inputs = inputsSchema.parse(
    Object.fromEntries(Object.entries(given).map(([name, value]) => [name, String(value)])),
  );
  const { suite } = loadProject({ ...inputs, "working-directory": join(root, inputs["working-directory"]) });
  expect(suite.cases.map(({ name }) => name)).toEqual(["corrected"]);
});

function eventOf(name: string, payload: object, variables = {}) {
  const folder = new Project({ event: JSON.stringify({ ...payload, repository: { default_branch: "main" } }) });
  const named = { GITHUB_EVENT_NAME: name, GITHUB_EVENT_PATH: folder.path("event"), GITHUB_REF: "refs/heads/main" };
  return readEvent({ ...named, ...variables });
}

const PULL = { pull_request: { number: 7, head: { sha: "h" }, base: { sha: "b" } } };

test.each([
  ["push", { before: "b" }, "b", true],
  ["push", { before: "0000" }, undefined, true],
  ["merge_group", { merge_group: { base_sha: "b" } }, "b", false],
  ["pull_request_target", PULL, "b", false],
  ["workflow_run", {}, undefined, false],
  ["schedule", {}, undefined, true],
])("%s %j has the base %s, and may save a baseline: %s", (name, payload, base, onDefaultBranch) => {
  expect(eventOf(name, payload)).toMatchObject({ base, onDefaultBranch });
});

test("each night has its own seed, which its jobs share, and a pull request has none", () => {
  const search = (name: string, id: string) =>
    searchOf(inputsSchema.parse({}), eventOf(name, {}, { GITHUB_RUN_ID: id }));
  expect(search("schedule", "1")).toEqual({ seed: search("schedule", "1").seed, timeBudgetSeconds: 600 });
  expect(search("schedule", "1").seed).not.toBe(search("schedule", "2").seed);
  expect(search("pull_request", "1")).toEqual({});
});

test("a line is followed back through a patch", () => {
  const patch = "@@ -1,4 +1,5 @@\n+new\n+new\n one\n-two\n three\n four";
  const changes = new Changes([{ filename: "b.py", previous_filename: "a.py", patch }]);
  expect([1, 3, 4, 9].map((line) => changes.before({ file: "b.py", line }))).toEqual(
    [1, 1, 3, 8].map((line) => ({ file: "a.py", line })),
  );
  expect([2, 3].map((line) => changes.adds({ file: "b.py", line }))).toEqual([true, false]);
});
