import type { Command } from "commander";
import { addValuesFlags } from "./flags.js";
import type { ReplayFlags, VerifyFlags } from "./run-replay.js";

const addProjectFlags = (command: Command): Command =>
  command
    .option("-c, --config <path>", "the project's config, if the evidence was moved")
    .option("--trust", "run the code and environments that evidence from another machine names")
    .option("--any-runtime", "go on if Python or a package is not the recorded version");

export function addReplayCommands(program: Command): void {
  const replay = program
    .command("replay")
    .description("run a finding's saved input again: 1 if the sides still differ, 0 if not")
    .argument("<finding>", "the folder of its evidence, or its signature")
    .option("--case <name>", "the case, when several have this signature")
    .option("--json", "print the outcome as JSON");
  addValuesFlags(addProjectFlags(replay)).action(async (finding: string, flags: ReplayFlags) => {
    await (await import("./run-replay.js")).runReplay(finding, flags);
  });
  const verify = program
    .command("evidence")
    .description("work with the evidence that a report names")
    .command("verify")
    .description("replay every finding of a report: 0 if all reproduce, 1 if some are stale")
    .argument("<report>", "a JSON report of `check` or of a migration")
    .option("--artifact-root <folder>", "where the evidence is now")
    .option("--json <path>", "write the outcomes as JSON");
  addProjectFlags(verify).action(async (report: string, flags: VerifyFlags) => {
    await (await import("./run-replay.js")).runVerify(report, flags);
  });
}
