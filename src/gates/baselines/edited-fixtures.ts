import { join, relative } from "node:path";
import type { CaseKey, RunOptions } from "../../campaign/options.js";
import type { CaseSpec } from "../../config/case.js";
import type { Suite } from "../../config/suite.js";
import { checkOut } from "../../environments/checkout.js";
import { realPath } from "../../environments/files.js";
import { tryGit } from "../../environments/git.js";
import { ParityError } from "../../errors.js";
import { fixturesOf, loadSources } from "../../inputs/frames/sources.js";
import { CheckoutInputs } from "./checkout-inputs.js";
import { topOf } from "./owners.js";
import { rebuild } from "./recipe.js";
import { redraw, type Redrawn } from "./redraw.js";
import { runAside } from "./run-aside.js";
import type { Entry } from "./store.js";

/** A case's fixtures as they were at `commit`. Undefined if none was edited since, or if they cannot be read. */
async function fixturesAt(
  commit: string,
  spec: CaseSpec,
  suite: Suite,
  options: RunOptions,
): Promise<RunOptions["fixtures"]> {
  const paths = fixturesOf(spec);
  if (paths.length === 0 || !(await tryGit(suite.root, "diff", "--name-only", commit, "--", ...paths)).stdout)
    return undefined;
  try {
    const top = topOf(suite);
    const root = join(await checkOut(top, commit, options), relative(top, realPath(suite.root)));
    const sources = await loadSources(spec, root);
    return new Map(sources.flatMap(({ source, fixture }) => (fixture ? [[source.fixture!, fixture]] : [])));
  } catch (error) {
    if (error instanceof ParityError) return undefined;
    throw error;
  }
}

/** A private input is stored as a way to make it from the fixtures. Once they are edited, that takes the earlier ones. */
export async function fromEarlierFixtures(
  suite: Suite,
  options: RunOptions,
  key: CaseKey,
  { commit, entries: all }: { commit?: string; entries: readonly Entry[] },
): Promise<[Entry, Redrawn][]> {
  const entries = all.filter(({ witness }) => witness.fingerprint !== undefined);
  const fixtures = commit !== undefined && entries.length > 0 && (await fixturesAt(commit, key.spec, suite, options));
  if (!fixtures) return [];
  const made = await redraw(suite, { ...options, fixtures }, key, entries);
  await runAside(suite, { ...options, fixtures }, key, {
    // The run is only for its space, whose edge cases a recipe may point into.
    generation: { max_examples: 1, max_findings: 1, shrink: false },
    savedInputs(_, space) {
      const checkout = new CheckoutInputs(space);
      for (const entry of entries) {
        const input = entry.witness.kind !== "search" && rebuild(entry.witness, checkout);
        if (input) made.set(entry, { input, isSame: true });
      }
      return [];
    },
  });
  return [...made].filter(([, { isSame }]) => isSame).map(([entry, each]) => [entry, { ...each, isOutdated: true }]);
}
