import type { Command } from "commander";
import type { AdapterOptions } from "../gates/setup/adapter.js";
import { addAdapterCheck } from "./adapter-check.js";
import { print } from "./output.js";

export function addAdapterCommand(program: Command): void {
  const adapter = program
    .command("adapter")
    .description("let Parity call a program in any language, or your own database");
  addAdapterCheck(adapter);
  adapter
    .command("init")
    .description("write a working adapter to start from")
    .argument("[path]", "the file to write: .py or .mjs", "target_adapter.py")
    .option("--program <path>", "the program that it runs, from the adapter's folder")
    .option("--runtime <name>", "the name that evidence records for the program")
    .option("--runtime-version <version>", "the version that evidence records for it", "1.0")
    .option("--force", "replace the file if it exists")
    .action(async (path: string, flags: AdapterOptions) => {
      const { writeAdapter } = await import("../gates/setup/adapter.js");
      const { command, install } = writeAdapter(path, flags);
      const side = `[cases.reference]\ncommand = [${command.map((word) => JSON.stringify(word)).join(", ")}]`;
      print(`Wrote ${path}. It needs \`${install}\`. Name it in parity.toml:\n\n${side}\n\nNext: parity doctor`);
    });
}
