import type { Command } from "commander";
import { addValuesFlags } from "./flags.js";
import type { ExportFlags, ShowFlags } from "./run-finding.js";

const addFindingCommand = (program: Command, name: string): Command =>
  program
    .command(name)
    .argument("<finding>", "the folder of its evidence, or its signature")
    .option("--case <name>", "the case, when several have this signature")
    .option("-c, --config <path>", "the project's config, to find a signature or if the evidence was moved");

export function addFindingCommands(program: Command): void {
  const work = () => import("./run-finding.js");
  addValuesFlags(addFindingCommand(program, "show"))
    .description("print a saved finding, without running anything")
    .action(async (finding: string, flags: ShowFlags) => (await work()).runShow(finding, flags));
  addFindingCommand(program, "export")
    .description("write a finding as a standalone pytest or Vitest regression test")
    .option("-o, --output <path>", "the test file")
    .option("--force", "replace the file if it exists")
    .option("--trust", "import the code that evidence from another machine names")
    .action(async (finding: string, flags: ExportFlags) => (await work()).runExport(finding, flags));
}
