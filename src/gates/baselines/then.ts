import { inBatches } from "../../campaign/search/batches.js";
import type { RunOptions } from "../../campaign/options.js";
import { Pair } from "../../campaign/pair.js";
import type { CaseResult, Trial } from "../../campaign/results.js";
import type { Mismatch } from "../../compare/mismatch.js";
import { symptomOf } from "../../compare/signature.js";
import type { EnvironmentSpec } from "../../config/environments.js";
import { mapSides, SIDES, type SideName } from "../../config/side.js";
import type { Suite } from "../../config/suite.js";
import { digestOf } from "../../environments/cache.js";
import { Refs, tryGit } from "../../environments/git.js";
import { prepareLanes } from "../../environments/lanes.js";
import { environmentsOf, isProject, laneFor } from "../../environments/sides.js";
import { ParityError } from "../../errors.js";
import type { InputSpace } from "../../inputs/space.js";
import type { Runtime } from "../../targets/runtime.js";
import type { Input } from "../../values/input.js";
import type { Baseline, Setup } from "./store.js";

/** Runs inputs on the code that a baseline was saved from. */
export type Then = (inputs: readonly Input[]) => Promise<Trial[]>;

export const twinIn = (trial: Trial, mismatch: Mismatch): Mismatch | undefined =>
  trial.mismatches.find((each) => symptomOf(each, () => true) === symptomOf(mismatch, () => true));

const digestOfRuntimes = (runtimeOf: (side: SideName) => Runtime | undefined): string =>
  digestOf(SIDES.map(runtimeOf).map((runtime) => [runtime?.version, Object.entries(runtime?.packages ?? {}).sort()]));

/** All that decides a case's outputs and their comparison, but for the repository's own code. */
export function setupOf({ spec: { generation, performance, ...spec }, lane, sides }: CaseResult, suite: Suite): Setup {
  return {
    settings: digestOf([spec, suite.environments, suite.lanes?.find(({ name }) => name === lane)]),
    runtimes: digestOfRuntimes((side) => sides?.[side].runtime),
  };
}

/** For a shallow checkout. Only the repository's own history is fetched, so a baseline cannot bring in other code. */
export async function fetchCommitsOf(
  baselines: readonly Baseline[],
  { root }: Suite,
  { onSetup }: RunOptions,
): Promise<void> {
  for (const commit of new Set(baselines.flatMap(({ commit, entries }) => (entries.length > 0 && commit) || []))) {
    await new Refs(root, { onSetup }).fetchFromHistory(commit);
  }
}

function at(commit: string, side: EnvironmentSpec): EnvironmentSpec {
  if ((side.git ?? side.package) !== undefined) return side;
  return isProject(side) ? { ...side, git: commit } : { ...side, git: commit, project_dependencies: false };
}

/** Lends both sides of a case as they were at the baseline's commit, under today's config. */
export async function withCodeAt<T>(
  { commit, setups }: Baseline,
  { suite, options, result, space }: { suite: Suite; options: RunOptions; result: CaseResult; space: InputSpace },
  work: (then: Then) => Promise<T>,
): Promise<T> {
  if (!commit) throw new ParityError("The baseline was saved outside a git repository.");
  if (!(await tryGit(suite.root, "cat-file", "-e", `${commit}^{commit}`)).ok) {
    throw new ParityError("It is not in this checkout, and could not be fetched.");
  }
  const { spec, lane, binding } = result;
  const today = environmentsOf(suite, options);
  if ((today.candidate.git ?? today.candidate.package) !== undefined)
    throw new ParityError("The candidate is not the checkout.");
  const earlier = {
    ...suite,
    cases: [spec],
    environments: mapSides((side) => at(commit, today[side])),
    lanes: suite.lanes?.filter(({ name }) => name === lane).map((one) => laneFor(one, options)),
  };
  const [prepared] = await prepareLanes(earlier, { ...options, against: undefined, lanes: [] });
  const pair = await Pair.open(earlier, spec, prepared!, { variables: options.variables, binding });
  try {
    // With today's packages, that commit would show the faults that they brought, and so excuse them.
    const runtimes = [setupOf(result, suite).runtimes, digestOfRuntimes((side) => pair.targets[side].info.runtime)];
    if (Object.hasOwn(setups, spec.name) && !runtimes.includes(setups[spec.name]!.runtimes))
      throw new ParityError("The installed packages have changed since, and it does not bring back the earlier ones.");
    return await work(async (inputs) => {
      const trials: Trial[] = [];
      for (const batch of inBatches(inputs, space)) trials.push(...(await pair.trial(batch)));
      return trials;
    });
  } finally {
    await pair.close();
  }
}
