import type { Table } from "../config/toml.js";
import { checkAdapters } from "../gates/conformance/check.js";
import { describeConformance } from "../gates/conformance/describe.js";
import { explainError } from "../report/explain-error.js";
import { plainLines, withoutCommands } from "../report/plain-text.js";
import { showsValues } from "../report/visibility.js";
import { fixturesOf, starterFor, suiteOf } from "./live/case.js";
import { withJavaScriptCase } from "./live/javascript.js";
import type { AdapterResult } from "./models.js";

/** The adapter is checked alone, so the other side is only there to make a case. */
export function checkEngine(candidate: unknown, { values, ...options }: Table): Promise<AdapterResult> {
  const shows = showsValues(typeof values === "boolean" ? values : undefined);
  return withJavaScriptCase({ ...options, reference: { sql: "unused.sql" }, candidate }, async (describe) => {
    try {
      const live = describe();
      const suite = suiteOf(live);
      const fixtures = await fixturesOf(live, suite.cases[0]!);
      const results = await checkAdapters(suite, { fixtures, startWorker: starterFor(live, "candidate") });
      const breaches = results.flatMap((each) => each.breaches.map(({ promise, message }) => ({ promise, message })));
      const text = results.map((each) => describeConformance(each, shows)).join("\n");
      const passed = breaches.length === 0;
      const explanation = withoutCommands(`${plainLines(text).join("\n")}\n`);
      return { status: passed ? "passed" : "failed", breaches, passed, explanation };
    } catch (error) {
      return { status: "error", breaches: [], passed: false, explanation: explainError(error, shows) };
    }
  });
}
