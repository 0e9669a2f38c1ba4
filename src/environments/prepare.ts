import pLimit from "p-limit";
import type { EnvironmentSpec, LaneSpec } from "../config/environments.js";
import { forBothSides, mapSides, SIDES, type SideName, type Sides } from "../config/side.js";
import type { Suite } from "../config/suite.js";
import { asParityError, ParityError } from "../errors.js";
import { hasVirtualEnvironment } from "./interpreter.js";
import type { Lane } from "./lanes.js";
import { Locker } from "./locking.js";
import type { Lock } from "./locks.js";
import type { EnvironmentOptions } from "./options.js";
import type { Prepared } from "./own-copy.js";
import { isLocalProject, nameOf } from "./pins.js";
import { placementOf } from "./place.js";
import { rootsOfBuild, rootsOfSources } from "./project-code.js";
import { findProject, needsBuild, readProject, type Project } from "./project.js";
import { choosePython, findOrdinary } from "./python-choice.js";
import { digestInputs, sourcesOf, withCredentials } from "./resolve.js";
import { environmentsOf, isProject, laneFor, namesPython, runsPython, selectLanes } from "./sides.js";
import { readTox } from "./tox.js";
import { Trees } from "./tree.js";
import { venvFor } from "./venv.js";
import { localProjectsOf, requestOf, type Source } from "./wanted.js";

/** uv is parallel itself, so more at once would only share out the same network. */
const SIDES_AT_ONCE = 8;

/** Builds the environments of every selected lane, side by side. */
export async function prepare(suite: Suite, options: EnvironmentOptions): Promise<Lane[]> {
  const lanes = selectLanes(suite, options).map((lane) => lane && laneFor(lane, options));
  const sources = await openSources(suite, options);
  const [locker, limit] = [new Locker(suite, options), pLimit(SIDES_AT_ONCE)];
  const prepareLane = async (lane: LaneSpec | undefined): Promise<Lane> => {
    const sides = await forBothSides((side) =>
      limit(() => asSide(side, lane, options, (told) => prepareSide(sources[side], lane, suite, locker, told))),
    );
    return {
      name: lane?.name ?? null,
      place: (spec, side) => placementOf(sides[side], suite, spec, options),
      pinned: pin(suite, lane, sides),
    };
  };
  // All are awaited, so that no tool outlives the run and the error never depends on which was quicker.
  return (await Promise.allSettled(lanes.map(prepareLane))).map((result) => {
    if (result.status === "rejected") throw result.reason;
    return result.value;
  });
}

/** Whatever `work` says, or fails with, names the lane and the side. */
async function asSide<T>(
  side: SideName,
  lane: LaneSpec | undefined,
  options: EnvironmentOptions,
  work: (options: EnvironmentOptions) => Promise<T> | T,
): Promise<T> {
  const label = lane ? `Lane ${lane.name}, ${side}` : `The ${side}'s environment`;
  try {
    return await work({ ...options, onSetup: (step) => options.onSetup?.(`${label}: ${step}`) });
  } catch (error) {
    const { message, detail } = asParityError(error);
    throw new ParityError(`${label}: ${message}`, detail);
  }
}

async function openSources(suite: Suite, options: EnvironmentOptions): Promise<Sides<Source>> {
  const [specs, trees] = [environmentsOf(suite, options), new Trees(suite.root, options)];
  const sources = await forBothSides((side) =>
    asSide(side, undefined, options, async (told): Promise<Source> => {
      const [spec, tree] = [specs[side], await trees.open(specs[side])];
      const tox = spec.tox === undefined ? undefined : await readTox(spec.tox, tree.folder, tree.top, told);
      if (!isProject(spec) || !suite.cases.some((one) => runsPython(one, side))) return { side, spec, tree, tox };
      const start = tox?.folder ?? tree.folder;
      // "." is the config's folder, which may lie anywhere in the project. Any other path names the project itself.
      const project = findProject(start, (spec.path ?? ".") === "." ? tree.top : start, tree.top) ?? readProject(start);
      return { side, spec, tree, tox, project };
    }),
  );
  const isKept = await keepsOwnInterpreter(suite, sources, options);
  return forBothSides(async (side) => {
    const spec = { ...sources[side].spec, ...(isKept && { project_dependencies: false }) };
    const python = await asSide(side, undefined, options, (told) =>
      defaultPython({ ...sources[side], spec }, suite, told),
    );
    return { ...sources[side], spec: { ...spec, python: spec.python ?? python } };
  });
}

