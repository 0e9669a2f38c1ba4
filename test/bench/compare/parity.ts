// Prints the seconds that Parity's comparer takes on the frames of peers.py, in the same way.
import assert from "node:assert/strict";
import { median } from "simple-statistics";
import { compareValues } from "../../../src/compare/values.js";
import { comparisonSchema } from "../../../src/config/comparison.js";
import { readFixture } from "../../../src/values/fixtures/read.js";

const policy = comparisonSchema.parse({ row_order: "keyed", row_keys: ["id"] });
const read = (name: string) => readFixture(`${process.argv[2]}/${name}`, { label: name });

const runs: number[] = [];
while (runs.length < 6) {
  const [left, right] = [await read("left.parquet"), await read("right.parquet")];
  const started = performance.now();
  assert.deepEqual(compareValues(left, right, policy), []);
  runs.push((performance.now() - started) / 1000);
}
console.log(median(runs.slice(1)));
