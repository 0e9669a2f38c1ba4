// 200 small cases in one suite, against one case of 1,000 examples.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse, stringify } from "smol-toml";
import { parity, readReport, report, scratch, time } from "./harness.js";

const [CASES, EXAMPLES] = [200, 50];

export default async function () {
  const cwd = scratch("orders");
  const [spec] = parse(readFileSync(join(cwd, "parity.toml"), "utf8")).cases;
  const caseOf = (seed, max_examples) => ({ ...spec, name: `case-${seed}`, generation: { max_examples, seed } });
  const suites = {
    "200 cases": Array.from({ length: CASES }, (_, seed) => caseOf(seed, EXAMPLES)),
    "one case": [caseOf(0, 1000)],
  };
  const examples = {};
  const entries = Object.entries(suites).map(([name, cases]) => {
    writeFileSync(join(cwd, `${name}.toml`), stringify({ cases }));
    const verify = () => (examples[name] = readReport(cwd).cases.reduce((sum, each) => sum + each.examples_run, 0));
    return [name, { command: parity("check", "-c", `${name}.toml`, "--json", "report.json"), verify }];
  });
  const times = await time(Object.fromEntries(entries), { cwd, repeats: 1, warmups: 0 });
  const perExample = (name) => times[name].seconds / examples[name];
  report("200 cases, for each example, against one case", perExample("200 cases") / perExample("one case"), {
    atMost: 1,
  });
}
