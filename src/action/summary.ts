import { summary } from "@actions/core";
import type { SuiteResult } from "../campaign/results.js";
import type { FindingExtra } from "../report/markdown.js";
import { PLAIN_STYLE } from "../report/style.js";
import { inputLines } from "../report/witness.js";
import type { Inputs } from "./inputs.js";
import { markdownOf, type Outcome } from "./outcome.js";

/** The runner drops a longer summary whole. Some room is left for what it adds when it masks secrets. */
const MAX_SUMMARY_BYTES = 1_000_000;

function fenced(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}text\n${text}\n${fence}`;
}

/** The input alone: the code may have put anything into its output. */
const generatedWitnesses =
  ({ cases }: SuiteResult): FindingExtra =>
  ({ name, lane, failures }, failure) => {
    const result = cases.find((each) => each.spec.name === name && each.lane === lane);
    const input = result?.findings[failures.indexOf(failure)]?.input;
    return input?.origin === "generated"
      ? fenced(inputLines(input, result!.binding, PLAIN_STYLE).join("\n"))
      : undefined;
  };

export async function writeSummary(outcome: Outcome, inputs?: Inputs): Promise<void> {
  const { result } = outcome;
  const extra = result && inputs?.["show-values"] === "generated" ? generatedWitnesses(result) : undefined;
  await summary.addRaw(markdownOf(outcome, MAX_SUMMARY_BYTES, extra)).write();
}
