// One large fixture in each row order. parity-check takes minutes on a million rows, so it is timed on 10,000.
import { parity, python, report, run, scratch, time } from "./harness.js";
import { fastestOf, peers } from "./peers.js";

const ORDERS = ["strict", "keyed", "ignore"];
const check = (order) => parity("check", "-c", "large.toml", "--case", order);

export default async function () {
  const cwd = scratch("orders");
  await run(python("floor.py", "write", "1000000"), { cwd });
  const checks = Object.fromEntries(ORDERS.map((order) => [order, check(order)]));
  const large = await time({ floor: python("floor.py", "large"), ...checks }, { cwd, repeats: 3 });
  for (const order of ORDERS) {
    report(`1,000,000 rows, ${order}, against the floor`, large[order].seconds / large.floor.seconds, { atMost: 3 });
    report(`1,000,000 rows, ${order}, controller's memory`, large[order].megabytes, { atMost: 500, unit: "MB" });
  }

  await run(python("floor.py", "write", "10000"), { cwd });
  const others = await peers(cwd, "large.toml", "--case", "strict");
  const small = await time({ Parity: check("strict"), ...others }, { cwd, repeats: 3 });
  report("10,000 rows, strict, against parity-check", small.Parity.seconds / fastestOf(others, small));
}
