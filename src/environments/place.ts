import { delimiter, dirname, relative, resolve } from "node:path";
import type { CaseSpec } from "../config/case.js";
import type { Suite } from "../config/suite.js";
import { ParityError } from "../errors.js";
import type { Placement } from "../targets/placement.js";
import { cacheFolder } from "./cache.js";
import { isFolder, isInside, realPath, repositoryOf, upTo } from "./files.js";
import { ordinaryPlacement } from "./interpreter.js";
import type { EnvironmentOptions } from "./options.js";
import { releasedModules, wrongCopy, type Prepared } from "./own-copy.js";
import { runsPython } from "./sides.js";
import { rootFor } from "./tree.js";

export function placementOf(prepared: Prepared, suite: Suite, spec: CaseSpec, options: EnvironmentOptions): Placement {
  const { side, tree, venv, commit } = prepared;
  const isPythonModule = runsPython(spec, side) && !spec[side].command;
  const root = isPythonModule ? tree.own(suite.root) : rootFor(tree, suite.root);
  const named = tree.own(resolve(tree.original ? suite.root : root, spec[side].workdir ?? "."));
  // The config's own folder may be newer than the commit.
  const workdir = tree.original && isInside(named, tree.top) ? upTo(named, tree.top).find(isFolder)! : named;
  const released = venv ? releasedModules(prepared, venv, workdir) : [];
  // In its own tree the working folder comes first, as it does with no environment.
  const ownRoots = [
    ...(isInside(realPath(workdir), tree.folder) && !prepared.isBuilt ? [workdir] : []),
    ...prepared.importRoots,
  ];
  const variables = variablesOf(prepared, suite.root);
  return {
    ...ordinaryPlacement(suite, spec[side], options),
    ...(venv && { python: () => venv.python }),
    root,
    workdir,
    importRoots: [...new Set([...(released.length > 0 ? [venv!.sitePackages] : []), ...ownRoots])].filter(
      (folder, index, all) => folder !== workdir || index < all.length - 1,
    ),

    variables: spec[side].command ? withImportRoots(variables, prepared.importRoots) : variables,
    commit,
    originalOf: (file) =>
      tree.original && isInside(file, tree.top) ? resolve(suite.root, relative(tree.own(suite.root), file)) : file,
    checkImports: (targetFile, loaded) => {
      const wrong = wrongCopy(prepared, suite.root, released, targetFile, loaded);
      if (wrong) throw new ParityError(`The ${side} did not import its own copy of the code: ${wrong}`);
    },
  };
}

/** A command starts its own Python, which would otherwise find an installed copy of the project. */
function withImportRoots(variables: Record<string, string>, roots: string[]): Record<string, string> {
  const paths = [...roots, variables.PYTHONPATH ?? process.env.PYTHONPATH].filter(Boolean);
  return { ...variables, PYTHONPATH: paths.join(delimiter) };
}

function variablesOf({ tree, venv, tox }: Prepared, root: string): Record<string, string> {
  const checkout: Record<string, string> = tree.original
    ? { PARITY_CHECKOUT: JSON.stringify([tree.original, tree.top, realPath(cacheFolder())]) }
    : {};
  if (!venv) return checkout;
  // The shell's PYTHONPATH may point into the project, but must not bring in packages past the lock.
  const isOwn = (path: string) =>
    isInside(realPath(resolve(path)), repositoryOf(realPath(root)) ?? realPath(root)) && !/-packages\b/.test(path);
  return {
    PATH: `${dirname(venv.python)}${delimiter}${process.env.PATH}`,
    VIRTUAL_ENV: venv.folder,
    PYTHONHOME: "",
    PYTHONPATH: (process.env.PYTHONPATH ?? "").split(delimiter).filter(Boolean).filter(isOwn).join(delimiter),
    // Nothing is compiled at install, so without this every run would compile what it imports.
    PYTHONDONTWRITEBYTECODE: "",
    ...tox?.variables,
    ...checkout,
  };
}
