// The Python environments that tests, linters and benchmarks use, built once under .cache/.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";

const UV_VERSION = "0.14.0";
const WINDOWS = process.platform === "win32";
const SYSTEM_PYTHON = WINDOWS ? "python" : "python3";

export const CACHE = join(import.meta.dirname, "..", ".cache");

export const programIn = (environment, name) =>
  WINDOWS ? join(environment, "Scripts", `${name}.exe`) : join(environment, "bin", name);

const run = (program, ...args) => execFileSync(program, args, { stdio: ["ignore", 2, 2] });

/** A folder is filled under another name and then renamed, so runs that overlap never see half of one. */
function cached(name, fill) {
  const folder = join(CACHE, name);
  if (existsSync(folder)) return folder;
  console.error(`Installing ${name} into .cache/`);
  mkdirSync(CACHE, { recursive: true });
  const draft = mkdtempSync(`${folder}.draft-`);
  try {
    fill(draft);
    renameSync(draft, folder);
  } catch (error) {
    if (!existsSync(folder)) throw error;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return folder;
}

export function installUv() {
  const environment = cached(`uv-${UV_VERSION}`, (draft) => {
    run(SYSTEM_PYTHON, "-m", "venv", draft);
    run(programIn(draft, "python"), "-m", "pip", "install", "--quiet", `uv==${UV_VERSION}`);
  });
  return programIn(environment, "uv");
}

/** The folder of a byte-compiled virtual environment that holds these requirements. */
export function installEnvironment(name, requirements) {
  const digest = createHash("sha256").update(requirements.join("\n")).digest("hex").slice(0, 8);
  return cached(`${name}-${digest}`, (draft) => {
    const uv = installUv();
    run(uv, "venv", "--quiet", "--relocatable", "--no-project", "--python", SYSTEM_PYTHON, draft);
    run(uv, "pip", "install", "--quiet", "--compile-bytecode", "--python", draft, ...requirements);
  });
}

export function installTestEnvironment() {
  const listed = readFileSync(join(import.meta.dirname, "requirements.txt"), "utf8");
  return installEnvironment("tests", listed.match(/^[^#\s]\S*/gm));
}
