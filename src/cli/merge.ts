import type { Command } from "commander";
import { resolve } from "node:path";
import { ParityError } from "../errors.js";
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
    const outputs = [flags.json, flags.markdown, flags.junit].flatMap((path) => (path ? resolve(path) : []));
    const replaced = paths.find((path) => outputs.includes(resolve(path)));
    if (replaced) throw new ParityError(`${replaced} is one of the reports to join. Give the result another name.`);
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
