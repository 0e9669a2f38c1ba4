import type { RunOptions } from "../campaign/options.js";
import type { SuiteResult } from "../campaign/results.js";
import { runSuite } from "../campaign/run-suite.js";
import type { Suite } from "../config/suite.js";
import { asParityError } from "../errors.js";
import { ownersOf, topOf } from "../gates/baselines/owners.js";
import { runWithBaseline } from "../gates/baselines/run.js";
import type { Baseline } from "../gates/baselines/store.js";
import { fetchCommitsOf } from "../gates/baselines/then.js";
import { withCommit } from "../gates/merge/commit.js";
import { survey, takeInventory } from "../gates/migration/inventory.js";
import { judgeMigration } from "../gates/migration/units.js";
import { redact } from "../report/redact.js";
import type { Event } from "./event.js";
import type { Inputs } from "./inputs.js";
import { attempt, print } from "./log.js";
import { mutateSuite } from "./mutation.js";
import { withError, type Outcome } from "./outcome.js";
import type { Project } from "./project.js";
import { pinRefs, withGitToken } from "./refs.js";
import { BaselineCache } from "./storage/baseline-cache.js";
import { restoreUvCache } from "./storage/uv-cache.js";
import { forInstallers, forUserCode, withVariables } from "./variables.js";

/** A manifest may name no case at all. The gate then fails on its units alone. */
const nothingRun = (suite: Suite): SuiteResult => ({
  suite,
  status: "passed",
  elapsedSeconds: 0,
  setupSeconds: 0,
  cases: [],
});

async function restoreBaselines(cache: BaselineCache, { suite }: Project, inputs: Inputs): Promise<Baseline[]> {
  const baselines: Baseline[] = [];
  for (const owner of ownersOf(suite, inputs)) baselines.push(await cache.restore(owner));
  await withGitToken(inputs, () => fetchCommitsOf(baselines, suite, { onSetup: print }));
  return baselines;
}

/** All that needs a token comes before or after the project's code, which runs without one. */
export async function check(
  project: Project,
  timeBudgetSeconds: number | undefined,
  inputs: Inputs,
  event: Event,
): Promise<Outcome> {
  const { whole, manifest } = project;
  const { suite, against } = await pinRefs(project.suite, inputs, event);
  const saveUvCache = await restoreUvCache(whole, inputs);
  const cache = new BaselineCache(inputs, event);
  const baselines = inputs.baseline ? await restoreBaselines(cache, project, inputs) : undefined;

  const { lanes, shard, provision, "python-version": python, "pass-env": passed } = inputs;
  const variables = forUserCode(process.env, passed);
  const options = { lanes, shard, provision, python, against, timeBudgetSeconds, variables, onSetup: print };
  const base = topOf(suite);
  const run = async (hooked: RunOptions) => {
    const result = suite.cases.length > 0 ? await runSuite(suite, hooked) : nothingRun(suite);
    return { result, report: await withCommit(redact(result, base), suite.root) };
  };
  const request = {
    failOn: inputs["fail-on"] ?? "any",
    saves: event.onDefaultBranch,
    whole,
    base,
  };
  const { result, report, parts, inventory } = await withVariables(forInstallers(process.env, passed), async () => ({
    parts: () => [],
    ...(await (baselines ? runWithBaseline(suite, options, { ...request, baselines }, run) : run(options))),
    // A shard holds only a part of each unit's evidence, so the merge judges the gate.
    inventory: manifest && !shard ? await takeInventory(whole, options) : undefined,
  }));

  await saveUvCache();
  if (event.onDefaultBranch) {
    await attempt("save the baseline", async () => {
      for (const part of parts()) await cache.save(part);
    });
  }
  const migration = manifest && inventory && judgeMigration(manifest, report, survey(inventory, manifest, suite));
  const outcome = { result, report, migration };
  if (!inputs.mutate || report.status !== "passed") return outcome;
  return withVariables(forInstallers(process.env, passed), () =>
    mutateSuite(suite, report, options, inputs, base),
  ).then(
    (mutation) => ({ ...outcome, mutation }),
    (error: unknown) => withError(outcome, asParityError(error).message),
  );
}
