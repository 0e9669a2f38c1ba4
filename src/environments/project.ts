import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { parse } from "smol-toml";
import { isTable, type Table } from "../config/toml.js";
import { ParityError } from "../errors.js";
import { isFolder, readText, upTo } from "./files.js";

/** Best first. A requirements file comes last, since beside another lock it is usually an export of that. */
const LOCK_FILES = ["uv.lock", "pylock.toml", "poetry.lock", "pdm.lock", "Pipfile.lock", "requirements.txt"];

/** A folder of Python code that says what it depends on. */
export interface Project {
  folder: string;
  pyproject: Table;
  lockFile?: string;
  /** The file that declares its dependencies. */
  metadataFile?: string;
}

export const lookUp = (value: unknown, ...keys: string[]): unknown =>
  keys.reduce((table, key) => (isTable(table) ? table[key] : undefined), value);

export const textAt = (value: unknown, ...keys: string[]): string | undefined => textsAt(value, ...keys)[0];

export const textsAt = (value: unknown, ...keys: string[]): string[] =>
  [lookUp(value, ...keys)].flat().filter((item) => typeof item === "string");

export const tablesAt = (value: unknown, ...keys: string[]): Table[] => [lookUp(value, ...keys)].flat().filter(isTable);

/** Another tool's TOML file. One that is missing is empty. */
export function readTable(path: string): Table {
  try {
    return parse(readText(path) ?? "", { integersAsBigInt: "asNeeded" });
  } catch (error) {
    throw new ParityError(`cannot read ${basename(path)}: ${(error as Error).message.split("\n")[0]}`);
  }
}

export function readProject(folder: string, top = folder): Project {
  const pyproject = readTable(join(folder, "pyproject.toml"));
  const first = (names: string[]) => names.map((name) => join(folder, name)).find((path) => existsSync(path));
  const declares = lookUp(pyproject, "project") ?? lookUp(pyproject, "tool", "poetry");
  const hasSetupCfg = /^\[options\]/m.test(readText(join(folder, "setup.cfg")) ?? "");
  const metadataFile = first(declares ? ["pyproject.toml"] : ["setup.py", ...(hasSetupCfg ? ["setup.cfg"] : [])]);
  const lockFile = (declares ? workspaceLock(folder, top) : undefined) ?? first(LOCK_FILES);
  return { folder, pyproject, metadataFile, lockFile };
}

/** A member of a uv workspace is locked at the workspace's root. */
function workspaceLock(folder: string, top: string): string | undefined {
  const lock = upTo(folder, top)
    .map((parent) => join(parent, "uv.lock"))
    .find((path) => existsSync(path));
  if (lock === undefined || dirname(lock) === folder) return lock;
  const sources = tablesAt(readTable(lock), "package").flatMap((entry) => [
    ...textsAt(entry, "source", "editable"),
    ...textsAt(entry, "source", "virtual"),
  ]);
  return sources.some((source) => resolve(dirname(lock), source) === folder) ? lock : undefined;
}

/** The nearest project at or above `start`, no higher than `last`. `top` is that of its repository. */
export function findProject(start: string, last: string, top: string): Project | undefined {
  for (const folder of upTo(start, last)) {
    const project = readProject(folder, top);
    if (project.lockFile ?? project.metadataFile) return project;
  }
  return undefined;
}

export const pythonOf = ({ folder, pyproject, lockFile }: Project): string | undefined =>
  [folder, dirname(lockFile ?? join(folder, "."))]
    .map((parent) => /^[^#\s]+/m.exec(readText(join(parent, ".python-version")) ?? "")?.[0])
    // pyenv also keeps the names of its virtual environments in that file.
    .find((request) => request && /^([a-z]+[@-]?)?3(\.\d+){0,2}t?$/.test(request)) ??
  textAt(pyproject, "project", "requires-python");

/** Static dependencies can be read without running the project's build backend. */
export const hasStaticDependencies = ({ pyproject }: Project): boolean =>
  isTable(pyproject.project) && !textsAt(pyproject, "project", "dynamic").some((key) => key.endsWith("dependencies"));

export function hasDependencies(project: Project): boolean {
  if (project.lockFile !== undefined || needsBuild(project)) return true;
  if (hasStaticDependencies(project)) return textsAt(project.pyproject, "project", "dependencies").length > 0;
  return /dependencies|install_requires/.test(JSON.stringify(declarationsOf(project)));
}

/** The folders that the project's modules are imported from. */
export function importRootsOf({ folder, pyproject }: Project): string[] {
  const tool = (...keys: string[]) => textsAt(pyproject, "tool", ...keys);
  const setup = ["setup.py", "setup.cfg"].map((name) => readText(join(folder, name)) ?? "").join("\n");
  const declared = [
    ...tool("setuptools", "package-dir", ""),
    ...tool("setuptools", "packages", "find", "where"),
    ...tool("hatch", "build", "targets", "wheel", "packages").map((path) => dirname(path)),
    ...tool("uv", "build-backend", "module-root"),
    ...tool("pdm", "build", "package-dir"),
    ...tablesAt(pyproject, "tool", "poetry", "packages").flatMap((entry) => textsAt(entry, "from")),
    ...(/package_dir\s*=\s*(?:\{\s*(?:""|'')\s*:\s*["']|=\s*)([\w./-]+)/.exec(setup)?.slice(1) ?? []),
  ];
  const usual = existsSync(join(folder, "src", "__init__.py")) ? [] : ["src"];
  return [...new Set([...declared, ...usual, "."].map((path) => resolve(folder, path)))].filter(isFolder);
}

/** Whether importing the sources is not enough: there is something to compile, or a module that the build writes. */
export function needsBuild({ folder, pyproject }: Project): boolean {
  const settings = JSON.stringify([pyproject["build-system"], lookUp(pyproject, "tool", "setuptools")]);
  const versioning = JSON.stringify([lookUp(pyproject, "tool", "setuptools_scm"), lookUp(pyproject, "tool", "hatch")]);
  return (
    /maturin|meson|scikit.build|cython|pybind11|nanobind|setuptools.rust|ext-modules/i.test(settings) ||
    /"(version[_-]file|write_to)"/.test(versioning) ||
    /\bext_modules\b/.test(readText(join(folder, "setup.py")) ?? "")
  );
}

/** Whatever can change the project's dependencies, and little else. */
export function declarationsOf(project: Project): unknown {
  const { folder, pyproject } = project;
  const fields = ["name", "dependencies", "optional-dependencies"].map((key) => lookUp(pyproject, "project", key));
  const declared = [fields, pyproject["dependency-groups"], lookUp(pyproject, "tool", "uv")];
  if (hasStaticDependencies(project)) return declared;
  const files = ["pyproject.toml", "setup.py", "setup.cfg"].map((name) => readText(join(folder, name)) ?? "");
  const mentioned = files.flatMap((text) => text.match(/[\w./-]+\.(txt|in)\b/g) ?? []);
  return [declared, files, mentioned.map((name) => readText(resolve(folder, name)))];
}
