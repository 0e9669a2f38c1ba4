import { existsSync, readdirSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import type { Sides } from "../config/side.js";
import type { Suite } from "../config/suite.js";
import { ParityError } from "../errors.js";
import { isFolder, isInside, readText, realPath } from "./files.js";
import { findProject, hasDependencies, readProject, type Project } from "./project.js";
import { isProject, runsPython } from "./sides.js";
import type { Source } from "./wanted.js";

/** The Python project whose code a side runs, if it runs any. */
export function projectOf({ side, spec, tree, tox }: Source, suite: Suite): Project | undefined {
  const cases = suite.cases.filter((one) => runsPython(one, side));
  if (!isProject(spec) || cases.length === 0) return undefined;
  const start = tox?.folder ?? tree.folder;
  // "." is wherever the cases run, which may be anywhere in the project. Any other path names the project itself.
  if (tox || (spec.path ?? ".") !== ".") return findProject(start, start, tree.top) ?? readProject(start);
  const workdirs = new Set(cases.map((one) => realPath(tree.own(resolve(suite.root, one[side].workdir ?? ".")))));
  const found = [...workdirs].flatMap(
    (folder) => findProject(isInside(folder, tree.top) ? folder : start, tree.top, tree.top) ?? [],
  );
  const dependent = [...new Map(found.filter(hasDependencies).map((project) => [project.folder, project])).values()];
  if (dependent.length > 1 && spec.project_dependencies) {
    const folders = dependent.map(({ folder }) => relative(start, folder) || ".").join(" and ");
    throw new ParityError(
      `the cases run in ${folders}, which have dependencies of their own. Give each its own config.`,
    );
  }
  return dependent[0] ?? found[0] ?? readProject(start);
}

const OTHER_LOCK =
  /^(requirements(?!.*(dev|test|doc|lint)).*\.(txt|in)|pylock\..+\.toml|environment\.ya?ml|conda-lock\.yml|pixi\.lock)$/;

function otherLocksIn(folder: string): string[] {
  const namesIn = (below: string) =>
    (isFolder(join(folder, below)) ? readdirSync(join(folder, below)) : []).map((name) => join(below, name));
  return [...namesIn("."), ...namesIn("requirements")].filter((name) => OTHER_LOCK.test(name));
}

/** A bump in a file that neither side installs from would pass unseen. */
export function refuseUnreadBump({ reference, candidate }: Sides<Source>): void {
  const { project } = candidate;
  if (!project || project.lockFile || !reference.tree.original) return;
  const older = (name: string) => reference.tree.own(join(project.folder, name));
  const changed = otherLocksIn(project.folder).find(
    (name) => existsSync(older(name)) && readText(older(name)) !== readText(join(project.folder, name)),
  );
  if (changed === undefined) return;
  throw new ParityError(
    `${changed} has changed since ${reference.spec.git}, and Parity does not install from it unasked. Give ` +
      '[environments.candidate] a requirements_file to compare the two, or path = "." to leave it out.',
  );
}
