import { plural } from "../../values/format.js";
import type { Conformance } from "./check.js";
import type { Breach } from "./trial.js";

const PROMISES: Record<Breach["promise"], string> = {
  load: "The loaded data equals the input, cell for cell",
  shape: "Results have the promised shape",
  rerun: "A second run changes nothing",
};

export function describeConformance(
  { adapter, name, lane, inputs, queries, breaches }: Conformance,
  values: boolean,
): string {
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
