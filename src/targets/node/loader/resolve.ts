import { createPathsMatcher, getTsconfig, type TsConfigResult } from "get-tsconfig";
import { realpathSync, statSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { dirname, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { Failure } from "../calling/failure.js";
import { amongPackages, inProject } from "./installed.js";

const EXTENSIONS = [".ts", ".js", ".mts", ".mjs", ".cts", ".cjs", ".json"];

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

const isFile = (path: string): boolean => attempt(() => statSync(path).isFile()) === true;

/** As TypeScript and bundlers read a path: "./a.js" may be a.ts, and the extension or "/index" may be left out. */
function findFile(path: string, importer: string): string | undefined {
  const source = path.replace(/\.([cm]?)js$/, ".$1ts");
  const found = [
    // Beside a.ts, a.js is an old build of it.
    ...(/\.[cm]?ts$/.test(importer) && !path.includes("/node_modules/") ? [source, path] : [path, source]),
    ...EXTENSIONS.map((extension) => path + extension),
    ...EXTENSIONS.map((extension) => `${path}/index${extension}`),
  ].find(isFile);
  return found && realpathSync(found);
}

export function resolveEntry(path: string): string {
  if (isFile(path)) return realpathSync(path);
  throw new Failure(`names ${path}, but there is no such file. Paths start at the side's \`workdir\`.`);
}

const tsconfigCache = new Map<string, unknown>();

/** One that extends a package which is not installed is passed over. */
export const tsconfigOf = (file: string): TsConfigResult | undefined =>
  attempt(() => getTsconfig(dirname(file), "tsconfig.json", tsconfigCache)) ?? undefined;

/** Where the `paths` and `baseUrl` of the nearest tsconfig.json send a name. */
function aliasesOf(specifier: string, importer: string): string[] {
  const config = tsconfigOf(importer);
  return (config && createPathsMatcher(config)?.(specifier)) ?? [];
}

/** The file that `importer` means by `specifier`, or the name itself if it is not a file's. */
export function findImport(
  specifier: string,
  importer: string,
  by: "import" | "require" = "import",
): string | undefined {
  if (isBuiltin(specifier) || specifier.startsWith("data:")) return specifier;
  if (/^(\.\.?(\/|$)|\/)/.test(specifier)) return findFile(resolve(dirname(importer), specifier), importer);
  const from = amongPackages(importer);
  const places = [
    ...(attempt(() => aliasesOf(specifier, importer)) ?? []),
    ...(by === "import"
      ? [attempt(() => fileURLToPath(import.meta.resolve(specifier, pathToFileURL(from).href)))]
      : []),
  ];
  const fileAt = (path: string | undefined) => (path ? findFile(inProject(path), importer) : undefined);
  return places.map(fileAt).find(Boolean) ?? fileAt(attempt(() => createRequire(from).resolve(specifier)));
}
