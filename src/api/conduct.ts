import type { RunOptions } from "../campaign/options.js";
import type { SuiteResult } from "../campaign/results.js";
import { runSuite } from "../campaign/run-suite.js";
import type { Suite } from "../config/suite.js";
import { asParityError } from "../errors.js";
import { explainError } from "../report/explain-error.js";
import { discardReports, refuseSharedPaths, writeReports } from "../report/files.js";
import type * as models from "./models.js";
import { outputOptionsSchema, readOptions } from "./options.js";

export interface Plan {
  suite: Suite;
  options: RunOptions;
}

export interface Conducted {
  verdict: models.SuiteResult;
  /** The run itself, with its values. Missing when no case could be run. */
  result?: SuiteResult;
}

async function refusal(error: unknown, output: models.OutputOptions): Promise<Conducted> {
  const report = (await import("../report/redact.js")).errorReport(asParityError(error));
  // The error may be that these cannot be written.
  await writeReports(report, output).catch(() => undefined);
  return { verdict: { ...report, passed: false, explanation: explainError(error, output.values) } };
}

/** One run for an API. Whatever the command line would exit 2 for is a result with the status "error". */
export async function conduct(asked: unknown, plan: () => Plan | Promise<Plan>, config?: string): Promise<Conducted> {
  let output: models.OutputOptions = {};
  try {
    const read = readOptions(outputOptionsSchema, asked);
    refuseSharedPaths(read, config);
    discardReports((output = read));
    const { suite, options } = await plan();
    const { artifact_dir = suite.artifact_dir, values } = output;
    const result = await runSuite(artifact_dir === false ? suite : { ...suite, artifact_dir }, {
      ...options,
      keepEvidence: artifact_dir !== false,
    });
    const [{ redact }, { explainResult }] = await Promise.all([
      import("../report/redact.js"),
      import("../report/terminal.js"),
    ]);
    const report = redact(result);
    await writeReports(report, output, result);
    const explanation = await explainResult(result, { values, report });
    return { verdict: { ...report, passed: report.status === "passed", explanation }, result };
  } catch (error) {
    return refusal(error, output);
  }
}
