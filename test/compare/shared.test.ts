// Answers that are alike to the letter are read once and not compared. Neither shortcut may change a verdict.
import fc from "fast-check";
import { expect, test } from "vitest";
import { compareOutcomes } from "../../src/compare/observations.js";
import { comparisonSchema } from "../../src/config/comparison.js";
import { isSameJson, type Json } from "../../src/values/json.js";
import type { Observation } from "../../src/values/observation.js";
import { table, type Settings } from "./support.js";

test("two values are the same JSON exactly when they are written alike", () => {
  const { json } = fc.letrec<{ json: Json }>((tie) => ({
    json: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom<Json>(null, 0, "0", false),
      fc.array(tie("json"), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom("a", "b", "0"), tie("json"), { maxKeys: 2 }),
    ),
  }));
  const holds = (left: Json, right: Json): void => {
    expect(isSameJson(left, right)).toBe(JSON.stringify(left) === JSON.stringify(right));
    expect(isSameJson(left, JSON.parse(JSON.stringify(left)))).toBe(true);
  };
  fc.assert(fc.property(json, json, holds), { seed: 1, numRuns: 3000 });
  expect(isSameJson({ a: 0, b: 0 }, { b: 0, a: 0 })).toBe(false);
});

test.each<[Settings, string[]]>([
  [{}, []],
  [{ null_equal: false }, ["value"]],
  [{ nan_equal: false }, ["value"]],
  [{ columns: { x: { nan_equal: false } } }, ["value"]],
  [{ rename: { x: "y" } }, ["column", "column"]],
])("a value that both sides share is judged under %j as two copies are", (settings, kinds) => {
  const shared: Observation = { outcome: "returned", value: table({ "x float64": [null, NaN] }) };
  expect(compareOutcomes(shared, shared, comparisonSchema.parse(settings)).map(({ kind }) => kind)).toEqual(kinds);
});

test("a shared value is still refused when it lacks the row key", () => {
  const shared: Observation = { outcome: "returned", value: table({ "x float64": [1] }) };
  const policy = comparisonSchema.parse({ row_order: "keyed", row_keys: ["id"] });
  expect(() => compareOutcomes(shared, shared, policy)).toThrow("Neither side's output has the column");
});
