import { runSuite } from "../campaign/run-suite.js";
import type { Checked, CheckExtension, CheckFlags, CheckRequest, RunCheck } from "./check-extension.js";
import { environmentOptionsOf } from "./environment-flags.js";
import { publish } from "./publish.js";
import { selectedSuite } from "./selected-suite.js";

export async function runAndRedact({ suite, options }: Omit<CheckRequest, "flags">): Promise<Checked> {
  const result = await runSuite(suite, options);
  const { redact } = await import("../report/redact.js");
  return { result, report: redact(result) };
}

/** One whole `parity check`: it loads the config, runs, prints, writes the reports and sets the exit status. */
export function runCheck(flags: CheckFlags, extensions: readonly CheckExtension[] = []): Promise<void> {
  const run = extensions.reduceRight<RunCheck>((next, each) => (request) => each.around(request, next), runAndRedact);
  return publish(flags, (progress) => {
    const suite = selectedSuite(flags);
    const options = { ...environmentOptionsOf(flags), timeBudgetSeconds: flags.timeBudget, ...progress };
    return run({ flags, suite, options });
  });
}
