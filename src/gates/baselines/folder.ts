import { existsSync } from "node:fs";
import type { RunOptions } from "../../campaign/options.js";
import { loadSuiteFor, type Suite } from "../../config/suite.js";
import { isFolder } from "../../environments/files.js";
import { ParityError } from "../../errors.js";
import type { FailOn } from "../../report/baseline.js";
import { withCommit } from "../merge/commit.js";
import { ownersOf } from "./owners.js";
import { runWithBaseline, type Checked } from "./run.js";
import { readBaseline, writePart } from "./store.js";
import { fetchCommitsOf } from "./then.js";

/** A run whose baseline is kept in a folder, for any CI that can carry one from run to run. */
export async function checkWithFolder(
  suite: Suite,
  options: RunOptions,
  { folder, save, failOn }: { folder: string; save?: boolean; failOn: FailOn },
  run: (options: RunOptions) => Promise<Checked>,
): Promise<Checked> {
  if (existsSync(folder) && !isFolder(folder))
    throw new ParityError(`--baseline needs a folder, and ${folder} is none.`);
  const whole = suite.file ? loadSuiteFor(suite.file, options) : suite;
  const baselines = ownersOf(suite, options).map((owner) => readBaseline(folder, owner));
  await fetchCommitsOf(baselines, suite, options);
  const request = { baselines, failOn, saves: save === true, whole, base: process.cwd() };
  const { result, report, parts } = await runWithBaseline(suite, options, request, async (hooked) => {
    const checked = await run(hooked);
    return { ...checked, report: await withCommit(checked.report, suite.root) };
  });
  for (const part of save ? parts() : []) writePart(folder, part);
  return { result, report };
}
