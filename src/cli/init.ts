import type { Command } from "commander";
import { existsSync } from "node:fs";
import type { InitOptions } from "../gates/setup/init.js";
import { shellWord } from "../report/plain-text.js";
import { repeatable } from "./flags.js";
import { print } from "./output.js";

export function addInitCommand(program: Command): void {
  program
    .command("init")
    .description("write a runnable example, or a config for two functions of your own")
    .argument("[path]", "the config to write", "parity.toml")
    .option("--force", "replace files that exist")
    .option("--reference <target>", 'the code being replaced, as "package.module:function"')
    .option("--candidate <target>", "the code that replaces it")
    .option("--fixture <path>", "a sample input: Parquet, Arrow, CSV or JSON")
    .option("--case-name <name>", "the case's name")
    .option("--reference-adapter <name>", "pandas, polars, arrow or rows")
    .option("--candidate-adapter <name>", "the same, for the candidate")
    .option("--reference-python <path>", "the reference's interpreter")
    .option("--candidate-python <path>", "the candidate's interpreter")
    .option("--record-distribution <name>", "a package whose version replays must match (repeatable)", repeatable)
    .option("--row-key <column>", "an output column that identifies a row (repeatable)", repeatable)
    .option("--workflow", "also write a GitHub workflow that checks the config; one that exists is kept")
    .action(async (given: string, { workflow, ...flags }: InitOptions & { workflow?: boolean }) => {
      const { configPathFor, init } = await import("../gates/setup/init.js");
      const path = configPathFor(given);
      const keepsConfig = workflow && existsSync(path) && (flags.reference ?? flags.candidate) === undefined;
      const files = keepsConfig ? [] : await init(path, flags);
      if (workflow) files.push(await (await import("./workflow.js")).writeWorkflow(path, flags.force));
      const config = path === "parity.toml" ? "" : ` --config ${shellWord(path)}`;
      print(`Wrote ${files.join(" and ")}. Next: parity check${config}`);
    });
}
