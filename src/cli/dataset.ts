import { InvalidArgumentError, Option, type Command } from "commander";
import { PROFILES, STRESSES } from "../config/dataset.js";
import { SIDES } from "../config/side.js";
import type { ExportOptions } from "../gates/datasets/export.js";
import { plural } from "../values/format.js";
import { addSelectionFlags, type SelectionFlags } from "./flags.js";
import { print, printJson } from "./output.js";

const selectedSuite = async (flags: SelectionFlags) => (await import("./selected-suite.js")).selectedSuite(flags);

const someOf =
  (choices: readonly string[]) =>
  (value: string, earlier: string[] = []): string[] => {
    if (!choices.includes(value)) throw new InvalidArgumentError(`Allowed choices are ${choices.join(", ")}.`);
    return [...earlier, value];
  };

export function addDatasetCommand(program: Command): void {
  const dataset = program.command("dataset").description("work with the seeded datasets of a config");

  addSelectionFlags(dataset.command("export"))
    .description("write each dataset's tables, and a list of what was planted in them")
    .argument("<folder>", "gets a folder for each dataset and profile")
    .addOption(new Option("--format <format>", "of the tables").choices(["parquet", "arrow", "csv"]).default("parquet"))
    .option("--profile <name>", "write only this profile (repeatable)", someOf(PROFILES))
    .option("--feature <stress>", "give the edge profile only this stress (repeatable)", someOf(STRESSES))
    .addOption(new Option("--side <side>", "use this side's units, order and layout").choices(SIDES))
    .addOption(new Option("--layout <layout>", "a column or a row for each signal").choices(["wide", "long"]))
    .action(async (destination: string, flags: SelectionFlags & ExportOptions) => {
      const { exportDatasets } = await import("../gates/datasets/export.js");
      for (const { folder, manifest } of await exportDatasets(await selectedSuite(flags), destination, flags)) {
        print(
          `Wrote ${folder}: ${manifest.tables.map(({ file, rows }) => `${file} (${plural(rows, "row")})`).join(", ")}`,
        );
      }
    });

  addSelectionFlags(dataset.command("hash"))
    .description("print each dataset's content hashes, and check those that are pinned")
    .option("--json", "print JSON")
    .action(async (flags: SelectionFlags & { json?: boolean }) => {
      const { hashDatasets } = await import("../gates/datasets/hashes.js");
      const datasets = await hashDatasets(await selectedSuite(flags));
      if (flags.json) printJson({ schema_version: 1, datasets });
      for (const { name, hashes, problems } of flags.json ? [] : datasets) {
        print(
          [`# ${name}`, ...Object.entries(hashes).map(([profile, hash]) => `hashes.${profile} = "${hash}"`)].join("\n"),
        );
        for (const problem of problems) print(`${name}: ${problem}`, process.stderr);
      }
      process.exitCode = Number(datasets.some(({ problems }) => problems.length > 0));
    });
}
