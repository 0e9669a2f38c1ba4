import pLimit from "p-limit";
import type { CaseSpec } from "../config/case.js";
import type { EnvironmentSpec, LaneSpec } from "../config/environments.js";
import { forBothSides, mapSides, SIDES, type Sides } from "../config/side.js";
import type { Suite } from "../config/suite.js";
import { ParityError } from "../errors.js";
import type { Lane } from "./lanes.js";
import { Locker } from "./locking.js";
import type { Lock } from "./locks.js";
import { withNpmPackages } from "./npm-locks.js";
import type { EnvironmentOptions } from "./options.js";
import type { Prepared } from "./own-copy.js";
import { isLocalProject, nameOf } from "./pins.js";
import { placementOf } from "./place.js";
import { rootsOfBuild, rootsOfSources } from "./project-code.js";
import { needsBuild, readProject, type Project } from "./project.js";
import { choosePython } from "./python-choice.js";
import { indexLines, withCredentials } from "./resolve.js";
import { asSide, laneFor, namesPython, selectLanes } from "./sides.js";
import { openSources } from "./sources.js";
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
    const places = await forBothSides((side) => {
      const place = (spec: CaseSpec) => placementOf(sides[side], suite, spec, options);
      return asSide(side, lane, options, (told) => withNpmPackages(place, suite.cases, sources[side], lane, told));
    });
    return {
      name: lane?.name ?? null,
      place: (spec, side) => places[side](spec),
      pinned: pin(suite, lane, sides),
    };
  };
  // All are awaited, so that no tool outlives the run and the error never depends on which was quicker.
  return (await Promise.allSettled(lanes.map(prepareLane))).map((result) => {
    if (result.status === "rejected") throw result.reason;
    return result.value;
  });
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
    input: async (text: string) =>
      [...(await indexLines(wanted, python, options)), withCredentials(text, wanted)].join("\n"),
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
