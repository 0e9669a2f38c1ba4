import { existsSync, readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { canonicalName } from "../targets/runtime.js";
import { cacheFolder } from "./cache.js";
import { isFolder, isInside, readText, realPath } from "./files.js";
import { rootFor } from "./tree.js";
import type { Venv } from "./venv.js";
import type { Source } from "./wanted.js";

/** One side of one lane, ready to run. */
export interface Prepared extends Source {
  venv?: Venv;
  /** The packages that the config asked for by name. */
  named: string[];
  importRoots: string[];
  /** Whether the project is imported from a build, and not from its sources. */
  isBuilt: boolean;
  commit?: string;
}

/** The modules of a release that the config names, where the user's own sources could be taken for them. */
export function releasedModules({ spec, named, project }: Prepared, venv: Venv, workdir: string): string[] {
  if (project || !isFolder(workdir)) return [];
  const installed = readdirSync(venv.sitePackages);
  const isModule = (name: string) => /^[a-z]\w*(\.py)?$/i.test(name) && !/^(tests?|docs?|examples?)$/.test(name);
  const suspects = installed.filter((name) => isModule(name) && (spec.package || existsSync(join(workdir, name))));
  if (suspects.length === 0) return [];
  const owners = spec.package ? named.slice(0, 1) : named;
  const records = installed
    .filter((name) => name.endsWith(".dist-info") && owners.includes(canonicalName(name.split("-")[0]!)))
    .map((name) => `\n${readText(join(venv.sitePackages, name, "RECORD"))}`);
  return suspects.filter((name) => records.some((text) => text.includes(`\n${name}/`) || text.includes(`\n${name},`)));
}

/** Says how a side came to run code that is not its own. */
export function wrongCopy(
  { tree, spec, venv }: Prepared,
  root: string,
  released: string[],
  targetFile: string | undefined,
  loaded: readonly string[],
): string | undefined {
  const shown = (file: string) => relative(realPath(root), file);
  const files = loaded.map(realPath);
  const imitation = files
    .filter((file) => !venv || !isInside(file, realPath(venv.folder)))
    .find((file) => released.some((name) => file.endsWith(`/${name}/__init__.py`) || file.endsWith(`/${name}`)));
  if (imitation)
    return `it loaded ${shown(imitation)} in place of the installed release. Does something change sys.path?`;
  if (tree.original) {
    const stray = files.find((file) => isInside(file, tree.original!) && !isInside(file, realPath(cacheFolder())));
    if (stray) return `it loaded ${shown(stray)} from the working tree, and not from ${spec.git}.`;
    const isInstalled = targetFile !== undefined && !venv && !isInside(realPath(targetFile), tree.top);
    return isInstalled
      ? `its target is installed in the interpreter, and is not a file of ${spec.git}. Set workdir to the folder that holds the package.`
      : undefined;
  }
  if (targetFile === undefined || isInside(realPath(root), tree.folder)) return undefined;
  // A wrapper beside the config may serve both sides. A module that this side has in another version may not.
  const twin = join(rootFor(tree, root), shown(realPath(targetFile)));
  const isMissed =
    !files.some((file) => isInside(file, tree.folder)) && existsSync(twin) && readText(twin) !== readText(targetFile);
  return isMissed
    ? `it loaded ${shown(realPath(targetFile))}, and not ${shown(twin)}. Set workdir to that file's folder.`
    : undefined;
}
