import type { Command } from "commander";
import { refuseSharedPaths } from "../report/files.js";
import { failOnOption, type FailOnFlag } from "./check-baseline.js";
import { addReportFlags, repeatable } from "./flags.js";
import { publish, type PublishFlags } from "./publish.js";

type MergeFlags = PublishFlags & FailOnFlag & { lane?: string[]; commit?: string };

export function addMergeCommand(program: Command): void {
  const command = program
    .command("merge")
    .description("join the JSON reports of a run's lanes and shards into one verdict")
    .argument("<reports...>", "what `check --shard` wrote with --json")
    .option("--lane <name>", "a lane to expect, when not all of the config's were run (repeatable)", repeatable)
    .option("--commit <hash>", "the full hash of the commit that every report must be from")
    .addOption(failOnOption());
  addReportFlags(command).action(async (paths: string[], flags: MergeFlags) => {
    refuseSharedPaths(flags, ...paths);
    await publish(flags, async () => {
      const [{ mergeReports }, { readReport }] = await Promise.all([
        import("../gates/merge/merge.js"),
        import("../report/read.js"),
      ]);
      const reports = paths.map((label) => ({ label, report: readReport(label) }));
      return { report: mergeReports(reports, { ...flags, lanes: flags.lane }) };
    });
  });
}
