import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** Holds an `Installation` as JSON, when a side's packages come from its lock and not from its own node_modules. */
export const INSTALLATION_VARIABLE = "PARITY_NPM_INSTALLATION";

export interface Installation {
  /** The folder of the project's lock file. */
  project: string;
  /** The private folder that stands in for it when a package is looked for. */
  installed: string;
}

const installation = JSON.parse(process.env[INSTALLATION_VARIABLE] || "null") as Installation | null;

const moved = (path: string, from: string, to: string): string =>
  `${path}/`.startsWith(`${from}/`) ? to + path.slice(from.length) : path;

/** The place from which a file of the project looks for packages. */
export const amongPackages = (path: string): string =>
  installation ? moved(path, installation.project, installation.installed) : path;

/** The reverse, for what a manifest's `imports` or `exports` say of the project's own files. */
export const inProject = (path: string): string =>
  installation && !path.includes("/node_modules/") && amongPackages(path) === path
    ? moved(path, installation.installed, installation.project)
    : path;

export const foldersUpFrom = (folder: string): string[] =>
  folder === dirname(folder) ? [folder] : [folder, ...foldersUpFrom(dirname(folder))];

export interface Manifest {
  version?: string;
  type?: string;
  dependencies?: object;
  devDependencies?: object;
  packages?: Record<string, { version?: string }>;
}

export const readManifest = (path: string): Manifest | undefined =>
  existsSync(path) ? (JSON.parse(readFileSync(path, "utf8").replace(/^\uFEFF/, "")) as Manifest) : undefined;

export function nearestManifest(folder: string): Manifest {
  const paths = foldersUpFrom(folder).map((parent) => join(parent, "package.json"));
  return readManifest(paths.find((path) => existsSync(path)) ?? "") ?? {};
}
