import type { Command } from "commander";
import type { AcceptOptions } from "../gates/accept/accept.js";
import { positiveNumber } from "./flags.js";
import { print } from "./output.js";

export function addAcceptCommand(program: Command): void {
  program
    .command("accept")
    .description("record a finding in the config as a known difference")
    .argument("<finding>", "its signature, or the folder of its evidence")
    .requiredOption("--reason <text>", "why the difference is intended")
    .option("-c, --config <path>", "the config to edit; by default, the one that the finding came from")
    .option("--case <name>", "the case, when several have this finding")
    .option("--expires <date>", "the last day on which it is accepted, as YYYY-MM-DD")
    .option("--max-abs <size>", "a larger difference is a new finding", positiveNumber)
    .action(async (finding: string, flags: AcceptOptions) => {
      const { accept } = await import("../gates/accept/accept.js");
      const { file, caseName, entries } = accept(finding, flags);
      for (const { signature, scope } of entries) {
        print(`Accepted ${signature} for the case ${caseName}${scope ? ` (${scope})` : ""} in ${file}.`);
      }
    });
}
