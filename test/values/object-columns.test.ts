import { expect, test } from "vitest";
import { FramePacker, LARGE_ROWS, unpackFrames } from "../../src/targets/worker/frames.js";
import { cellsOf } from "../../src/values/frame.js";
import { listOf, type Value } from "../../src/values/value.js";
import { table } from "../compare/support.js";

test.each<[string, Value[], string]>([
  ["integers", [-(2n ** 63n), null, 1n], "uniform"],
  ["floats", [-0, NaN, null, 1], "uniform"],
  ["text", ["\ufeffa", "", null], "uniform"],
  ["flags", [true, false, null], "uniform"],
  ["nulls", [null], "uniform"],
  ["huge integers", [2n ** 64n], "tagged"],
  ["mixed numbers", [1n, 1], "tagged"],
  ["broken text", ["\ud800"], "tagged"],
  ["lists", [listOf([1n])], "tagged"],
])("a long column of %s as objects is the same after the wire", (_, some, dtype) => {
  const frame = table({ "x object": Array.from({ length: LARGE_ROWS }, (_, row) => some[row % some.length]!) });
  const packer = new FramePacker();
  const window = packer.add(frame);
  const message = packer.message({});
  const [sent, received] = [frame.columns[0]!, unpackFrames(message)(window).columns[0]!];
  expect(message.body.tables).toEqual([[{ name: "x", dtype }]]);
  expect([received.type, cellsOf(received)]).toEqual([sent.type, cellsOf(sent)]);
});
