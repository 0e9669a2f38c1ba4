import { execa, execaSync } from "execa";
import { existsSync, readdirSync, readFileSync, symlinkSync, truncateSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { isIntact } from "../../src/evidence/sealed-folder.js";
import { CLI, Project } from "../support/cli.js";
import { CONFIG, pricing } from "../support/pricing.js";

const GIB = 2 ** 30;
/** Processor seconds, which a busy machine does not change, and the heap. Workers inherit both. */
const CAPS = { seconds: 30, heapMib: 384 };

/** `limits` are further flags for the shell's `ulimit`, and `flags` are Node's. */
async function capped(project: Project, args: string[], limits = "", flags: string[] = []) {
  const script = `ulimit -c 0 -t ${CAPS.seconds} ${limits} && exec "$@"`;
  const env = { CI: "true", NODE_OPTIONS: `--max-old-space-size=${CAPS.heapMib}` };
  const options = { cwd: project.root, env, reject: false, all: true, timeout: 100_000 } as const;
  const { exitCode, all } = await execa("bash", ["-c", script, "-", process.execPath, ...flags, CLI, ...args], options);
  return { code: exitCode, output: all };
}

function withHugeFile(name: string, start: string, files: Record<string, string> = {}): Project {
  const project = pricing({ ...files, [name]: start });
  truncateSync(project.path(name), 4 * GIB);
  return project;
}

function withPipe(): Project {
  const project = new Project();
  execaSync("mkfifo", [project.path("parity.toml")]);
  return project;
}

describe("past a limit, under a cap on memory and time", () => {
  const config = (text: string) => () => pricing({ "parity.toml": text });
  it.each<[string, () => Project, string[], RegExp]>([
    ["a huge config", () => withHugeFile("parity.toml", ""), ["check"], /over 8 MiB/],
    ["a config that is a pipe, and may never end", withPipe, ["check"], /not a file/],
    ["nested arrays in a config", config(`a = ${"[".repeat(1e6)}`), ["check"], /nested/],
    ["dotted keys in a config", config(`${"a.".repeat(1e5)}a = 1`), ["check"], /nested/],
    ["dotted keys in arguments", config(`static_kwargs.${"a.".repeat(1e5)}a = 1`), ["check"], /nested/],
    ["a schema of too many rows", config(`${CONFIG}schema.min_rows = 1000000000`), ["check"], /min_rows/],
    ["a huge CSV file", () => withHugeFile("in.csv", "a\n1\n"), ["inspect", "in.csv"], /over 500 MiB/],
    ["a huge Parquet file", () => withHugeFile("in.parquet", "PAR1"), ["inspect", "in.parquet"], /over 2000 MiB/],
    [
      "a nested JSON fixture",
      () => new Project({ "in.json": `[{"a":${"[".repeat(1e6)}` }),
      ["inspect", "in.json"],
      /nested|valid JSON/,
    ],
    ["a huge report", () => withHugeFile("r.json", ""), ["evidence", "verify", "r.json"], /over 256 MiB/],
  ])("%s is refused", async (_, project, args, message) => {
    expect(await capped(project(), args)).toEqual({ code: 2, output: expect.stringMatching(message) });
  });

  it("what a side returns or prints is refused or dropped", async () => {
    const names = ["long", "deep", "cyclic", "endless", "noisy"];
    const project = new Project({
      "job.py": `
import itertools, sys
def plain(rows): return 1
def long(rows): return "x" * 2**27
def deep(rows):
    value = []
    for _ in range(100_000): value = [value]
    return value
def cyclic(rows):
    value = {}
    value.update(a=value, b=value)
    return value
def endless(rows): return itertools.count()
def noisy(rows):
    for _ in range(400): sys.stdout.write("x" * 2**20), sys.stderr.write("x" * 2**20)
    return 1
`,
      "in.csv": "a\n1\n",
      "parity.toml": `[case_defaults]
        reference = { target = "job:plain", adapter = "arrow" }
        candidate.adapter = "arrow"
        generation = { search = false, adversarial_examples = false, stability_repeats = 1 }
        performance.enabled = false
        ${names.map((name) => `[[cases]]\nname = "${name}"\nfixture = "in.csv"\ncandidate.target = "job:${name}"`).join("\n")}`,
    });
    const { code, output } = await capped(project, ["check", "--json=report.json"]);
    expect([code, output.length < 5000]).toEqual([2, true]);
    expect(project.json("report.json").cases.map(({ status, errors }: any) => errors[0]?.message ?? status)).toEqual([
      expect.stringMatching(/more than 128 MiB/),
      expect.stringMatching(/nested/),
      "failed",
      expect.stringMatching(/cannot be compared/),
      "passed",
    ]);
    expect(output).not.toContain("RecursionError");
  });
});

describe("a run that is cut off", () => {
  /** Every folder that could be taken for evidence, drafts too. */
  const foldersOf = (project: Project): string[] =>
    existsSync(project.path(".parity/fees"))
      ? readdirSync(project.path(".parity/fees")).map((name) => project.path(".parity/fees", name))
      : [];

  it("by a full disk cannot tell, says why, and leaves no evidence and no old report", async () => {
    const survivor = 'process.on("SIGXFSZ", () => undefined);';
    const project = pricing({ "report.json": '{ "status": "passed" }', "survive.cjs": survivor });
    // With files held to 1 KiB, a write fails part of the way through, as on a full disk.
    const run = await capped(project, ["check", "--json=report.json"], "-f 1", ["-r", "./survive.cjs"]);
    expect(run).toEqual({ code: 2, output: expect.stringMatching(/evidence could not be saved.*EFBIG/) });
    expect([foldersOf(project), readdirSync(project.root).filter((name) => /^(report|\.draft)/.test(name))]).toEqual([
      [],
      [],
    ]);
  });

  it.runIf(existsSync("/dev/full"))("by a report that cannot be written does not pass", async () => {
    const project = pricing({
      "new.mjs": "export const run = (rows) => rows.map((r) => ({ id: r.id, fee: r.agreed ?? 5 }));",
    });
    symlinkSync("/dev/full", project.path("report.xml"));
    expect(await capped(project, ["check", "--junit=report.xml"])).toEqual({
      code: 2,
      output: expect.stringContaining("ENOSPC"),
    });
  });

  it("by a kill in the middle of any write leaves nothing that verifies, and the next run mends it", async () => {
    const killer = `
      const fs = require("node:fs"), write = fs.writeFileSync;
      fs.writeFileSync = (path, content, ...rest) => {
        if (!String(path).includes(".draft-") || !String(path).endsWith(process.env.KILL_AT)) return write(path, content, ...rest);
        write(path, content.subarray(0, content.length / 2));
        process.kill(process.pid, "SIGKILL");
      };
      require("node:module").syncBuiltinESMExports();`;
    const project = pricing({ "kill.cjs": killer });
    for (const KILL_AT of ["input.arrow", "manifest.json"]) {
      const options = { cwd: project.root, env: { KILL_AT }, reject: false };
      const run = await execa(process.execPath, ["-r", "./kill.cjs", CLI, "check"], options);
      expect(run.signal).toBe("SIGKILL");
    }
    expect(foldersOf(project).map((folder) => isIntact(folder, "evidence"))).toEqual([false, false]);
    const { report } = await project.check();
    expect(isIntact(project.path(report.cases[0].failures[0].artifact), "evidence")).toBe(true);
  });

  it.each(["SIGKILL", "SIGINT"] as const)("by %s leaves no worker behind", async (signal) => {
    const spins = `import fs from "node:fs"; export const run = () => { fs.writeFileSync("pid", "" + process.pid); for (;;); };`;
    const project = pricing({ "new.mjs": spins });
    const run = execa(process.execPath, [CLI, "check"], { cwd: project.root, reject: false });
    const pid = await vi
      .waitUntil(() => existsSync(project.path("pid")) && Number(readFileSync(project.path("pid"))), {
        timeout: 60_000,
      })
      .finally(() => run.kill(signal));
    expect((await run).failed).toBe(true);
    // Where no init reaps orphans, an ended one stays listed as a zombie.
    const state = async () => (await execa("ps", ["-o", "stat=", "-p", String(pid)], { reject: false })).stdout.trim();
    await expect.poll(state, { timeout: 20_000 }).toMatch(/^(Z.*)?$/);
  });
});
