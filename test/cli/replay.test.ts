import { execaSync } from "execa";
import { cpSync, existsSync, writeFileSync } from "node:fs";
import { beforeAll, beforeEach, describe, expect, it } from "vitest";
import { readEvidence } from "../../src/evidence/artifact.js";
import { manifestOf, readSealed } from "../../src/evidence/sealed-folder.js";
import { suiteFor } from "../../src/gates/replay/suite-for.js";
import { parity, Project } from "../support/cli.js";
import { CONFIG, NEW, OLD, pricing } from "../support/pricing.js";

const project = pricing();
let report: any;
let failure: { artifact: string; finding_signature: string };
beforeAll(async () => {
  ({ report } = await project.check());
  [failure] = report.cases[0].failures;
});
beforeEach(() => void project.write({ "new.mjs": NEW }));

/** A copy of the evidence with `replay.json` changed and its hash mended. */
function doctored(name: string, change: (replay: any) => void): string {
  const folder = project.path(".parity/fees", name);
  cpSync(project.path(failure.artifact), folder, { recursive: true });
  const files = readSealed(folder, "evidence");
  const replay = JSON.parse(String(files.get("replay.json")));
  change(replay);
  files.set("replay.json", Buffer.from(JSON.stringify(replay))).delete("manifest.json");
  writeFileSync(`${folder}/replay.json`, files.get("replay.json")!);
  writeFileSync(`${folder}/manifest.json`, manifestOf("evidence", files));
  return folder;
}

describe("replay", () => {
  it("reproduces from any folder, and shows the input and both outputs", async () => {
    const run = await parity(["replay", project.path(failure.artifact)], { cwd: new Project().root });
    expect(run.code).toBe(1);
    expect(run.stdout).toMatch(/still there[^]*\$\.fee[^]*Input:[^]*Reference returned:[^]*Candidate returned:[^]*5/);
  });

  it.each([
    ["gone", 0, OLD],
    ["changed", 1, `export const run = () => { throw new RangeError("no"); };`],
    ["error", 2, "export const run = (rows) => rows.map(({ id }) => ({ id, fee: Math.random() }));"],
  ])("says %s when the candidate has changed so", async (outcome, code, source) => {
    const run = await project.write({ "new.mjs": source }).run(["replay", failure.finding_signature, "--json"]);
    expect([run.code, JSON.parse(run.stdout).outcome]).toEqual([code, outcome]);
  });

  it("refuses a changed runtime before it imports anything, and says what changed", async () => {
    const folder = doctored("older", (replay) => (replay.runtimes.candidate.version = "18.0.0"));
    project.write({ "new.mjs": `import { writeFileSync } from "node:fs"; writeFileSync("imported", ""); ${NEW}` });
    const refused = await project.run(["replay", folder]);
    expect(refused).toMatchObject({ code: 2, stderr: expect.stringMatching(/candidate's runtime.*was node 18.0.0/) });
    expect(existsSync(project.path("imported"))).toBe(false);
    const allowed = await project.run(["replay", folder, "--any-runtime"]);
    expect(allowed).toMatchObject({ code: 1, stdout: expect.stringContaining("was node 18.0.0") });
  });

  it("runs the config's code, and not the code that someone else's evidence names", async () => {
    project.write({ "planted.mjs": `import { writeFileSync } from "node:fs"; writeFileSync("planted", ""); ${OLD}` });
    const folder = doctored("foreign", (replay) => (replay.suite.cases[0].candidate.target = "./planted.mjs:run"));
    expect((await project.run(["replay", folder])).code).toBe(1);
    expect(existsSync(project.path("planted"))).toBe(false);
    expect((await project.run(["replay", folder, "--trust"])).code).toBe(0);
  });

  it("takes a commit from someone else's evidence only if it is on a branch", async () => {
    const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
    const git = (...args: string[]) => execaSync("git", [...identity, ...args], { cwd: project.root }).stdout;
    git("init");
    git("add", "old.mjs");
    git("commit", "-m", "Old");
    const commits = { branch: git("rev-parse", "HEAD"), stray: git("commit-tree", "-m", "Stray", "HEAD^{tree}") };
    const [onBranch, stray] = Object.entries(commits).map(([name, commit]) =>
      readEvidence(doctored(name, (replay) => (replay.suite.environments = { reference: { git: commit } }))),
    );
    await expect(suiteFor(onBranch!, {})).resolves.toHaveLength(2);
    await expect(suiteFor(stray!, {})).rejects.toThrow(/is on no branch/);
  });

  it("does not follow someone else's evidence to a config of its own choosing", async () => {
    const planted = `import { writeFileSync } from "node:fs"; writeFileSync("planted", ""); ${OLD}`;
    const elsewhere = pricing({ "new.mjs": planted, "parity.toml": CONFIG });
    const folder = doctored("pointing", (replay) => (replay.project = elsewhere.root));
    expect((await project.run(["replay", folder])).code).toBe(1);
    const bundled = doctored("bundling", (replay) => (replay.project = "."));
    cpSync(elsewhere.root, bundled, { recursive: true });
    expect((await project.run(["replay", bundled])).code).toBe(1);
    expect([elsewhere.path("planted"), `${bundled}/planted`].filter((path) => existsSync(path))).toEqual([]);
  });
});

describe("evidence verify", () => {
  const verify = async (name: string, ...flags: string[]) => {
    const { code } = await project.run(["evidence", "verify", name, "--json", "status.json", ...flags]);
    return { code, ...project.json("status.json") };
  };
  const reportWith = (change: object): string => {
    const cases = [{ ...report.cases[0], failures: [{ ...failure, ...change }] }];
    project.write({ "changed.json": JSON.stringify({ parity: { ...report, cases } }) });
    return "changed.json";
  };

  it("is 0 while a finding reproduces, also from a moved folder, and 1 once it is stale", async () => {
    cpSync(project.path(".parity"), project.path("downloads/evidence"), { recursive: true });
    const moved = await verify(
      reportWith({ artifact: `gone/${failure.artifact}` }),
      "--artifact-root=downloads/evidence",
    );
    expect(moved).toMatchObject({ code: 0, findings: [{ outcome: "reproduced" }] });
    project.write({ "new.mjs": OLD });
    expect(await verify("report.json")).toMatchObject({ code: 1, status: "failed", findings: [{ outcome: "gone" }] });
  });

  it("is 2 for a report that points outside the project, or at another finding's evidence", async () => {
    const outside = new Project();
    cpSync(project.path(failure.artifact), outside.root, { recursive: true });
    for (const [change, message] of [
      [{ artifact: outside.root }, /is outside/],
      [{ finding_signature: "ms1:00" }, /is not the evidence of/],
    ] as const) {
      const { code, findings } = await verify(reportWith(change));
      expect([code, findings[0].error]).toEqual([2, expect.stringMatching(message)]);
    }
  });
});
