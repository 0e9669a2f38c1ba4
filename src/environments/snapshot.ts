import { cpSync, lstatSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import { buildOnce, cacheFolder, digestOf } from "./cache.js";
import { isFolder, isInside, repositoryOf } from "./files.js";
import { runGit } from "./git.js";

export const UNKNOWN_VERSION = "0+parity";
/** A copy has no history for these build plugins to read a version from. */
export const BUILD_VARIABLES = {
  SETUPTOOLS_SCM_PRETEND_VERSION: UNKNOWN_VERSION,
  PDM_BUILD_SCM_VERSION: UNKNOWN_VERSION,
};

const NEVER_SOURCE = /^(\.(git|parity|tox|venv|\w+_cache)|venv|node_modules|__pycache__|parity\.locks|.*\.egg-info)$/;

function walk(folder: string, below = ""): string[] {
  return readdirSync(join(folder, below), { withFileTypes: true })
    .filter(({ name }) => !NEVER_SOURCE.test(name))
    .flatMap((entry) => (entry.isDirectory() ? walk(folder, join(below, entry.name)) : [join(below, entry.name)]));
}

/** The folder's files, less those that git ignores. */
async function sourceFiles(folder: string): Promise<string[]> {
  if (isInside(folder, cacheFolder()) || !repositoryOf(folder)) return walk(folder);
  const args = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  const names = new Set((await runGit("cannot list the project's files", folder, args)).split("\0"));
  return [...names]
    .filter((name) => name && !name.split("/").some((part) => NEVER_SOURCE.test(part)))
    .filter((name) => !isInside(join(folder, name), cacheFolder()))
    .filter((name) => lstatSync(join(folder, name), { throwIfNoEntry: false }))
    .flatMap((name) => (lstatSync(join(folder, name)).isDirectory() ? walk(folder, name) : [name]));
}

export interface Snapshot {
  digest: string;
  copyTo(destination: string): void;
}

/** A folder's sources as they are now, for tools that write into the folder that they are given. */
export async function snapshotOf(folder: string): Promise<Snapshot> {
  const files = isFolder(folder) ? (await sourceFiles(folder)).sort() : [];
  const contentOf = (path: string) => {
    const stats = lstatSync(path);
    return stats.isSymbolicLink() ? readlinkSync(path) : stats.isFile() && [stats.mode, digestOf(readFileSync(path))];
  };
  const copied = files.map((name) => [name, contentOf(join(folder, name))] as const).filter(([, content]) => content);
  return {
    digest: digestOf(copied),
    copyTo: (destination) => {
      for (const [name] of copied) cpSync(join(folder, name), join(destination, name), { verbatimSymlinks: true });
    },
  };
}

export async function copyOf(folder: string): Promise<string> {
  const snapshot = await snapshotOf(folder);
  const build = (draft: string) => snapshot.copyTo(join(draft, "tree"));
  return join(await buildOnce({ kind: "copies", key: snapshot.digest, build }), "tree");
}
