import { existsSync } from "node:fs";
import { basename, resolve } from "node:path";
import type { EnvironmentSpec, LaneSpec } from "../config/environments.js";
import type { SideName } from "../config/side.js";
import { ParityError } from "../errors.js";
import { demandsOf, joinDemands, NO_DEMANDS, readDemands } from "./demands.js";
import { isLocalProject, localPathOf } from "./pins.js";
import { hasDependencies, pythonOf, type Project } from "./project.js";
import type { Wanted } from "./resolve.js";
import type { ToxEnvironment } from "./tox.js";
import type { Tree } from "./tree.js";

/** A side, as far as it is the same in every lane. */
export interface Source {
  side: SideName;
  spec: EnvironmentSpec;
  tree: Tree;
  project?: Project;
  tox?: ToxEnvironment;
}

export interface Request {
  wanted: Wanted;
  python?: string;
}

/** What one side of one lane asks for. Undefined when that is nothing, so that the ordinary interpreter serves. */
export function requestOf(source: Source, lane: LaneSpec | undefined, root: string): Request | undefined {
  const { side, spec, tree, tox } = source;
  const project = spec.project_dependencies && tox?.installsProject !== false ? source.project : undefined;
  const base = project?.folder ?? tox?.folder ?? (existsSync(tree.own(root)) ? tree.own(root) : root);
  // A file that was written for this comparison is not yet in the older commit.
  const find = (path: string) => [tree.own(resolve(root, path))].find(existsSync) ?? resolve(root, path);
  const file = (path: string | undefined, place: (path: string) => string) =>
    path === undefined ? NO_DEMANDS : readDemands(place(path), base);
  const asked = joinDemands([
    demandsOf(tox?.lines ?? [], tox?.folder ?? base, base),
    demandsOf([...(spec.package ? [spec.package] : []), ...spec.requirements], tree.own(root), base),
    file(spec.requirements_file, find),
    demandsOf(lane ? [...lane.requirements, ...lane[`${side}_requirements`]] : [], root, base),
    file(lane?.requirements_file, (path) => resolve(root, path)),
  ]);
  const extras = [...spec.extras, ...(tox?.extras ?? [])];
  const groups = [...spec.groups, ...(tox?.groups ?? [])];
  if (spec.extras.length + spec.groups.length > 0 && !project?.metadataFile)
    throw new ParityError("extras and groups need a project with a pyproject.toml: give path, git or tox.");
  const python = lane?.python ?? spec.python ?? tox?.python;
  const counts = [asked.requirements.length, asked.constraints.length, extras.length, groups.length];
  const isAsked = counts.some(Boolean) || (python ?? tox ?? spec.requirements_file) !== undefined || spec.build;
  if (!isAsked && !(project && hasDependencies(project))) return undefined;
  // tox installs from a lock only when told to, and a requirements_file is given in place of one.
  const honoursLock = tox ? tox.usesLock : spec.requirements_file === undefined;
  const locked = honoursLock ? lockOf(project, base) : undefined;
  const wanted = { base, project, locked, asked, extras, groups, flags: tox?.flags ?? [] };
  return { wanted: { ...wanted, variables: tox?.variables ?? {} }, python: python ?? (project && pythonOf(project)) };
}

function lockOf(project: Project | undefined, base: string): Wanted["locked"] {
  const file = project?.lockFile;
  return file && basename(file) === "requirements.txt" ? readDemands(file, base) : file;
}

/** The folders of the projects that a lock names by path. They are imported where they lie, like the side's own. */
export const localProjectsOf = (lines: readonly string[], base: string): string[] =>
  lines.filter(isLocalProject).map((line) => resolve(base, localPathOf(line)!));
