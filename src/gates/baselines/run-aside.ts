import type { CaseKey, RunOptions } from "../../campaign/options.js";
import type { CaseResult } from "../../campaign/results.js";
import { runSuite } from "../../campaign/run-suite.js";
import type { CaseSpec } from "../../config/case.js";
import type { Suite } from "../../config/suite.js";

type Changes = Pick<RunOptions, "savedInputs" | "onTrials" | "tolerated" | "keepEvidence" | "stream"> & {
  generation: Partial<CaseSpec["generation"]>;
};

/** Runs one case of a run in one lane, whole and untimed, in the same environments. */
export async function runAside(
  suite: Suite,
  options: RunOptions,
  { spec, lane }: CaseKey,
  { generation, ...hooks }: Changes,
): Promise<CaseResult> {
  const changed = {
    ...spec,
    generation: { ...spec.generation, ...generation },
    performance: { ...spec.performance, enabled: false },
  };
  const { shard, timeBudgetSeconds, onCase, ...shared } = options;
  const { cases } = await runSuite(
    { ...suite, fail_fast: false, cases: [changed] },
    { ...shared, lanes: lane === null ? [] : [lane], keepEvidence: false, ...hooks },
  );
  return cases[0]!;
}
