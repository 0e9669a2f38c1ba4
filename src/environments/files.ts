import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";
import { ParityError } from "../errors.js";
import { inMebibytes, LIMITS } from "../limits.js";

export const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

export function isInside(path: string, folder: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** The path with symlinks resolved, as far as it exists. */
export const realPath = (path: string): string =>
  existsSync(path) ? realpathSync(path) : join(realPath(dirname(path)), basename(path));

/** The folder and its parents, nearest first, as far as `top`. */
export const upTo = (folder: string, top: string): string[] =>
  folder === top || folder === dirname(folder) ? [folder] : [folder, ...upTo(dirname(folder), top)];

export const repositoryOf = (folder: string): string | undefined =>
  upTo(folder, sep).find((parent) => existsSync(join(parent, ".git")));

/** Undefined when there is no such file. PowerShell's `pip freeze >` writes UTF-16, and git may change line ends. */
export function readText(path: string): string | undefined {
  if (!existsSync(path) || isFolder(path)) return undefined;
  if (statSync(path).size > LIMITS.documentBytes)
    throw new ParityError(`${basename(path)} is over ${inMebibytes(LIMITS.documentBytes)}.`);
  const bytes = readFileSync(path);
  return new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8").decode(bytes).replaceAll("\r\n", "\n");
}

/** Changes when the file is replaced. */
export function stampOf(path: string | undefined): string {
  const stats = path === undefined ? undefined : statSync(path, { throwIfNoEntry: false });
  return stats ? `${realpathSync(path!)} ${stats.size} ${stats.mtimeMs}` : "";
}
