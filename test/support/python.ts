import { execFileSync } from "node:child_process";
import { installTestEnvironment, installUv, programIn } from "../../.ci/python.js";

/** An interpreter with the packages of `.ci/requirements.txt`. Its folder is first on PATH in every test. */
export const PYTHON: string = programIn(installTestEnvironment(), "python");

/** The pinned uv, which is not on PATH. */
export const UV: string = installUv();

/** Runs Python source in a folder and gives back what it printed. */
export function runPython(source: string, cwd?: string): string {
  return execFileSync(PYTHON, ["-"], { input: source, cwd, encoding: "utf8", maxBuffer: Infinity, stdio: "pipe" });
}
