import { InvalidArgumentError, Option, type Command } from "commander";
import type { CheckFlags } from "./check-extension.js";
import { addSearchFlags } from "./check.js";
import { addHtmlFlag, addReportFlags, addValuesFlags, positiveInteger, positiveNumber } from "./flags.js";

export interface DiffFlags extends Omit<CheckFlags, "config"> {
  system?: boolean;
  maxSteps?: number;
  rtol?: number;
  atol?: number;
  exceptions?: string;
  timeout?: number;
  python?: string;
}

function tolerance(text: string): number {
  if (!(Number(text) >= 0 && Number.isFinite(Number(text)))) throw new InvalidArgumentError("It must be 0 or more.");
  return Number(text);
}

export function addDiffCommand(program: Command): void {
  const command = program
    .command("diff")
    .description("compare two functions or two classes by their type annotations, with no config file")
    .argument("<reference>", "the old code, such as pkg.old:price or ./old.ts:price")
    .argument("[candidate]", "the new code; leave it out with --against")
    .option("--against <ref>", "compare the code with itself at a git ref")
    .option("--system", "the two are factories of stateful systems (the default for a name such as Cart)")
    .option("--no-system", "the two are functions, whatever their names")
    .option("--max-steps <count>", "events in one sequence", positiveInteger)
    .option("--rtol <number>", "relative tolerance for returned floats", tolerance)
    .option("--atol <number>", "absolute tolerance for returned floats", tolerance)
    .addOption(new Option("--exceptions <what>", "how exceptions must agree").choices(["message", "type", "raised"]))
    .option("--timeout <seconds>", "for one call", positiveNumber)
    .option("--python <path>", "the interpreter of both sides");
  for (const add of [addSearchFlags, addReportFlags, addHtmlFlag, addValuesFlags]) add(command);
  command.action(async (reference: string, candidate: string | undefined, flags: DiffFlags) => {
    await (await import("./run-diff.js")).runDiff(reference, candidate, flags);
  });
}
