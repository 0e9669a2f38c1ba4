import type { Command } from "commander";
import { repeatable } from "./flags.js";
import type { InitFlags } from "./run-init.js";

export function addInitCommand(program: Command): void {
  program
    .command("init")
    .description("write a runnable example, or a config for code of your own")
    .argument("[path]", "the config to write", "parity.toml")
    .option("--force", "replace files that exist")
    .option("--reference <target>", 'the code being replaced, as "package.module:name" or "./file.ts:name"')
    .option("--candidate <target>", "the code that replaces it; alone, it is for `check --against`")
    .option("--fixture <path>", "for a function of a table, a sample: Parquet, Arrow, CSV or JSON")
    .option("--case-name <name>", "the case's name")
    .option("--reference-adapter <name>", "pandas, polars, arrow or rows")
    .option("--candidate-adapter <name>", "the same, for the candidate")
    .option("--reference-python <path>", "the reference's interpreter")
    .option("--candidate-python <path>", "the candidate's interpreter")
    .option("--record-distribution <name>", "a package whose version replays must match (repeatable)", repeatable)
    .option("--row-key <column>", "an output column that identifies a row (repeatable)", repeatable)
    .option("--workflow", "also write a GitHub workflow that checks the config; one that exists is kept")
    .action(async (path: string, flags: InitFlags) => (await import("./run-init.js")).runInit(path, flags));
}
