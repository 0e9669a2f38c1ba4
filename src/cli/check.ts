import { InvalidArgumentError, type Command } from "commander";
import { parseArgs } from "node:util";
import { discardReports, refuseSharedPaths } from "../report/files.js";
import { baselineExtension } from "./check-baseline.js";
import { shardExtension } from "./check-shard.js";
import { addEnvironmentFlags } from "./environment-flags.js";
import {
  addHtmlFlag,
  addReportFlags,
  addSelectionFlags,
  addValuesFlags,
  positiveInteger,
  positiveNumber,
} from "./flags.js";
import type { CheckExtension, CheckFlags } from "./check-extension.js";

/** Flags that live in files of their own. The first is the outermost. */
const EXTENSIONS: CheckExtension[] = [shardExtension, baselineExtension];

function seed(text: string): string {
  if (text === "random") return String(Math.floor(Math.random() * 2 ** 31));
  if (!/^-?\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number, or "random".');
  return text;
}

/** A command line that is refused must not leave the last run's verdict standing either. */
function discardReportsIn(args: string[]): void {
  const path = { type: "string" } as const;
  const options = { json: path, markdown: path, junit: path, html: path, config: { ...path, short: "c" } };
  const given = Object.entries(parseArgs({ args, options, strict: false }).values);
  const paths = Object.fromEntries(given.filter((entry): entry is [string, string] => typeof entry[1] === "string"));
  refuseSharedPaths(paths, paths.config ?? "parity.toml");
  discardReports(paths);
}

export const addSearchFlags = (command: Command): Command =>
  command
    .option("--max-examples <count>", "inputs to generate in each case", positiveInteger)
    .option("--max-findings <count>", "stop a case after this many distinct findings", positiveInteger)
    .option("--stability-repeats <count>", "calls on one input that must agree; 1 is off", positiveInteger)
    .option("--seed <number>", 'the search\'s seed, or "random"', seed)
    .option("--time-budget <seconds>", "search for this long, in place of --max-examples", positiveNumber);

export function addCheckCommand(program: Command): void {
  const command = addSelectionFlags(program.command("check")).description(
    "search for inputs on which the reference and the candidate differ",
  );
  addSearchFlags(command)
    .option("-j, --jobs <count>", "cases to run at once", positiveInteger)
    .option("--native-threads <count>", "threads for each side's numerical libraries", positiveInteger)
    .option("--performance", "time the two sides after a pass")
    .option("--no-performance", "do not time them");
  for (const add of [addEnvironmentFlags, addReportFlags, addHtmlFlag, addValuesFlags]) add(command);
  command.option("--watch", "run again after each edit, keeping the reference warm");
  for (const extension of EXTENSIONS) extension.addFlags(command);
  command
    .exitOverride((error) => {
      if (error.exitCode !== 0) discardReportsIn(process.argv);
      throw error;
    })
    .action(async (flags: CheckFlags & { watch?: boolean }) => {
      if (flags.watch) return (await import("./watch.js")).runWatch(flags, EXTENSIONS);
      const { runCheck } = await import("./run-check.js");
      await runCheck(flags, EXTENSIONS);
    });
}
