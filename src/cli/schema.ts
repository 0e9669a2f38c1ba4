import type { Command } from "commander";
import { jsonText } from "../report/plain-text.js";

export function addSchemaCommand(program: Command): void {
  program
    .command("schema")
    .description("print the JSON Schema of a file that Parity reads or writes")
    .argument("[name]", 'the schema, or "list" for their names', "list")
    .option("-o, --output <path>", "write it to a file")
    .action(async (name: string, { output }: { output?: string }) => {
      const { jsonSchemaOf, SCHEMA_NAMES } = await import("../gates/setup/json-schemas.js");
      const text = name === "list" ? `${SCHEMA_NAMES.join("\n")}\n` : jsonText(jsonSchemaOf(name));
      if (output === undefined) process.stdout.write(text);
      else (await import("../evidence/files.js")).writeWhole(output, text);
    });
}
