import type { Command } from "commander";
import { showsValues } from "../report/visibility.js";
import { addEnvironmentFlags, environmentOptionsOf, type EnvironmentFlags } from "./environment-flags.js";
import { addSelectionFlags, addValuesFlags, type SelectionFlags } from "./flags.js";
import { print } from "./output.js";

export function addAdapterCheck(adapter: Command): void {
  addValuesFlags(addEnvironmentFlags(addSelectionFlags(adapter.command("check"))))
    .description("check that each SQL engine adapter loads, answers and repeats as it must")
    .action(async (flags: SelectionFlags & EnvironmentFlags & { values?: boolean }) => {
      const [{ checkAdapters }, { describeConformance }, { selectedSuite }] = await Promise.all([
        import("../gates/conformance/check.js"),
        import("../gates/conformance/describe.js"),
        import("./selected-suite.js"),
      ]);
      const results = await checkAdapters(selectedSuite(flags), environmentOptionsOf(flags));
      for (const result of results) print(describeConformance(result, showsValues(flags.values)));
      process.exitCode = Number(results.some(({ breaches }) => breaches.length > 0));
    });
}
