import { resolve } from "node:path";
import type { RunOptions } from "../campaign/options.js";
import { exitCodeOf, type SuiteResult } from "../campaign/results.js";
import { asParityError, ParityError } from "../errors.js";
import { discardReports, writeReports, type ReportPaths } from "../report/files.js";
import type { Report } from "../report/schema.js";
import { withProgress } from "./progress.js";

export interface PublishFlags extends ReportPaths {
  config?: string;
  values?: boolean;
}

function refuseSharedPaths({ config, json, markdown, junit }: PublishFlags): void {
  const paths = [config, json, markdown, junit].flatMap((path) => (path ? resolve(path) : []));
  const shared = paths.find((path, index) => paths.indexOf(path) < index && !path.startsWith("/dev/"));
  if (shared) throw new ParityError(`Each report needs a file of its own, and ${shared} is named twice.`);
}

/** Does a run with progress shown, then prints it, writes its reports and sets the exit status. */
export async function publish(
  flags: PublishFlags,
  run: (progress: RunOptions) => Promise<{ report: Report; result?: SuiteResult }>,
): Promise<void> {
  refuseSharedPaths(flags);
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
  await writeReports(report, flags);
  process.exitCode = exitCodeOf(report.status);
}
