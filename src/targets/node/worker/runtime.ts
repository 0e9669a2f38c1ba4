import { realpathSync } from "node:fs";
import { machine } from "node:os";
import { join } from "node:path";
import { amongPackages, foldersUpFrom, nearestManifest, readManifest } from "../loader/installed.js";
import type { Reply } from "./session.js";

/** Nearest first. Direct dependencies are read from disk, and the rest from npm's own list, which is far quicker. */
function packagesSeenFrom(folder: string): [string, string][] {
  const { dependencies, devDependencies } = nearestManifest(folder);
  return foldersUpFrom(amongPackages(folder)).flatMap((parent) => {
    const read = (...parts: string[]) => readManifest(join(parent, "node_modules", ...parts));
    const direct = Object.keys({ ...dependencies, ...devDependencies }).map((name) => [
      name,
      read(name, "package.json")?.version,
    ]);
    const listed = Object.entries(read(".package-lock.json")?.packages ?? {}).map(([path, { version }]) => [
      /^node_modules\/((?:@[^/]+\/)?[^/]+)$/.exec(path)?.[1],
      version,
    ]);
    return [...direct, ...listed].filter((entry): entry is [string, string] => entry.every(Boolean));
  });
}

/** Describes Node and the project's packages without importing any of them. */
export function describe(): Reply {
  const folder = realpathSync(".");
  return {
    name: "node",
    version: process.versions.node,
    platform: `${process.platform}-${machine()}`,
    home: `${process.execPath} ${amongPackages(folder)}`,
    packages: packagesSeenFrom(folder),
  };
}
