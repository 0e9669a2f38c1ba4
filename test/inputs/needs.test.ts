import { expect, it } from "vitest";
import { withoutArgumentNeed } from "../../src/inputs/arguments/needs.js";
import { callShape } from "../../src/inputs/arguments/shape.js";
import type { ValueMap } from "../../src/values/value.js";

it("replaces an odd argument by a value that no other call has", () => {
  const rules = { limits: {}, safeIntegers: false, handles: false, narrowed: new Map() };
  const shape = callShape([{ name: "key", annotation: { type: "scalar", dtype: "string" } }], "put", rules);
  const calls = (keys: string[]) =>
    keys.map((key) => ({ shape, value: { kind: "map", entries: [["key", key]] } satisfies ValueMap }));
  expect(withoutArgumentNeed(calls(["a", "", "b", ""]), { subject: "put.key", trait: "empty" })).toEqual([
    calls(["a", "c", "b", "c"]),
  ]);
});
