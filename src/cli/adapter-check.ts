import type { Command } from "commander";
import type { Conformance } from "../gates/conformance/check.js";
import type { Breach } from "../gates/conformance/trial.js";
import { showsValues } from "../report/visibility.js";
import { plural } from "../values/format.js";
import { addEnvironmentFlags, environmentOptionsOf, type EnvironmentFlags } from "./environment-flags.js";
import { addValuesFlags } from "./flags.js";
import { print } from "./output.js";
import { addSelectionFlags, selectedSuite, type SelectionFlags } from "./selected-suite.js";

const PROMISES: Record<Breach["promise"], string> = {
  load: "The loaded data equals the input, cell for cell",
  shape: "Results have the promised shape",
  rerun: "A second run changes nothing",
};

function describe({ adapter, name, lane, inputs, queries, breaches }: Conformance, values: boolean): string {
  const extent = `${plural(queries, "query", "queries")} on ${plural(inputs, "input")}`;
  const lines = Object.entries(PROMISES).flatMap(([promise, title]) => {
    const own = breaches.filter((breach) => breach.promise === promise);
    // The last promise is tested only on what kept the first two.
    const mark = own.length > 0 ? "✗" : promise === "rerun" && breaches.length > 0 ? "?" : "✓";
    const told = own.map(({ message, detail }) => `    ${message}${detail && values ? ` ${detail}` : ""}`);
    return [`  ${mark} ${title}`, ...told];
  });
  return [`${adapter} in ${name}${lane ? `, lane ${lane}` : ""}: ${extent}`, ...lines].join("\n");
}

export function addAdapterCheck(adapter: Command): void {
  addValuesFlags(addEnvironmentFlags(addSelectionFlags(adapter.command("check"))))
    .description("check that each SQL engine adapter loads, answers and repeats as it must")
    .action(async (flags: SelectionFlags & EnvironmentFlags & { values?: boolean }) => {
      const { checkAdapters } = await import("../gates/conformance/check.js");
      const results = await checkAdapters(await selectedSuite(flags), environmentOptionsOf(flags));
      for (const result of results) print(describe(result, showsValues(flags.values)));
      process.exitCode = Number(results.some(({ breaches }) => breaches.length > 0));
    });
}
