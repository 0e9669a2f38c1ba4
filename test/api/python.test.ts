import { execa } from "execa";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BUNDLE, Project } from "../support/cli.js";
import { PYTHON } from "../support/python.js";

test("the Python package passes its own tests", { timeout: 300_000 }, async () => {
  const project = new Project();
  cpSync(join(import.meta.dirname, "python"), project.root, { recursive: true });
  const { all, exitCode } = await execa(PYTHON, ["-m", "pytest", "-q", "-p", "pytester", "--durations=5"], {
    cwd: project.root,
    env: { PYTHONPATH: join(BUNDLE, "python"), CI: "false", PYTEST_DISABLE_PLUGIN_AUTOLOAD: "1" },
    all: true,
    reject: false,
  });
  expect(exitCode, all).toBe(0);
});
