import { existsSync } from "node:fs";
import { join } from "node:path";
import { ParityError } from "../errors.js";
import { buildOnce, remember } from "./cache.js";
import { stampOf } from "./files.js";
import type { EnvironmentOptions } from "./options.js";
import { onPath, runTool, tryTool, type ToolOptions } from "./tools.js";

export const UV_VERSION = "0.14.0";
/** The oldest 0.x that has every flag used here. */
const OLDEST_MINOR = 8;

/** Settings of the user's shell that would point uv at some other environment, or clash with our flags. */
const UNSET = Object.fromEntries(
  [
    "VIRTUAL_ENV",
    "CONDA_PREFIX",
    "UV_PYTHON",
    "UV_SYSTEM_PYTHON",
    "UV_PROJECT",
    "UV_LOCKED",
    "UV_NO_VERIFY_HASHES",
  ].map((name) => [name, undefined]),
);

/** An environment that uv made has no pip, but its Python still carries the wheel that ensurepip installs. */
const RUN_PIP = `
import glob, os, runpy, sys
sys.path[:] = sys.path[1:] + glob.glob(os.path.join(os.path.dirname(os.__file__), "ensurepip", "_bundled", "pip-*.whl"))
sys.path += glob.glob("/usr/share/python-wheels/pip-*.whl")
runpy.run_module("pip", run_name="__main__")`;

/** The uv on PATH, or else a pinned one of our own. */
export async function findUv(options: EnvironmentOptions): Promise<string> {
  const installed = onPath("uv");
  if (installed && (await remember("probes", stampOf(installed), () => isRecent(installed)))) return installed;
  const binary = (folder: string) => join(folder, "bin", "uv");
  const folder = await buildOnce({
    kind: "tools",
    key: ["uv", UV_VERSION, process.platform, process.arch],
    isIntact: (made) => existsSync(binary(made)),
    build: async (draft) => {
      options.onSetup?.(`Installing uv ${UV_VERSION} for Parity's own use`);
      const install = ["-c", RUN_PIP, "install", "--quiet", "--no-deps", "--only-binary=:all:", "--target", draft];
      const env = { PIP_REQUIRE_VIRTUALENV: "0", PIP_USER: "0" };
      const { ok, reason } = await tryTool("python3", [...install, `uv==${UV_VERSION}`], { env });
      if (!ok) throw new ParityError(`pip could not install uv. Put uv 0.${OLDEST_MINOR} or later on PATH.\n${reason}`);
    },
  });
  return binary(folder);
}

async function isRecent(uv: string): Promise<boolean> {
  const [, major, minor] = /^uv (\d+)\.(\d+)/.exec((await tryTool(uv, ["--version"])).stdout) ?? [];
  return Number(major) > 0 || Number(minor) >= OLDEST_MINOR;
}

/** The origin of the index that uv asks when nothing is set, as uv itself gives it. */
export async function builtInIndex(python: string, options: EnvironmentOptions): Promise<string> {
  return remember("probes", ["index", stampOf(await findUv(options))], async () => {
    const args = ["pip", "compile", "-", "--no-config", "--offline", "--no-header", "--emit-index-url"];
    const settings = Object.keys(process.env).filter((name) => name.startsWith("UV_"));
    const env = Object.fromEntries(settings.map((name) => [name, undefined]));
    const answer = await runUv(
      "uv cannot say which index it uses",
      [...args, "--no-cache", "--python", python],
      options,
      { env },
    );
    return new URL(/^--index-url (\S+)/m.exec(answer)![1]!).origin;
  });
}

export async function runUv(
  failure: string,
  args: readonly string[],
  options: EnvironmentOptions,
  tool: ToolOptions = {},
): Promise<string> {
  // A lock must not be rewrapped, nor an address split from its password.
  const env = { ...UNSET, UV_NO_WRAP: "1", UV_NO_PROGRESS: "1", ...tool.env };
  return runTool(failure, await findUv(options), args, { ...tool, env });
}
