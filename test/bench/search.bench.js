// 1,000 generated examples through a correct pandas-to-Polars rewrite.
import assert from "node:assert/strict";
import { parity, python, readReport, report, scratch, time } from "./harness.js";
import { fastestOf, peers } from "./peers.js";

export default async function () {
  const cwd = scratch("orders");
  const verify = () => {
    const { cases } = readReport(cwd);
    assert.ok(cases[0].examples_run >= 1000, `Only ${cases[0].examples_run} examples ran.`);
  };
  const others = await peers(cwd, "parity.toml");
  const times = await time(
    {
      floor: python("floor.py", "search"),
      Parity: { command: parity("check", "--json", "report.json"), verify },
      ...others,
    },
    { cwd, repeats: 7 },
  );
  report("1,000 examples, against the floor", times.Parity.seconds / times.floor.seconds, { atMost: 1 });
  report("1,000 examples, against parity-check", times.Parity.seconds / fastestOf(others, times), { atMost: 1 / 10 });
}
