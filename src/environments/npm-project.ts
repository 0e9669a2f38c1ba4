import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { ParityError } from "../errors.js";
import { isFolder, readText, upTo } from "./files.js";

const NPM_LOCKS = ["npm-shrinkwrap.json", "package-lock.json"];
const OTHER_LOCKS = ["pnpm-lock.yaml", "yarn.lock", "bun.lock"];

interface LockEntry {
  version?: string;
  resolved?: string;
  integrity?: string;
  link?: boolean;
  optional?: boolean;
}

interface NpmFile {
  version?: string;
  scripts?: Record<string, string>;
  packages?: Record<string, LockEntry>;
  dependencies?: object;
  devDependencies?: object;
}

export interface NpmProject {
  folder: string;
  /** The name of npm's own lock file, if the project has one. */
  lock?: string;
  entries: [path: string, entry: LockEntry][];
  hasDependencies: boolean;
  /** Every file that decides what is installed, by its path from `folder`. */
  inputs: Map<string, Buffer>;
}

function readNpmFile(path: string): NpmFile | undefined {
  const text = readText(path);
  try {
    return text === undefined ? undefined : (JSON.parse(text) as NpmFile);
  } catch {
    throw new ParityError(
      `${relative(dirname(dirname(path)), path)} is not valid JSON. Does it hold a merge conflict?`,
    );
  }
}

/** The project's own scripts need its sources, which are not copied. Only patches to its packages must still be applied. */
function withoutScripts(path: string): Buffer {
  const { scripts, ...rest } = readNpmFile(path) ?? {};
  const isPatched = /\bpatch-package\b/.test(`${scripts?.postinstall} ${scripts?.prepare}`);
  return Buffer.from(JSON.stringify({ ...rest, scripts: isPatched ? { postinstall: "patch-package" } : {} }));
}

/** The nearest folder with a lock file, so that a workspace finds its root. Failing that, the nearest package. */
export function findNpmFolder(start: string, top: string): string | undefined {
  const holding = (names: string[]) =>
    upTo(start, top).find((folder) => names.some((name) => existsSync(join(folder, name))));
  return holding([...NPM_LOCKS, ...OTHER_LOCKS]) ?? holding(["package.json"]);
}

export function readNpmProject(folder: string): NpmProject {
  const exists = (path: string) => existsSync(join(folder, path)) && !isFolder(join(folder, path));
  const lock = NPM_LOCKS.find(exists);
  const entries = Object.entries((lock ? readNpmFile(join(folder, lock))?.packages : undefined) ?? {});
  const manifests = ["", ...entries.map(([path]) => path).filter((path) => !path.includes("node_modules/"))];
  const archives = entries.flatMap(([, { resolved }]) => /^file:(.*)/.exec(resolved ?? "")?.[1] ?? []);
  const patches = isFolder(join(folder, "patches")) ? readdirSync(join(folder, "patches")).sort() : [];
  const copied = [...(lock ? [lock] : OTHER_LOCKS), ".npmrc", ...archives, ...patches.map((name) => `patches/${name}`)];
  const { dependencies, devDependencies } = readNpmFile(join(folder, "package.json")) ?? {};
  return {
    folder,
    lock,
    entries: entries.filter(([path]) => path.includes("node_modules/")),
    hasDependencies: Object.keys({ ...dependencies, ...devDependencies }).length > 0 || manifests.length > 2,
    inputs: new Map([
      ...manifests.map(
        (path) => [join(path, "package.json"), withoutScripts(join(folder, path, "package.json"))] as const,
      ),
      ...copied.filter(exists).map((path) => [path, readFileSync(join(folder, path))] as const),
    ]),
  };
}

/** Whether the node_modules in `folder` is what the project's lock would install. */
export function isInstalledIn(folder: string, { entries, inputs }: NpmProject): boolean {
  const installed = readNpmFile(join(folder, "node_modules", ".package-lock.json"))?.packages;
  if (!installed || [...inputs.keys()].some((path) => path.startsWith("patches/"))) return false;
  const locked = new Map(entries);
  const hasNoExtras = Object.keys(installed).every((path) => locked.has(path) || !path.includes("node_modules/"));
  return (
    hasNoExtras &&
    entries.every(([path, { version, integrity, resolved, optional, link }]) => {
      const found = installed[path];
      if (!found || !existsSync(join(folder, path))) return optional;
      // `npm install --package-lock-only` rewrites the record and installs nothing.
      if (!link && readNpmFile(join(folder, path, "package.json"))?.version !== version) return false;
      return found.version === version && (integrity ? found.integrity === integrity : found.resolved === resolved);
    })
  );
}
