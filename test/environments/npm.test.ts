import { execFileSync } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { answers, commit, config, folderWith, prepared, repositoryWith, write } from "./support.js";

const npm = (cwd: string, ...args: string[]) =>
  execFileSync("npm", [...args, "--no-audit", "--no-fund", "--prefer-offline", "--ignore-scripts"], {
    cwd,
    stdio: "pipe",
  });

/** Release 2.0.0 of ms knows no weeks, and 2.1.3 does. */
const JOB = 'import ms from "ms";\nexport const run = (): string => String(ms("1w"));';
const [OLD, NEW] = ["undefined", "604800000"];
const FILES = { "parity.toml": config("", "./job.ts:run"), "job.ts": JOB, ".gitignore": "node_modules" };

const manifest = (version: string, more = {}) =>
  JSON.stringify({ name: "app", dependencies: { ms: version }, scripts: { prepare: "exit 1" }, ...more });

function locked(folder: string, files: Record<string, string>): string {
  npm(write(folder, files), "install", "--package-lock-only");
  return folder;
}

describe("--against", () => {
  it("compares a dependency bump lock against lock, outside the project", async () => {
    const folder = locked(repositoryWith(), { ...FILES, "package.json": manifest("2.0.0") });
    commit(folder, {});
    locked(folder, { "package.json": manifest("2.1.3") });
    expect(await answers(folder, { against: "main" })).toEqual([OLD, NEW]);
    expect(existsSync(join(folder, "node_modules"))).toBe(false);
    expect((await prepared(folder, { against: "main" })).steps).toEqual([]);
  });

  it("uses the packages that are installed only if they are the lock's", async () => {
    const folder = locked(repositoryWith(), { ...FILES, "package.json": manifest("2.0.0", { name: "own" }) });
    npm(folder, "ci");
    commit(folder, {});
    expect((await prepared(folder, { against: "main" })).steps.join()).not.toMatch(/npm/);
    expect(await answers(folder, { against: "main" })).toEqual([OLD, OLD]);
    locked(folder, { "package.json": manifest("2.1.3") });
    expect(await answers(folder, { against: "main" })).toEqual([OLD, NEW]);
  });

  it("gives each side its own copy of a workspace", async () => {
    const folder = locked(repositoryWith(), {
      ...FILES,
      "package.json": JSON.stringify({ workspaces: ["lib"] }),
      "job.ts": 'export { run } from "lib";',
      "lib/package.json": manifest("2.1.3", { name: "lib", version: "1.0.0", main: "main.js", scripts: {} }),
      "lib/main.js": 'exports.run = () => "old " + require("ms")("1w");',
    });
    npm(folder, "ci");
    commit(folder, {});
    write(folder, { "lib/main.js": 'exports.run = () => "new";' });
    expect(await answers(folder, { against: "main" })).toEqual([`old ${NEW}`, "new"]);
  });

  it("refuses a change of dependencies that no lock pins, or a lock that is out of date", async () => {
    const folder = repositoryWith({ ...FILES, "package.json": manifest("^2.0.0") });
    write(folder, { "package.json": manifest("^2.1.0") });
    await expect(prepared(folder, { against: "main" })).rejects.toThrow(/reference.*no package-lock.json at main/);
    commit(locked(folder, { "package.json": manifest("2.0.0") }), {});
    write(folder, { "package.json": manifest("2.1.3") });
    await expect(prepared(folder, { against: "main" })).rejects.toThrow(/candidate.*npm could not install/);
    rmSync(join(folder, "package-lock.json"));
    write(folder, { "package-lock.json": "<<<<<<< HEAD" });
    await expect(prepared(folder, { against: "main" })).rejects.toThrow(/package-lock.json is not valid JSON/);
  });
});

it("puts a lane's releases over the lock's", async () => {
  const lanes = '[[lanes]]\nname = "locked"\n[[lanes]]\nname = "next"\ncandidate_npm = ["ms@2.1.3"]';
  const files = { ...FILES, "parity.toml": config(lanes, "./job.ts:run"), "package.json": manifest("2.0.0") };
  expect(await answers(locked(folderWith(), files))).toEqual([OLD, OLD, OLD, NEW]);
});

it("compares two releases with no package.json at all", async () => {
  const sides = 'environments = { reference.npm = ["ms@2.0.0"], candidate.npm = ["ms@2.1.3"] }';
  expect(await answers(folderWith({ ...FILES, "parity.toml": config(sides, "./job.ts:run") }))).toEqual([OLD, NEW]);
});
