import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ParityError } from "../errors.js";
import { plural } from "../values/format.js";
import { buildOnce } from "./cache.js";
import { installSharingDownloads } from "./downloads.js";
import type { EnvironmentOptions } from "./options.js";
import { formatPins, type Pin } from "./pins.js";
import type { BasePython } from "./python-choice.js";
import type { ToolOptions } from "./tools.js";
import { runUv } from "./uv.js";

export interface Venv {
  folder: string;
  python: string;
  sitePackages: string;
}

export interface Installation {
  python: BasePython;
  pins: readonly Pin[];
  /** Adds to the pins' text where the packages come from. Only a cold run needs that. */
  input?(pins: string): Promise<string>;
  tool: ToolOptions;
}

/** The Python worker also knows one of our environments by this file. */
const CONTENTS = "parity-contents.txt";

function venvAt(folder: string): Venv {
  const [version = ""] = readdirSync(join(folder, "lib")).filter((name) => /^(python|pypy)\d/.test(name));
  return { folder, python: join(folder, "bin", "python"), sitePackages: join(folder, "lib", version, "site-packages") };
}

/** Changes when a package is removed, or installed by hand. */
const contentsOf = ({ sitePackages }: Venv): string =>
  readdirSync(sitePackages)
    .filter((name) => name !== "__pycache__")
    .sort()
    .join("\n");

/** An environment that holds exactly these packages. All who ask for the same ones share it. */
export async function venvFor(installation: Installation, options: EnvironmentOptions): Promise<Venv> {
  const { python, pins } = installation;
  const folder = await buildOnce({
    kind: "environments",
    key: [python.stamp, pins],
    build: (draft) => install(draft, installation, options),
    isIntact: (made) =>
      existsSync(venvAt(made).python) && readFileSync(join(made, CONTENTS), "utf8") === contentsOf(venvAt(made)),
  });
  return venvAt(folder);
}

async function install(draft: string, installation: Installation, options: EnvironmentOptions): Promise<void> {
  const { python, pins, tool } = installation;
  if (/^(2|3\.[0-8])\./.test(python.version))
    throw new ParityError(`Parity needs Python 3.9 or later, and this is ${python.version}.`);
  options.onSetup?.(`Installing ${plural(pins.length, "package")} on Python ${python.version}`);
  const create = ["venv", "--quiet", "--no-project", "--relocatable", "--python", python.executable, draft];
  await runUv("cannot make the environment", create, options, { cwd: draft });
  const venv = venvAt(draft);
  // The hashes settle which file is right, so it may come from any of the indexes.
  const hashed = pins.every(({ hashes }) => hashes.length > 0);
  const checks = hashed ? ["--require-hashes", "--index-strategy=unsafe-first-match"] : [];
  const args = ["pip", "install", "--quiet", "--no-deps", "--python", venv.python, ...checks, "--requirements", "-"];
  await installSharingDownloads(pins, python.stamp, async (some) => {
    const input = (await installation.input?.(formatPins(some))) ?? formatPins(some);
    return runUv("the locked packages cannot be installed", args, options, { ...tool, input });
  });
  writeFileSync(join(draft, CONTENTS), contentsOf(venv));
}
