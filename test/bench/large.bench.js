// One large fixture in each row order, and with faults. parity-check takes minutes on it, so it is timed on 10,000 rows.
import assert from "node:assert/strict";
import { parity, python, readReport, report, run, scratch, time } from "./harness.js";
import { fastestOf, peers } from "./peers.js";

const ORDERS = ["strict", "keyed", "ignore"];
const check = (name) => parity("check", "-c", "large.toml", "--case", name, "--json", "report.json");

export default async function () {
  const cwd = scratch("orders");
  await run(python("write.py", "1000000"), { cwd });
  const verify = () =>
    assert.deepEqual(
      readReport(cwd).cases[0].failures.map(({ input_rows }) => input_rows),
      [1],
    );
  const large = await time(
    {
      floor: python("floor.py", "large"),
      ...Object.fromEntries(ORDERS.map((order) => [order, check(order)])),
      "one row differs": { command: check("one-differs"), exitCode: 1, verify },
      "all rows differ": { command: check("all-differ"), exitCode: 1, verify },
    },
    { cwd, repeats: 3 },
  );
  for (const order of ORDERS) {
    report(`1,000,000 rows, ${order}, against the floor`, large[order].seconds / large.floor.seconds, { atMost: 3 });
    report(`1,000,000 rows, ${order}, controller's memory`, large[order].megabytes, { atMost: 500, unit: "MB" });
  }
  const againstPass = (name) => large[name].seconds / large.strict.seconds;
  report("One row differs, against the passing run", againstPass("one row differs"), { atMost: 3 });
  report("All rows differ, against the passing run", againstPass("all rows differ"));

  await run(python("write.py", "10000"), { cwd });
  const others = await peers(cwd, "large.toml", "--case", "strict");
  const small = await time({ Parity: check("strict"), ...others }, { cwd, repeats: 3 });
  report("10,000 rows, strict, against parity-check", small.Parity.seconds / fastestOf(others, small));
}
