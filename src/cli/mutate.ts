import { InvalidArgumentError, Option, type Command } from "commander";
import { addEnvironmentFlags } from "./environment-flags.js";
import { addSelectionFlags, addValuesFlags, positiveInteger, repeatable } from "./flags.js";
import type { MutateFlags, ParityFlags } from "./run-mutate.js";

const FAST = ["redefine", "hot-swap"];

function percentage(text: string): number {
  if (!/^\d+(\.\d+)?$/.test(text) || Number(text) > 100)
    throw new InvalidArgumentError("It must be a percentage, from 0 to 100.");
  // 0.8 is far more likely to mean 80, and as it stands would let anything pass.
  if (Number(text) > 0 && Number(text) < 1)
    throw new InvalidArgumentError("It is a percentage: write 80, and not 0.8.");
  return Number(text);
}

function addSharedFlags(command: Command): Command {
  addSelectionFlags(command)
    .option("-t, --tests <path>", "pytest tests for a Python source file (repeatable)", repeatable)
    .option("--python <path>", "the interpreter that runs those tests")
    .option("--max-examples <count>", "inputs to generate in each case", positiveInteger)
    .option("-j, --jobs <count>", "mutants to try at once", positiveInteger);
  return addValuesFlags(addEnvironmentFlags(command));
}

export function addMutateCommands(program: Command): void {
  const work = () => import("./run-mutate.js");
  addSharedFlags(program.command("mutate"))
    .description("plant small faults in the candidate, and list those that go unnoticed")
    .argument("[source]", "a config, or a Python file to try against its tests")
    .addOption(
      new Option("--backend <name>", "how a mutant is put in place").choices(["fresh", ...FAST]).default("fresh"),
    )
    .option("--min-score <percent>", "fail if fewer mutants than this are killed", percentage)
    .option("--no-confirm", "do not try out the advice for survivors")
    .option("--json <path>", "write a JSON report")
    .option("--html <path>", "write a page that shows the survivors on the source")
    .action(async (source: string | undefined, flags: MutateFlags) => (await work()).runMutate(source, flags));
  addSharedFlags(program.command("mutate-parity"))
    .description("check that a fast backend classifies every mutant as a new process does")
    .argument("[source]", "a config, a Python file, or with --corpus a folder")
    .addOption(new Option("--candidate <name>", "the fast backend").choices(FAST).default("redefine"))
    .option("--corpus", "take every config and every tested Python file under the folder")
    .option("--json", "print the report in place of the summary")
    .action(async (source: string | undefined, flags: ParityFlags) => (await work()).runMutateParity(source, flags));
}