/** The caller's choice of Python, unless the config has its own or the ordinary interpreter serves and fits. */
async function defaultPython(source: Source, suite: Suite, options: EnvironmentOptions) {
  const { side, tox } = source;
  if (!options.python || tox?.python || !suite.cases.some((spec) => runsPython(spec, side) && !spec[side].command))
    return undefined;
  if (suite.lanes?.length || requestOf(source, undefined, suite.root)) return options.python;
  const isSettled = namesPython(suite, side) || (await findOrdinary(options.python, suite.root));
  return isSettled ? undefined : options.python;
}

/** A change that leaves the dependencies alone runs in the environment that the user already has. */
async function keepsOwnInterpreter(suite: Suite, sources: Sides<Source>, options: EnvironmentOptions) {
  if (options.against === undefined || suite.environments?.candidate || suite.lanes?.length) return false;
  if (!namesPython(suite, "candidate") && !hasVirtualEnvironment(suite.root)) return false;
  const inputs = await forBothSides((side) =>
    asSide(side, undefined, options, () => {
      const request = requestOf(sources[side], undefined, suite.root);
      return request && `${request.python} ${digestInputs(request.wanted)}`;
    }),
  );
  const isCompiled = SIDES.some((side) => sources[side].project && needsBuild(sources[side].project));
  return inputs.reference === inputs.candidate && !isCompiled;
}

type PreparedSide = Prepared & { lock?: Lock };

async function prepareSide(
  source: Source,
  lane: LaneSpec | undefined,
  suite: Suite,
  locker: Locker,
  options: EnvironmentOptions,
): Promise<PreparedSide> {
  const { side, spec, tree, project } = source;
  const request = requestOf(source, lane, suite.root);
  if (request === undefined) {
    const importRoots = project ? await rootsOfSources(project) : [];
    return { ...source, named: [], importRoots, isBuilt: false, commit: await tree.commit };
  }
  if (options.against === undefined && namesPython(suite, side))
    throw new ParityError(
      `a case gives the ${side} a python of its own, so it would not run here. Remove one of the two.`,
    );
  const { wanted } = request;
  const python = await choosePython(request.python, suite.root, options);
  const lock = await locker.lockFor(`${lane?.name ?? "default"}.${side}`, wanted, python, options);
  const lines = lock.pins.map(({ line }) => line);
  const locals = localProjectsOf(lines, wanted.base).filter((folder) => folder !== project?.folder);
  const isBuilt = (code: Project) => (code === project ? spec.build : undefined) ?? needsBuild(code);
  const installation = {
    python,
    pins: lock.pins.filter(({ line }) => !isLocalProject(line)),
    input: (text: string) => [...sourcesOf(wanted), withCredentials(text, wanted)].join("\n"),
    tool: { cwd: wanted.base, env: wanted.variables },
  };
  const venv = await venvFor(installation, options);
  const importRoots: string[] = [];
  for (const code of [...(project ? [project] : []), ...locals.map((folder) => readProject(folder))])
    importRoots.push(...(await (isBuilt(code) ? rootsOfBuild(code, python, options) : rootsOfSources(code))));
  const named = wanted.asked.requirements.map(({ line }) => nameOf(line));
  return {
    ...source,
    venv,
    lock,
    named,
    importRoots,
    isBuilt: !!project && isBuilt(project),
    commit: await tree.commit,
  };
}

function pin(suite: Suite, lane: LaneSpec | undefined, sides: Sides<PreparedSide>): Suite {
  const specOf = ({ spec, commit }: PreparedSide): EnvironmentSpec => (spec.git ? { ...spec, git: commit } : spec);
  const locks = SIDES.flatMap((side) => sides[side].lock ?? []);
  return {
    ...suite,
    environments: mapSides((side) => specOf(sides[side])),
    lanes: lane && [lane],
    resolved: Object.fromEntries(locks.map(({ inputs, pins }) => [inputs, pins.map(({ line }) => line)])),
    cases: suite.cases.map((spec) => ({
      ...spec,
      ...mapSides((side) => (sides[side].venv ? { ...spec[side], python: undefined } : spec[side])),
    })),
  };
}
