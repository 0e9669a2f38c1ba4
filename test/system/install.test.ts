import { execa, type Options } from "execa";
import { cpSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { BUNDLE, Project } from "../support/cli.js";
import { PYTHON, runPython, UV } from "../support/python.js";

// Installs both packages outside the checkout, in each way that the README gives, and runs the docs' examples with them.

const ROOT = join(import.meta.dirname, "../..");
const JEST = "jest@30.2.0";
const repository = new Project();
const gitUrl = `git+${pathToFileURL(repository.root).href}`;

async function run(project: Project, program: string, args: string[], { env, ...options }: Options = {}) {
  const variables = { CI: "false", NO_COLOR: "1", ...env };
  const { all, exitCode } = await execa(program, args, {
    cwd: project.root,
    env: variables,
    all: true,
    reject: false,
    ...options,
  });
  return { code: exitCode, output: String(all) };
}

async function succeed(...command: Parameters<typeof run>): Promise<string> {
  const { code, output } = await run(...command);
  expect(code, output).toBe(0);
  return output;
}

/** Every block of code on a page is a file, which its first line names. */
function examplesIn(page: string): Record<string, string> {
  const blocks = readFileSync(join(ROOT, "docs", page), "utf8").matchAll(/^```(?!sh)\w+\n([^]*?)^```/gm);
  return Object.fromEntries([...blocks].map(([, code]) => [/^(?:#|\/\/|--) (\S+\.\w+)\n/.exec(code!)![1], code]));
}

const HALVES = {
  "halves.py": "def old(n: int): return abs(n)\ndef new(n: int): return n\n",
  "halves.mjs": "export const old = (n) => Math.trunc(n / 2) + 0;\nexport const now = (n) => n >> 1;\n",
  "halves.toml": `case_defaults.generation.max_findings = 1
    [[cases]]
    name = "python"
    reference.target = "halves:old"
    candidate.target = "halves:new"
    [[cases]]
    name = "node"
    reference.target = "./halves.mjs:old"
    candidate.target = "./halves.mjs:now"
    arguments = [{ dtype = "int32" }]`,
};

async function expectRealCheck(project: Project, command: string): Promise<void> {
  const { code, output } = await run(project, command, ["check", "-c", "halves.toml"]);
  expect([code, output.match(/Arguments: n = -1$/gm)?.length], output).toEqual([1, 2]);
}

beforeAll(async () => {
  const files = await execa("git", ["ls-files", ":(glob)*", ":(glob).*"], { cwd: ROOT });
  for (const file of files.stdout.split("\n")) cpSync(join(ROOT, file), repository.path(file));
  cpSync(BUNDLE, repository.path("dist"), { recursive: true });
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];
  for (const args of [["init"], ["add", "--all"], [...author, "commit", "--message", "Release"]])
    await succeed(repository, "git", args);
});

describe("the npm package", { timeout: 400_000 }, () => {
  async function installed(files: Record<string, string>, ...specs: string[]): Promise<Project> {
    const project = new Project({ "package.json": '{ "private": true }', ...HALVES, ...files });
    await succeed(project, "npm", [
      "install",
      "--no-audit",
      "--no-fund",
      "--prefer-offline",
      "--ignore-scripts",
      ...specs,
    ]);
    await expectRealCheck(project, project.path("node_modules/.bin/parity"));
    return project;
  }

  test("from npm pack: its declarations compile, and the docs' examples pass in Vitest", async () => {
    const packs = new Project();
    await succeed(repository, "npm", ["pack", "--pack-destination", packs.root]);
    const misuse = `import { check, verify } from "parity";
      // @ts-expect-error There is no such order.
      void verify(String, String, { comparison: { row_order: "any" } });
      // @ts-expect-error A count is no text.
      void check().then(({ cases }): string => cases[0]!.examples_run);`;
    const examples = examplesIn("typescript.md");
    const project = await installed(
      { ...examples, "misuse.cts": misuse, "misuse.mts": misuse },
      packs.path(readdirSync(packs.root)[0]!),
    );
    expect(readdirSync(project.path("node_modules")).filter((name) => name[0] !== ".")).toEqual(["parity"]);
    const tsc = [
      join(ROOT, "node_modules/typescript/bin/tsc"),
      "--noEmit",
      "--strict",
      "--module",
      "nodenext",
      "--target",
      "es2022",
    ];
    await succeed(project, process.execPath, [...tsc, "misuse.cts", "misuse.mts"]);
    symlinkSync(join(ROOT, "node_modules/vitest"), project.path("node_modules/vitest"));
    await succeed(project, process.execPath, [
      ...tsc,
      "--skipLibCheck",
      ...Object.keys(examples).filter((name) => name.endsWith(".ts")),
    ]);
    expect(await succeed(project, process.execPath, ["node_modules/vitest/vitest.mjs", "run"])).toMatch(
      /Tests +4 passed/,
    );
  });

  test("from a git URL: the matcher explains a failure in Jest, in CI without values", async () => {
    const suite = `const { matchers, verify } = require("parity");
      expect.extend(matchers);
      const options = { fixture: [{ n: 987650 + 4, at: new Date(0) }], generation: { max_examples: 20, shrink: false } };
      const copy = (rows) => rows.map((row) => ({ ...row }));
      test("same", async () => expect(await verify((rows) => rows, copy, options)).toHaveParity());
      test("other", async () => expect(await verify(copy, (rows) => rows.slice(1), options)).toHaveParity());`;
    const project = await installed({ "rows.test.js": suite }, gitUrl, JEST);
    const { output } = await run(project, "node_modules/.bin/jest", ["--testTimeout=60000"], { env: { CI: "true" } });
    expect(output).toMatch(/missing from the candidate[^]*Tests: +1 failed, 1 passed/);
    expect(output).not.toContain("987654");
  });
});

describe("the Python package", { timeout: 400_000 }, () => {
  async function installed(files: Record<string, string>, spec: string): Promise<Project> {
    const project = new Project({ ...HALVES, ...files });
    await succeed(project, UV, ["venv", "--no-project", "--python", PYTHON, "environment"]);
    await succeed(project, UV, ["pip", "install", "--python", "environment", spec]);
    await expectRealCheck(project, project.path("environment/bin/parity"));
    return project;
  }

  test("from a wheel: the docs' examples pass, with the plugin found by itself", async () => {
    const wheels = new Project();
    await succeed(repository, UV, ["build", "--python", PYTHON, "--out-dir", wheels.root]);
    const examples = examplesIn("python.md");
    const project = await installed(
      examples,
      wheels.path(readdirSync(wheels.root).find((name) => name.endsWith(".whl"))!),
    );
    // The environment borrows pandas, Polars and pytest, and is neither active nor on PATH.
    const [version, borrowed] = runPython(
      "import site, sysconfig; print(sysconfig.get_python_version(), site.getsitepackages()[0], sep='\\n')",
    ).split("\n");
    project.write({ [`environment/lib/python${version}/site-packages/borrowed.pth`]: borrowed! });
    const env = {
      PATH: process.env
        .PATH!.split(delimiter)
        .filter((folder) => folder !== dirname(PYTHON))
        .join(delimiter),
    };
    const python = (...args: string[]) => succeed(project, project.path("environment/bin/python"), args, { env });
    expect(await python("run_checks.py")).toMatch(/^passed \d{4}$/);
    await python("run_diff.py");
    expect(await python("-m", "pytest", "--strict-markers", "test_orders.py")).toContain("3 passed");
  });

  test("from a git URL", async () => {
    const project = await installed({}, gitUrl);
    const program =
      "import halves, parity; print(parity.verify(halves.old, halves.new, generation={'max_findings': 1}).status)";
    expect(await succeed(project, project.path("environment/bin/python"), ["-c", program])).toBe("failed");
  });
});
