import { execa } from "execa";
import { chmodSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test, vi } from "vitest";
import { CLI, parity } from "../support/cli.js";
import { UV } from "../support/python.js";
import { commit, config, folderWith, git, RATES_JOB, repositoryWith, uv, write } from "./support.js";

async function check(cwd: string, args: string[] = [], env = {}) {
  const path = join(folderWith(), "report.json");
  const run = await parity(["check", "--json", path, ...args], { cwd, env });
  return { ...run, report: JSON.parse(readFileSync(path, "utf8")) };
}

const SAME_RATES =
  'lanes = [{ name = "one", reference_requirements = ["parity-test-rates==1.0"], candidate_requirements = ["parity-test-rates==1.0", "parity-test-tax"] }]';

test("pandas 2.2 against pandas 3 finds the new default of a categorical groupby", async () => {
  const folder = folderWith({
    "sales.py": `
import pandas as pd

def by_region(frame):
    region = pd.Categorical(frame["region"], categories=["north", "south"])
    return frame.assign(region=region).groupby("region")["units"].sum().reset_index()
`,
    "parity.toml": `
[environments.reference]
requirements = ["pandas==2.2.3"]
[environments.candidate]
requirements = ["pandas>=3,<4"]

[[cases]]
name = "by-region"
reference.target = "sales:by_region"
candidate.target = "sales:by_region"
generation.max_examples = 50
schema.min_rows = 1
schema.columns = [
  { name = "region", dtype = "string", nullable = false, categories = ["north", "south"] },
  { name = "units", dtype = "int64", nullable = false, minimum = 0, maximum = 9 },
]`,
  });
  const { code, output, report } = await check(folder);
  expect(code, output).toBe(1);
  const [{ failures, differing_packages, sides }] = report.cases;
  expect(failures[0]).toMatchObject({ input_rows: 1, mismatches: [{ kind: "row" }] });
  expect(differing_packages).toContainEqual({
    name: "pandas",
    reference: "2.2.3",
    candidate: expect.stringMatching(/^3\./),
  });
  expect(sides.reference.runtime).toMatchObject({
    version: expect.stringMatching(/^3\./),
    platform: expect.any(String),
  });
});

test("--against finds a planted change, replays it after HEAD has moved, and passes equal code", async () => {
  const fee = (test: string) => ({
    "fees.py": `def run(frame):\n    return [x ${test} 100 for x in frame["x"].to_pylist()]\n`,
  });
  const folder = repositoryWith(
    {
      "parity.toml": `[[cases]]\nname = "fees"\ncandidate = { target = "fees:run", adapter = "arrow" }\nperformance.enabled = false\nschema.columns = [{ name = "x", dtype = "int64", nullable = false }]`,
      ...fee(">"),
    },
    fee(">="),
  );
  const { code, output, report } = await check(folder, ["--against", "HEAD~1"]);
  expect(code, output).toBe(1);
  const [{ failures, sides }] = report.cases;
  expect(failures[0]).toMatchObject({ input_rows: 1, location: { file: "fees.py" } });
  expect([sides.reference.commit, sides.candidate.commit]).toEqual(
    git(folder, "rev-parse", "HEAD~1", "HEAD").split("\n"),
  );
  expect(JSON.stringify(report)).not.toContain(process.env.PARITY_CACHE_DIR);
  expect(git(folder, "status", "--porcelain")).toBe("");

  commit(folder, {});
  expect((await parity(["replay", failures[0].artifact], { cwd: folder })).code).toBe(1);
  // HEAD~1 is now another commit, whose answers must not be mixed with the witness's.
  const distill = ["contract", "distill", "first.json", "kept", "--against", "HEAD~1"];
  expect(await parity(distill, { cwd: write(folder, { "first.json": JSON.stringify(report) }) })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(`--against ${sides.reference.commit.slice(0, 12)}`),
  });
  expect((await check(folder, ["--against", "HEAD~1", "--max-examples", "20"])).code).toBe(0);
  expect((await parity(["replay", failures[0].artifact], { cwd: write(folder, fee(">")) })).code).toBe(0);
});

test("a commit that only bumps uv.lock fails, and the report names the package", async () => {
  const pyproject =
    '[project]\nname = "shop"\nversion = "1"\nrequires-python = ">=3.9"\ndependencies = ["parity-test-rates"]';
  const folder = write(repositoryWith(), { "parity.toml": config(), "job.py": RATES_JOB, "pyproject.toml": pyproject });
  for (const version of ["1.0", "2.0"]) {
    uv(folder, "lock", `--upgrade-package=parity-test-rates==${version}`);
    commit(folder, {});
  }
  const { code, output, report } = await check(folder, ["--against", "HEAD~1"]);
  expect(code, output).toBe(1);
  expect(report.cases[0].differing_packages).toEqual([
    { name: "parity-test-rates", reference: "1.0", candidate: "2.0" },
  ]);
});

test("two runs can share an empty cache", async () => {
  const folder = folderWith({ "parity.toml": config(SAME_RATES), "job.py": RATES_JOB });
  const env = { PARITY_CACHE_DIR: folderWith() };
  const runs = await Promise.all([check(folder, [], env), check(folder, ["--lane", "one"], env)]);
  expect(
    runs.map(({ code }) => code),
    runs[0].output,
  ).toEqual([0, 0]);
  expect(runs.map(({ stderr }) => stderr).join()).toContain("Lane one, candidate: Installing 3 packages");
  expect(readdirSync(join(env.PARITY_CACHE_DIR, "v1", "environments"))).toHaveLength(2);
});

test("a run that is killed during an install leaves nothing that the next one trusts", async () => {
  const folder = folderWith({ "parity.toml": config(SAME_RATES), "job.py": RATES_JOB });
  const tools = folderWith({
    uv: `#!/bin/sh\n[ "$2" = install ] && touch "${folder}/installing" && exec sleep 60\nexec "${UV}" "$@"\n`,
  });
  chmodSync(join(tools, "uv"), 0o755);
  const env = { PARITY_CACHE_DIR: folderWith() };
  const PATH = `${tools}${delimiter}${process.env.PATH}`;
  const doomed = execa(process.execPath, [CLI, "check"], {
    cwd: folder,
    env: { ...env, PATH },
    detached: true,
    reject: false,
  });
  try {
    await vi.waitUntil(() => existsSync(join(folder, "installing")), { timeout: 60_000 });
  } finally {
    process.kill(-doomed.pid!, "SIGKILL");
  }
  await doomed;
  expect((await check(folder, [], env)).code).toBe(0);
});
