import { mkdirSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { BUILT_FOLDER } from "../targets/placement.js";
import { canonicalName } from "../targets/runtime.js";
import { buildOnce, inScratch } from "./cache.js";
import { readText } from "./files.js";
import type { EnvironmentOptions } from "./options.js";
import { importRootsOf, lookUp, textAt, type Project } from "./project.js";
import type { BasePython } from "./python-choice.js";
import { BUILD_VARIABLES, snapshotOf, UNKNOWN_VERSION } from "./snapshot.js";
import { runUv } from "./uv.js";

const VERSION_FILES = ["__init__.py", "_version.py", "__about__.py"];

/** The import roots of a project that runs from its sources, so that an edit needs no install. */
export async function rootsOfSources(project: Project): Promise<string[]> {
  const { name, version } = identityOf(project);
  if (name === undefined) return importRootsOf(project);
  const declared = lookUp(project.pyproject, "project", "entry-points") ?? {};
  const entryPoints = Object.entries(declared as Record<string, Record<string, string>>)
    .flatMap(([group, points]) => [`[${group}]`, ...Object.entries(points).map((point) => point.join(" = "))])
    .join("\n");
  // Much code asks importlib.metadata for its own version, and a config may record or require it.
  const build = (draft: string) => {
    const folder = join(draft, `${canonicalName(name).replaceAll("-", "_")}-${version}.dist-info`);
    mkdirSync(folder);
    writeFileSync(join(folder, "METADATA"), `Metadata-Version: 2.1\nName: ${name}\nVersion: ${version}\n`);
    writeFileSync(join(folder, "entry_points.txt"), entryPoints);
  };
  return [await buildOnce({ kind: "metadata", key: [name, version, entryPoints], build }), ...importRootsOf(project)];
}

/** The name and version, as far as they can be read without running the project's build. */
export function identityOf(project: Project): { name?: string; version: string } {
  const { folder, pyproject } = project;
  const setup = ["setup.cfg", "setup.py"].map((file) => readText(join(folder, file)) ?? "").join("\n");
  const stated = (key: string) =>
    textAt(pyproject, "project", key) ??
    textAt(pyproject, "tool", "poetry", key) ??
    new RegExp(`^${key} *= *([\\w.!+-]+)$|\\b${key} *= *["']([^"']+)["']`, "m").exec(setup)?.slice(1).find(Boolean);
  const name = /^[\w.-]+$/.exec(stated("name") ?? "")?.[0];
  const module = canonicalName(name ?? "").replaceAll("-", "_");
  const inModule = () =>
    importRootsOf(project)
      .flatMap((root) => VERSION_FILES.map((file) => resolve(root, module, file)))
      .map((file) => /^__version__\b[^=\n]*= *["']([^"']+)["']/m.exec(readText(file) ?? "")?.[1])
      .find(Boolean);
  const version = (stated("version") ?? inModule())?.replaceAll("-", ".");
  return { name, version: version && /^[\w.!+]+$/.test(version) ? version : UNKNOWN_VERSION };
}

/** The import root of a project that has to be built. It is built from a copy, once for each state of its sources. */
export async function rootsOfBuild(project: Project, python: BasePython, options: EnvironmentOptions) {
  const snapshot = await snapshotOf(project.folder);
  const build = (draft: string) =>
    inScratch(async (copy) => {
      options.onSetup?.(`Building ${identityOf(project).name ?? basename(project.folder)}`);
      snapshot.copyTo(copy);
      const args = ["pip", "install", "--quiet", "--no-deps", "--python", python.executable];
      const tool = { cwd: copy, env: BUILD_VARIABLES };
      await runUv("the project cannot be built", [...args, "--target", join(draft, BUILT_FOLDER), "."], options, tool);
    });
  return [join(await buildOnce({ kind: "builds", key: [snapshot.digest, python.stamp], build }), BUILT_FOLDER)];
}

/** A folder that holds a release's own files, and none of its dependencies. */
export async function unpackRelease(release: string, python: BasePython, cwd: string, options: EnvironmentOptions) {
  const build = async (draft: string) => {
    const args = ["pip", "install", "--quiet", "--no-deps", "--python", python.executable, "--target", draft, release];
    await runUv(`${release} cannot be fetched`, args, options, { cwd });
  };
  return buildOnce({ kind: "releases", key: [release, cwd], build });
}
