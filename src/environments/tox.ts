import { join } from "node:path";
import { ParityError } from "../errors.js";
import { inScratch, remember } from "./cache.js";
import { demandsOf } from "./demands.js";
import { readText, upTo } from "./files.js";
import type { EnvironmentOptions } from "./options.js";
import { lookUp, textAt, textsAt } from "./project.js";
import { choosePython } from "./python-choice.js";
import { Resolver } from "./resolve.js";
import { runTool } from "./tools.js";
import { findUv } from "./uv.js";
import { venvFor } from "./venv.js";

const TOX = ["tox==4.71.1", "tox-uv-bare==1.40.1"];
/** In tox's own order, each with what marks it as holding tox's settings. */
const CONFIG_FILES = {
  "tox.ini": /^/,
  "setup.cfg": /^\[tox:tox\]/m,
  "pyproject.toml": /^\[+tool\.tox/m,
  "tox.toml": /^/,
};
const KEYS = ["base_python", "deps", "constraints", "extras", "dependency_groups", "skip_install", "package", "runner"];
/** tox sets these for itself. The hash seed is random each time. */
const TOX_OWN = /^(TOX_\w+|PYTHONHASHSEED|PYTHONIOENCODING|PIP_DISABLE_PIP_VERSION_CHECK|VIRTUAL_ENV)$/;

/** What one environment of a tox config asks for. */
export interface ToxEnvironment {
  folder: string;
  python?: string;
  /** As the lines of a requirements file. */
  lines: string[];
  extras: string[];
  groups: string[];
  installsProject: boolean;
  usesLock: boolean;
  flags: string[];
  variables: Record<string, string>;
}

/** tox itself works out factors, inheritance and substitutions. What it answers is then locked like any other side. */
export function readTox(name: string, start: string, top: string, options: EnvironmentOptions) {
  const textsIn = (folder: string) =>
    Object.entries(CONFIG_FILES).flatMap(([file, mark]) =>
      [readText(join(folder, file))].filter((text) => text !== undefined && mark.test(text)),
    );
  const folder = upTo(start, top).find((parent) => textsIn(parent).length > 0);
  if (folder === undefined) throw new ParityError("there is no tox.ini, tox.toml or other tox config.");
  const texts = textsIn(folder).join("\n");
  const read = Object.entries(process.env).filter(([key]) => key === "TOX_OVERRIDE" || texts.includes(key));
  const envFiles = [...texts.matchAll(/file(?:\||\s*=\s*")(?:\{\w+\})*\/?([^\s"]+)/g)];
  const key = [TOX, folder, name, texts, read.sort(), envFiles.map(([, file]) => readText(join(folder, file!)))];
  return remember("tox", key, () => askTox(name, folder, options));
}

async function askTox(name: string, folder: string, options: EnvironmentOptions): Promise<ToxEnvironment> {
  options.onSetup?.(`Asking tox about ${name}`);
  const [tox, uv] = [await installTox(folder, options), await findUv(options)];
  const answer = await inScratch((workdir) => {
    const keys = [...KEYS, "uv_resolution", "pip_pre", "set_env"];
    const args = ["-Im", "tox", "config", "-qq", "-e", name, "--workdir", workdir, "--format=json", "-k", ...keys];
    return runTool(`tox cannot describe "${name}"`, tox, args, { cwd: folder, env: { TOX_UV_PATH: uv } });
  });
  const settings = lookUp(JSON.parse(answer.slice(answer.search(/^\{$/m))), "env", name);
  const resolution = textAt(settings, "uv_resolution");
  const variables = Object.entries((lookUp(settings, "set_env") ?? {}) as Record<string, string>);
  const constraints = textsAt(settings, "constraints").map((line) => (line.startsWith("-") ? line : `-c ${line}`));
  return {
    folder,
    python: pythonNamed(textAt(settings, "base_python")),
    lines: [...textsAt(settings, "deps"), ...constraints],
    extras: textsAt(settings, "extras").sort(),
    groups: textsAt(settings, "dependency_groups").sort(),
    installsProject: lookUp(settings, "skip_install") !== true && textAt(settings, "package") !== "skip",
    usesLock: textAt(settings, "runner") === "uv-venv-lock-runner",
    flags: [
      ...(resolution ? [`--resolution=${resolution}`] : []),
      ...(lookUp(settings, "pip_pre") === true ? ["--prerelease=allow"] : []),
    ],
    variables: Object.fromEntries(variables.filter(([key]) => !TOX_OWN.test(key))),
  };
}

/** tox says `py312` or `python3.12`. When the config names none, it gives the path of its own interpreter. */
function pythonNamed(base = ""): string | undefined {
  const [, implementation, minor] = /^(py|python|cpython|pypy)?-?3\.?(\d[\d.]*t?)$/.exec(base) ?? [];
  return minor && `${implementation === "pypy" ? "pypy" : ""}3.${minor}`;
}

async function installTox(folder: string, options: EnvironmentOptions): Promise<string> {
  const python = await choosePython(">=3.11", folder, options);
  const asked = demandsOf(TOX, folder, folder);
  const wanted = { base: folder, asked, extras: [], groups: [], flags: [], variables: {} };
  const pins = await remember("tox", [TOX, python.version], () => new Resolver(wanted, python, options).resolve());
  const tools = pins.filter(({ line }) => !line.startsWith("pyarrow"));
  return (await venvFor({ python, pins: tools, tool: { cwd: folder } }, options)).python;
}
