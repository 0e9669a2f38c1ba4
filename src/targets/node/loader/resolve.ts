import { realpathSync, statSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { Failure } from "../calling/failure.js";

const EXTENSIONS = [".ts", ".js", ".mts", ".mjs", ".cts", ".cjs", ".json"];

const isFile = (path: string): boolean => {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
};

/** As TypeScript and bundlers read a path: "./a.js" may be a.ts, and the extension or "/index" may be left out. */
export function findFile(path: string): string | undefined {
  const found = [
    path,
    path.replace(/\.([cm]?)js$/, ".$1ts"),
    ...EXTENSIONS.map((extension) => path + extension),
    ...EXTENSIONS.map((extension) => `${path}/index${extension}`),
  ].find(isFile);
  return found && realpathSync(found);
}

export function resolveEntry(path: string): string {
  if (isFile(path)) return realpathSync(path);
  throw new Failure(`names ${path}, but there is no such file. Paths start at the side's \`workdir\`.`);
}

/** The file that `importer` means by `specifier`, or the URL of what is not a file. */
export function findImport(specifier: string, importer: string): string | undefined {
  if (isBuiltin(specifier) || specifier.startsWith("data:")) return specifier;
  if (/^(\.\.?(\/|$)|\/)/.test(specifier)) return findFile(resolve(dirname(importer), specifier));
  try {
    return findFile(fileURLToPath(import.meta.resolve(specifier, pathToFileURL(importer))));
  } catch {
    return undefined;
  }
}
