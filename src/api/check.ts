import { resolve } from "node:path";
import { applyOverrides } from "../config/selection.js";
import { loadSuiteFor } from "../config/suite.js";
import { conduct, type Plan } from "./conduct.js";
import type { SuiteResult } from "./models.js";
import { checkOptionsSchema, readOptions, splitOptions } from "./options.js";

function planFor(config: string, given: object): Plan {
  const options = readOptions(checkOptionsSchema, given);
  const { cases, tags, lanes, against, performance, jobs } = options;
  const suite = applyOverrides(loadSuiteFor(config, options), {
    ...{ cases, tags, performance, jobs },
    maxExamples: options.max_examples,
    maxFindings: options.max_findings,
    stabilityRepeats: options.stability_repeats,
    nativeThreads: options.native_threads,
    seed: options.seed?.toString(),
  });
  return { suite, options: { lanes, against, timeBudgetSeconds: options.time_budget } };
}

export async function checkConfig(config: string, options: object): Promise<SuiteResult> {
  const [output] = splitOptions(options);
  // Like every path that a caller gives, it starts at the working folder and not at the config's.
  if ("artifact_dir" in output && typeof output.artifact_dir === "string" && output.artifact_dir !== "")
    output.artifact_dir = resolve(output.artifact_dir);
  return (await conduct(output, () => planFor(config, options), config)).verdict;
}
