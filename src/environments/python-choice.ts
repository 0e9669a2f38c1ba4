import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, join, resolve, sep } from "node:path";
import { cacheFolder, remember } from "./cache.js";
import { readText, stampOf, upTo } from "./files.js";
import { findPython } from "./interpreter.js";
import type { EnvironmentOptions } from "./options.js";
import { onPath, searchPath, tryTool } from "./tools.js";
import { runUv } from "./uv.js";

/** An interpreter that environments are made from. */
export interface BasePython {
  executable: string;
  version: string;
  stamp: string;
}

const PROBE = [
  "-ISc",
  "import json,os,platform,sys;" +
    "print(json.dumps([os.path.realpath(getattr(sys,'_base_executable',sys.executable)),platform.python_version()]))",
];

export const minorOf = (version: string): string => version.split(".").slice(0, 2).join(".");

/** `request` is a version, a range, a path or anything else that uv takes. The ordinary interpreter is tried first. */
export function choosePython(
  request: string | undefined,
  root: string,
  options: EnvironmentOptions,
): Promise<BasePython> {
  // A pyenv shim stands for whichever version these select.
  const selectors = [...upTo(root, sep).map((folder) => join(folder, ".python-version")), join(pyenvRoot(), "version")];
  const key = [
    request,
    stampOf(ordinaryFor(request, root)),
    process.env.PATH,
    process.env.PYENV_VERSION,
    selectors.flatMap(textOf),
  ];
  const choose = async () => {
    const found = await findOrdinary(request, root);
    if (found) return found;
    return parse(await search(isPath(request) ? resolve(root, request!) : (request ?? ">=3.9"), options));
  };
  return remember("pythons", key, choose, ({ executable, stamp }) => stampOf(executable) === stamp);
}

const isPath = (request: string | undefined) => request?.includes("/") ?? false;

function ordinaryFor(request: string | undefined, root: string): string | undefined {
  const named = findPython(isPath(request) ? request : undefined, root);
  return named.includes("/") ? named : onPath(named);
}

/** The interpreter that a side would run in anyway, if it is what the request asks for. */
export async function findOrdinary(request: string | undefined, root: string): Promise<BasePython | undefined> {
  const ordinary = ordinaryFor(request, root);
  const probed = ordinary === undefined ? undefined : await tryTool(ordinary, PROBE, { cwd: root });
  const found = probed?.ok ? parse(probed.stdout) : undefined;
  return found && (isPath(request) || (await fits(found.version, request))) ? found : undefined;
}

const textOf = (path: string) => readText(path) ?? [];

function parse(output: string): BasePython {
  const [executable, version] = JSON.parse(output) as [string, string];
  return { executable, version, stamp: stampOf(executable) };
}

async function fits(version: string, request: string | undefined): Promise<boolean> {
  if (request === undefined || `${version}.`.startsWith(`${request}.`)) return true;
  const { satisfies, validRange } = await import("@renovatebot/pep440");
  return validRange(request) && satisfies(version, request);
}

const pyenvRoot = () => process.env.PYENV_ROOT ?? join(homedir(), ".pyenv");

const versionsIn = (folder: string, ...below: string[]): string[] =>
  (existsSync(folder) ? readdirSync(folder) : [])
    .sort((a, b) => b.localeCompare(a, "en", { numeric: true }))
    .map((name) => join(folder, name, ...below));

/** uv finds the interpreter, or downloads it where its settings allow. */
function search(request: string, options: EnvironmentOptions): Promise<string> {
  options.onSetup?.(`Looking for Python ${basename(request)}`);
  const { RUNNER_TOOL_CACHE } = process.env;
  // uv stops at the shim of a version that pyenv has not selected, so it is shown the versions themselves.
  const folders = [
    ...searchPath().filter((folder) => folder !== join(pyenvRoot(), "shims")),
    ...versionsIn(join(pyenvRoot(), "versions"), "bin"),
    ...(RUNNER_TOOL_CACHE ? versionsIn(join(RUNNER_TOOL_CACHE, "Python"), process.arch, "bin") : []),
  ];
  const args = ["run", "--quiet", "--no-project", "--python", request, "python", ...PROBE];
  const tool = { cwd: cacheFolder(), env: { PATH: folders.join(delimiter) } };
  return runUv(`there is no Python ${request}`, args, options, tool);
}
