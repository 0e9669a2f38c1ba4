// Large fixtures of awkward shapes, in strict order and with the candidate's rows reversed.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "smol-toml";
import { parity, python, report, run, scratch, time } from "./harness.js";

const SHAPES = {
  wide: "500 columns × 20,000 rows",
  text: "50,000 strings of 2,000 bytes",
  nested: "300,000 lists and structs",
  decimal: "1,000,000 rows of decimals",
  category: "1,000,000 categories and times",
  csv: "500,000 rows of CSV",
  join: "1,000,000 rows joined to two frames",
};

function casesOf(shape) {
  const sides = (reference, candidate) => ({
    reference: { target: `shapes:${reference}`, adapter: "pandas", pandas_input: "arrow" },
    candidate: { target: `shapes:${candidate}`, adapter: "polars" },
  });
  const unordered = { name: `${shape}-ignore`, comparison: { row_order: "ignore" } };
  if (shape === "join") {
    const inputs = ["orders", "customers", "products"].map((name) => [name, { fixture: `${name}.parquet` }]);
    return [
      {
        ...unordered,
        ...sides("reference_join", "candidate_join"),
        input_bundle: { inputs: Object.fromEntries(inputs) },
      },
    ];
  }
  const fixture = shape === "csv" ? "csv.csv" : `${shape}.parquet`;
  return [
    { name: `${shape}-strict`, fixture, ...sides("reference", "candidate") },
    { ...unordered, fixture, ...sides("reference", "reversed_candidate") },
  ];
}

export default async function () {
  const cwd = scratch("shapes");
  await run(python("shapes.py", "write", ...Object.keys(SHAPES)), { cwd });
  const case_defaults = { generation: { search: false, adversarial_examples: false }, performance: { enabled: false } };
  writeFileSync(join(cwd, "parity.toml"), stringify({ case_defaults, cases: Object.keys(SHAPES).flatMap(casesOf) }));
  for (const [shape, label] of Object.entries(SHAPES)) {
    const checks = casesOf(shape).map(({ name }) => [name, parity("check", "--case", name)]);
    const floor = `${shape}, floor`;
    const entries = { [floor]: python("shapes.py", "floor", shape), ...Object.fromEntries(checks) };
    const times = await time(entries, { cwd, repeats: 3, warmups: 0 });
    const slowest = Math.max(...checks.map(([name]) => times[name].seconds));
    report(`${label}, against the floor`, slowest / times[floor].seconds);
  }
}
