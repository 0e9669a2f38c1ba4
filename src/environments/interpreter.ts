import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { SideSpec } from "../config/side.js";
import type { Suite } from "../config/suite.js";
import type { Placement } from "../targets/placement.js";
import type { EnvironmentOptions } from "./options.js";

const pythonIn = (environment: string): string => join(environment, "bin", "python");

/** The side's `python` key, else the active or a neighbouring virtual environment, else `python3` on PATH. */
export function findPython(configured: string | undefined, root: string): string {
  // `resolve` keeps the last symlink, which is what tells one virtual environment from another.
  if (configured !== undefined) return configured.includes("/") ? resolve(root, configured) : configured;
  const active = process.env.VIRTUAL_ENV;
  if (active && existsSync(pythonIn(active))) return pythonIn(active);
  for (let folder = root; ; folder = dirname(folder)) {
    const found = [".venv", "venv"].map((name) => pythonIn(join(folder, name))).find((path) => existsSync(path));
    if (found) return found;
    if (existsSync(join(folder, ".git")) || folder === dirname(folder)) return "python3";
  }
}

/** Whether the user has made an environment, so that the bare `python3` is not all there is. */
export const hasVirtualEnvironment = (root: string): boolean => findPython(undefined, root) !== "python3";

/** Where a side runs when the config says nothing of environments. */
export const ordinaryPlacement = ({ root }: Suite, side: SideSpec, options: EnvironmentOptions): Placement => ({
  root,
  workdir: resolve(root, side.workdir ?? "."),
  importRoots: [],
  python: () => findPython(side.python, root),
  npmPackages: async (pins) => (await import("./npm-packages.js")).installNpmPackages(pins, options.onSetup),
  variables: {},
});
