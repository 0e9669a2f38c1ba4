import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { afterAll } from "vitest";
import type { SideName } from "../../src/config/side.js";
import { loadSuite, type Suite } from "../../src/config/suite.js";
import { prepareLanes, type EnvironmentOptions, type Lane } from "../../src/environments/lanes.js";
import { contextFor } from "../../src/targets/context.js";
import { openTarget } from "../../src/targets/open.js";
import { runPython, UV } from "../support/python.js";

export type Files = Record<string, string | Buffer>;

const TOP = realpathSync(mkdtempSync(join(tmpdir(), "parity-environments-")));
afterAll(() => rmSync(TOP, { recursive: true, force: true }));

export const WHEELS = join(TOP, "wheels");

Object.assign(process.env, {
  PARITY_CACHE_DIR: join(TOP, "cache"),
  PATH: `${process.env.PATH}${delimiter}${dirname(UV)}`,
  UV_FIND_LINKS: WHEELS,
  GIT_CONFIG_GLOBAL: "/dev/null",
  GITHUB_BASE_REF: "",
});

/** Writes a real wheel for each `[name, version, requires]`. Its one module says which release it is. */
export function writeWheels(folder: string, releases: [string, string, string[]?, string?][]): void {
  mkdirSync(folder, { recursive: true });
  runPython(
    `
import json, zipfile
for name, version, requires, code in ((*release, None, None)[:4] for release in json.loads(${JSON.stringify(JSON.stringify(releases))})):
    module = name.replace("-", "_")
    info = f"{module}-{version}.dist-info"
    needs = "".join(f"Requires-Dist: {line}\\n" for line in requires or [])
    files = {
        f"{module}/__init__.py": f"VERSION = {version!r}\\n{code or ''}",
        f"{info}/METADATA": f"Metadata-Version: 2.1\\nName: {name}\\nVersion: {version}\\n{needs}",
        f"{info}/WHEEL": "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n",
    }
    files[f"{info}/RECORD"] = "".join(f"{path},,\\n" for path in [*files, f"{info}/RECORD"])
    with zipfile.ZipFile(f"{module}-{version}-py3-none-any.whl", "w") as wheel:
        for path, text in files.items():
            wheel.writestr(zipfile.ZipInfo(path), text)
`,
    folder,
  );
}

writeWheels(WHEELS, [
  ["parity-test-rates", "1.0"],
  ["parity-test-rates", "2.0"],
  ["parity-test-tax", "1.0", ["parity-test-rates"]],
  ["parity-test-tax", "2.0", ["parity-test-rates"]],
]);

export function write(folder: string, files: Files): string {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export const folderWith = (files: Files = {}): string => write(mkdtempSync(join(TOP, "project-")), files);

export const git = (folder: string, ...args: string[]): string =>
  execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.com", ...args], {
    cwd: folder,
    encoding: "utf8",
    stdio: "pipe",
  }).trim();

export function commit(folder: string, files: Files): string {
  git(write(folder, files), "add", "--all");
  git(folder, "commit", "--quiet", "--allow-empty", "--message=Change");
  return git(folder, "rev-parse", "HEAD");
}

export function repositoryWith(...commits: Files[]): string {
  const folder = folderWith();
  git(folder, "init", "--quiet", "--initial-branch=main");
  for (const files of commits) commit(folder, files);
  return folder;
}

export const uv = (folder: string, ...args: string[]): string =>
  execFileSync(UV, args, { cwd: folder, encoding: "utf8", stdio: "pipe" });

/** A config with one case, whose sides both call `target`. `top` goes before it. */
export const config = (top = "", target = "job:run", side = ""): string => `${top}
[[cases]]
name = "job"
reference = { target = "${target}", adapter = "arrow"${side} }
candidate = { target = "${target}", adapter = "arrow"${side} }
schema.columns = [{ name = "x", dtype = "int64" }]
generation.max_examples = 5
performance.enabled = false
`;

export const returning = (expression: string, imports = ""): string =>
  `${imports}\ndef run(frame):\n    return ${expression}\n`;

export const RATES_JOB = returning("parity_test_rates.VERSION", "import parity_test_rates");

export const suiteIn = (folder: string): Suite => loadSuite(join(folder, "parity.toml"));

/** The lanes, and the slow steps that it took to prepare them. */
export async function prepared(suite: string | Suite, options: EnvironmentOptions = {}) {
  const steps: string[] = [];
  const loaded = typeof suite === "string" ? suiteIn(suite) : suite;
  const lanes = await prepareLanes(loaded, { ...options, onSetup: (step) => steps.push(step) });
  return { lanes, steps };
}

export const placementIn = (lane: Lane, side: SideName) => lane.place(lane.pinned.cases[0]!, side);

/** What the side's target returns in a real worker. */
export async function answerOf(lane: Lane, side: SideName): Promise<unknown> {
  const target = await openTarget(contextFor(lane.pinned, lane.pinned.cases[0]!, side, placementIn(lane, side)));
  try {
    const [observation] = await target.observe([{ values: [null], origin: "generated" } as any]);
    return (observation as any).value ?? observation;
  } finally {
    await target.close();
  }
}

/** What the reference and the candidate return, lane after lane. */
export async function answers(suite: string | Suite, options?: EnvironmentOptions): Promise<unknown[]> {
  const { lanes } = await prepared(suite, options);
  return Promise.all(lanes.flatMap((lane) => [answerOf(lane, "reference"), answerOf(lane, "candidate")]));
}
