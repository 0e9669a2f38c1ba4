import { Command, CommanderError } from "commander";
import { setFlagsFromString } from "node:v8";
import { ENGINE_FLAGS } from "../engine-flags.js";
import { VERSION } from "../installation.js";
import { addAcceptCommand } from "./accept.js";
import { addAdapterCommand } from "./adapter.js";
import { addBudgetCommand } from "./budget.js";
import { addCheckCommand } from "./check.js";
import { addDatasetCommand } from "./dataset.js";
import { addContractCommand } from "./contract.js";
import { addDiffCommand } from "./diff.js";
import { addDoctorCommand } from "./doctor.js";
import { addFindingCommands } from "./finding.js";
import { addInitCommand } from "./init.js";
import { addMergeCommand } from "./merge.js";
import { addMigrationCommands } from "./migration.js";
import { addInspectCommand } from "./inspect.js";
import { addMutateCommands } from "./mutate.js";
import { print, printError } from "./output.js";
import { addReplayCommands } from "./replay.js";
import { addSchemaCommand } from "./schema.js";

/**
 * Each adds its command from a file that imports nothing heavy: the work is loaded in the action. An action sets
 * `process.exitCode`, or throws for exit 2.
 */
const COMMANDS: ((program: Command) => unknown)[] = [
  addCheckCommand,
  addDiffCommand,
  addMergeCommand,
  addInitCommand,
  addInspectCommand,
  addDoctorCommand,
  addReplayCommands,
  addFindingCommands,
  addMigrationCommands,
  addMutateCommands,
  addAcceptCommand,
  addBudgetCommand,
  addContractCommand,
  addAdapterCommand,
  addDatasetCommand,
  addSchemaCommand,
];

function createProgram(): Command {
  const program = new Command("parity")
    .description("Tries to disprove that changed code means the same as the code it replaces.")
    .version(VERSION)
    .exitOverride()
    .configureOutput({ outputError: (text) => print(text.trimEnd(), process.stderr) })
    .addHelpText("after", "\nExit status: 0 no difference found, 1 a difference or a failed gate, 2 could not tell.");
  for (const add of COMMANDS) add(program);
  return program;
}

export async function main(args: string[]): Promise<void> {
  for (const flag of ENGINE_FLAGS) setFlagsFromString(flag);
  let values: boolean | undefined;
  const fail = (error: unknown): void => {
    if (!(error instanceof CommanderError)) printError(error, values);
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
  };
  // Node's own status for a crash is 1, which would read as a difference. Its stack trace may quote data.
  process.on("uncaughtException", (error) => {
    fail(error);
    process.exit();
  });
  // A reader that leaves early, as `head` does, changes no verdict.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => undefined);
  // If every handle closes while the command still waits, Node exits without a word. That is no pass.
  const stalled = (): void => fail(new Error("The run ended before it had a verdict."));
  process.once("beforeExit", stalled);
  await createProgram()
    .hook("preAction", (_, command) => void (values = command.opts<{ values?: boolean }>().values))
    .parseAsync(args, { from: "user" })
    .catch(fail);
  process.off("beforeExit", stalled);
}
