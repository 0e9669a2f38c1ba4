import { mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import type { CaseSpec } from "../config/case.js";
import type { LaneSpec } from "../config/environments.js";
import { isJavaScript, type SideName } from "../config/side.js";
import { ParityError } from "../errors.js";
import { INSTALLATION_VARIABLE, type Installation } from "../targets/node/loader/installed.js";
import type { Placement } from "../targets/placement.js";
import { buildOnce, digestOf } from "./cache.js";
import { isInside, realPath, repositoryOf } from "./files.js";
import { NODE_BUILD, runNpm } from "./npm-packages.js";
import { findNpmFolder, isInstalledIn, readNpmProject, type NpmProject } from "./npm-project.js";
import type { EnvironmentOptions } from "./options.js";
import { isProject } from "./sides.js";
import type { Source } from "./wanted.js";

type Place = (spec: CaseSpec) => Placement;

const digestInputs = ({ inputs }: NpmProject): string =>
  digestOf([...inputs].map(([path, bytes]) => [path, digestOf(bytes)]));

/** Installs a copy of the project's manifests and lock, laid out as they are under `top`. */
function install(project: NpmProject, top: string, added: string[], options: EnvironmentOptions): Promise<string> {
  const { folder, lock, entries, inputs } = project;
  const outside = [...inputs.keys()].find((path) => !isInside(resolve(folder, path), top));
  if (outside) throw new ParityError(`${lock} names ${outside}, which is outside the repository.`);
  const links = entries.filter(([, { link }]) => link);
  return buildOnce({
    kind: "npm-locks",
    key: [digestInputs(project), relative(top, folder), added, NODE_BUILD, links.length > 0 && top],
    async build(draft) {
      options.onSetup?.(`Installing ${[lock ?? "package.json", ...added].join(", ")} with npm`);
      const cwd = join(draft, relative(top, folder));
      for (const [path, bytes] of inputs) {
        mkdirSync(dirname(join(cwd, path)), { recursive: true });
        writeFileSync(join(cwd, path), bytes);
      }
      const args = added.length > 0 ? ["install", "--save-exact", ...added] : ["ci"];
      await runNpm("npm could not install its packages", [...args, "--include=dev", "--no-global"], cwd);
      // It may hold a token.
      rmSync(join(cwd, ".npmrc"), { force: true });
      // A workspace is the side's own code, and is run where it lies.
      for (const [path, { resolved = "" }] of links) {
        if (added.some((pin) => pin.startsWith(`${path.slice("node_modules/".length)}@`))) continue;
        rmSync(join(cwd, path), { force: true });
        symlinkSync(resolve(folder, resolved), join(cwd, path));
      }
    },
  });
}

/** Undefined when the packages that lie beside the side's code serve. */
async function installationOf(
  folder: string,
  { tree, spec }: Source,
  added: string[],
  options: EnvironmentOptions,
): Promise<Installation | undefined> {
  const project = readNpmProject(folder);
  const top = isInside(folder, tree.top) ? tree.top : folder;
  const workingCopy = tree.original ? join(tree.original, relative(top, folder)) : folder;
  const borrowed = tree.original ? { project: top, installed: tree.original } : undefined;
  if (added.length === 0) {
    if (!project.hasDependencies) return undefined;
    // Packages that the user has are not installed again, unless a workspace among them would be the wrong copy.
    const isLinkedElsewhere = tree.original && project.entries.some(([, { link }]) => link);
    if (project.lock && !isLinkedElsewhere && isInstalledIn(workingCopy, project)) return borrowed;
    if (!project.lock && digestInputs(project) === digestInputs(readNpmProject(workingCopy))) return borrowed;
  }
  if (!project.lock && project.hasDependencies) {
    throw new ParityError(
      `its npm packages cannot be installed as they were, since there is no package-lock.json${spec.git ? ` at ${spec.git}` : ""}. ` +
        "Commit one, or install each side yourself and give it a workdir.",
    );
  }
  return { project: top, installed: realPath(await install(project, top, added, options)) };
}

/** Installs the npm packages of one side in one lane, and gives back `place` with each case told where they are. */
export async function withNpmPackages(
  place: Place,
  cases: readonly CaseSpec[],
  source: Source,
  lane: LaneSpec | undefined,
  options: EnvironmentOptions,
): Promise<Place> {
  const { side, spec: environment, tree } = source;
  const added = [...environment.npm, ...(lane ? [...lane.npm, ...lane[`${side}_npm`]] : [])];
  if (added.length === 0 && !isProject(environment)) return place;
  const top = tree.original || repositoryOf(tree.top) ? tree.top : sep;
  const folderOf = (spec: CaseSpec): string | undefined => {
    const script = scriptOf(spec, side);
    if (script === undefined) return undefined;
    const workdir = realPath(place(spec).workdir);
    return findNpmFolder(dirname(resolve(workdir, script)), top) ?? (isInside(workdir, tree.top) ? tree.top : workdir);
  };
  const installations = new Map<string | undefined, Installation | undefined>();
  for (const folder of new Set(cases.map(folderOf))) {
    if (folder) installations.set(folder, await installationOf(folder, source, added, options));
  }
  return (spec) => {
    const [placement, installation] = [place(spec), installations.get(folderOf(spec))];
    if (!installation) return placement;
    return {
      ...placement,
      variables: { ...placement.variables, [INSTALLATION_VARIABLE]: JSON.stringify(installation) },
    };
  };
}

function scriptOf(spec: CaseSpec, side: SideName): string | undefined {
  const name = spec[side].target ?? spec[side].factory;
  return isJavaScript(name) ? name!.slice(0, name!.lastIndexOf(":")) : undefined;
}
