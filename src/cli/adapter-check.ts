import type { Command } from "commander";
import { describeConformance } from "../gates/conformance/describe.js";
import { showsValues } from "../report/visibility.js";
import { addEnvironmentFlags, environmentOptionsOf, type EnvironmentFlags } from "./environment-flags.js";
import { addValuesFlags } from "./flags.js";
import { print } from "./output.js";
import { addSelectionFlags, selectedSuite, type SelectionFlags } from "./selected-suite.js";

export function addAdapterCheck(adapter: Command): void {
  addValuesFlags(addEnvironmentFlags(addSelectionFlags(adapter.command("check"))))
    .description("check that each SQL engine adapter loads, answers and repeats as it must")
    .action(async (flags: SelectionFlags & EnvironmentFlags & { values?: boolean }) => {
      const { checkAdapters } = await import("../gates/conformance/check.js");
      const results = await checkAdapters(await selectedSuite(flags), environmentOptionsOf(flags));
      for (const result of results) print(describeConformance(result, showsValues(flags.values)));
      process.exitCode = Number(results.some(({ breaches }) => breaches.length > 0));
    });
}
