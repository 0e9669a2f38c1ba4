import { environmentOf, gitRef, laneOf, type EnvironmentSpec, type LaneSpec } from "../config/environments.js";
import type { CaseSpec } from "../config/case.js";
import { isJavaScript, mapSides, SIDES, type SideName, type Sides } from "../config/side.js";
import type { Suite } from "../config/suite.js";
import { nearest } from "../config/validate.js";
import { asParityError, ParityError } from "../errors.js";
import { hasVirtualEnvironment } from "./interpreter.js";
import type { EnvironmentOptions } from "./options.js";

export const runsPython = (spec: CaseSpec, side: SideName): boolean =>
  spec[side].command !== undefined ||
  [spec[side].target, spec[side].factory, spec[side].canonicalizer, side === "reference" && spec.generation.generator]
    .concat(spec[side].engine)
    .some((name) => name && name.includes(":") && !isJavaScript(name));

export const namesPython = (suite: Suite, side: SideName): boolean =>
  suite.cases.some((spec) => spec[side].python !== undefined);

/** Whether the side is a project, with code and dependencies of its own, and not only a list of packages. */
export const isProject = (spec: EnvironmentSpec): boolean => (spec.git ?? spec.path ?? spec.tox) !== undefined;

/** The lanes to run. A config with none has one that has no name. */
export function selectLanes(suite: Suite, { lanes: asked = [] }: EnvironmentOptions): (LaneSpec | undefined)[] {
  const declared = suite.lanes ?? [];
  const names = declared.map(({ name }) => name);
  const missing = asked.find((name) => !names.includes(name));
  if (missing !== undefined)
    throw new ParityError(
      `No lane is named "${missing}".${nearest(missing, names) || " The config has no [[lanes]]."}`,
    );
  return declared.length > 0 ? declared.filter(({ name }) => asked.length === 0 || asked.includes(name)) : [undefined];
}

/** With `--against` the sides differ in the commit alone. */
export const laneFor = (lane: LaneSpec, { against }: EnvironmentOptions): LaneSpec =>
  against === undefined
    ? lane
    : laneOf({ ...lane, reference_requirements: lane.candidate_requirements, reference_npm: lane.candidate_npm });

/** What each side is, once what the config leaves unsaid is filled in. */
export function environmentsOf(suite: Suite, options: EnvironmentOptions): Sides<EnvironmentSpec> {
  const declared = suite.environments ?? {};
  if (options.against !== undefined) return against(options.against, declared.candidate);
  // A checkout with its own lock must not be held against whatever happens to be installed.
  const facesProject = SIDES.some((side) => declared[side] && (isProject(declared[side]) || declared[side].package));
  return mapSides((side) => {
    const isWanted = facesProject || (options.provision && !hasVirtualEnvironment(suite.root));
    const isOwnProject = Boolean(suite.lanes?.length) || (isWanted && !namesPython(suite, side));
    return declared[side] ?? environmentOf(isOwnProject ? { path: "." } : {});
  });
}

function against(ref: string, declared = environmentOf({ path: "." })): Sides<EnvironmentSpec> {
  if (!gitRef.safeParse(ref).success) throw new ParityError("--against needs a branch, a tag or a commit.");
  if (declared.package !== undefined)
    throw new ParityError("--against compares code in this repository, but [environments.candidate] is a release.");
  const candidate = isProject(declared) ? declared : { ...declared, path: ".", project_dependencies: false };
  return { reference: { ...candidate, git: ref }, candidate };
}

/** Whatever `work` says, or fails with, names the lane and the side. */
export async function asSide<T>(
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
