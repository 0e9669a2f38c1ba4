import { expect, test } from "vitest";
import { LARGE_ROWS } from "../../src/targets/worker/frame-groups.js";
import { FramePacker, unpackFrames } from "../../src/targets/worker/frames.js";
import type { Frame } from "../../src/values/frame.js";
import { listOf, type Value } from "../../src/values/value.js";
import { table } from "../compare/support.js";

test.each<[string, Value[], string]>([
  ["integers", [-(2n ** 63n), null, 1n], "uniform"],
  ["floats", [-0, NaN, null, 1], "uniform"],
  ["text", ["\ufeffa", "", null], "uniform"],
  ["ASCII text", ["ab", "", null, "c"], "uniform"],
  ["flags", [true, false, null], "uniform"],
  ["nulls", [null], "uniform"],
  ["huge integers", [2n ** 64n], "tagged"],
  ["mixed numbers", [1n, 1], "tagged"],
  ["broken text", ["\ud800"], "tagged"],
  ["lists", [listOf([1n])], "tagged"],
])("a long column of %s as objects is the same after the wire", (_, some, dtype) => {
  const frame = table({ "x object": Array.from({ length: LARGE_ROWS }, (_, row) => some[row % some.length]!) });
  const described = ({ columns: [column] }: Frame) => [column!.type.name, column!.type.family, column!.cells];
  // What was received is sent on again when it is kept as evidence.
  let received = frame;
  for (let trip = 0; trip < 2; trip++) {
    const packer = new FramePacker();
    const window = packer.add(received);
    const message = packer.message({});
    received = unpackFrames(message)(window);
    expect(message.body.tables).toEqual([[{ name: "x", dtype }]]);
    expect(described(received)).toEqual(described(frame));
  }
});
