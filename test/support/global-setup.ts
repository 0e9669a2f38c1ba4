import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import type { TestProject } from "vitest/node";
import { bundle } from "./bundle.js";
import { PYTHON } from "./python.js";

declare module "vitest" {
  export interface ProvidedContext {
    scratch: string;
  }
}

/** A run of this few files may not need the bundle at all. It is then made by the first that does. */
const FEW_FILES = 8;

export function setup(project: TestProject) {
  process.env.PATH = `${dirname(PYTHON)}${delimiter}${process.env.PATH}`;
  // Parity prefers an active environment to PATH, and the developer's own must not decide a test.
  delete process.env.VIRTUAL_ENV;
  delete process.env.CONDA_PREFIX;
  if (project.vitest.state.getPaths().length > FEW_FILES) bundle();
  const scratch = mkdtempSync(join(tmpdir(), "parity-test-"));
  project.provide("scratch", scratch);
  // Tests leave no receipts in the cache of whoever runs them.
  process.env.PARITY_CACHE_DIR ??= join(import.meta.dirname, "../../.cache/parity");
  return () => rmSync(scratch, { recursive: true, force: true });
}
