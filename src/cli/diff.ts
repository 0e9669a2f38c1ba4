import type { Command } from "commander";
import type { CheckFlags } from "./check-extension.js";
import { addSearchFlags } from "./check.js";
import { addReportFlags, addValuesFlags, positiveInteger, positiveNumber } from "./flags.js";

export interface DiffFlags extends Omit<CheckFlags, "config"> {
  system?: boolean;
  maxSteps?: number;
  rtol?: number;
  atol?: number;
  exceptions?: string;
  timeout?: number;
  python?: string;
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
    .option("--rtol <number>", "relative tolerance for returned floats", Number)
    .option("--atol <number>", "absolute tolerance for returned floats", Number)
    .option("--exceptions <what>", "how exceptions must agree: message, type or raised")
    .option("--timeout <seconds>", "for one call", positiveNumber)
    .option("--python <path>", "the interpreter of both sides");
  for (const add of [addSearchFlags, addReportFlags, addValuesFlags]) add(command);
  command.action(async (reference: string, candidate: string | undefined, flags: DiffFlags) => {
    await (await import("./run-diff.js")).runDiff(reference, candidate, flags);
  });
}
