import type { RunOptions } from "../campaign/options.js";
import { exitCodeOf, type SuiteResult } from "../campaign/results.js";
import { asParityError } from "../errors.js";
import { discardReports, refuseSharedPaths, writeReports, type ReportPaths } from "../report/files.js";
import type { Report } from "../report/schema.js";
import { withProgress } from "./progress.js";

export interface PublishFlags extends ReportPaths {
  config?: string;
  values?: boolean;
}

/** Does a run with progress shown, then prints it, writes its reports and sets the exit status. */
export async function publish(
  flags: PublishFlags,
  run: (progress: RunOptions) => Promise<{ report: Report; result?: SuiteResult }>,
): Promise<void> {
  refuseSharedPaths(flags, flags.config);
  discardReports(flags);
  const { report, result } = await withProgress(run).catch(async (error: unknown) => {
    const { errorReport } = await import("../report/redact.js");
    await writeReports(errorReport(asParityError(error), flags.config), flags);
    throw error;
  });
  const [{ explainResult, renderTerminal }, { styleFor }] = await Promise.all([
    import("../report/terminal.js"),
    import("../report/style.js"),
  ]);
  const style = styleFor(process.stdout);
  process.stdout.write(
    result ? await explainResult(result, { values: flags.values, style, report }) : renderTerminal(report, style),
  );
  await writeReports(report, flags, result);
  process.exitCode = exitCodeOf(report.status);
}
