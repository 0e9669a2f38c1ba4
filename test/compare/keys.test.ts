import { describe, expect, test } from "vitest";
import { compareObservations } from "../../src/compare/observations.js";
import { comparisonSchema } from "../../src/config/comparison.js";
import { frameOf, type Frame } from "../../src/values/frame.js";
import type { Observation } from "../../src/values/observation.js";
import { listOf, mapOf, type Value } from "../../src/values/value.js";
import { differences, table, type Settings } from "./support.js";

const one = (dtype: string, cell: Value) => table({ [`x ${dtype}`]: [cell] });
const float = (cell: Value) => one("float64", cell);
const ints = (columns: Record<string, (number | null)[]>) =>
  table(Object.fromEntries(Object.entries(columns).map(([name, cells]) => [`${name} int64`, cells])));
const record = (name: string): Value => ({ ...mapOf({ amount: 5n }), record: name });
const NOON = "2024-01-01T12:00:00";
const KEYED = { row_order: "keyed", row_keys: ["k"] } satisfies Settings;

describe("each key turns a difference into none", () => {
  test.each<[Settings, Value, Value, string]>([
    [{ column_order: "ignore" }, ints({ a: [1], b: [2] }), ints({ b: [2], a: [1] }), "column_order"],
    [{ row_order: "ignore" }, ints({ a: [1, 2, 3] }), ints({ a: [3, 1, 2] }), "row_order"],
    [KEYED, ints({ k: [1, null], a: [3, 4] }), ints({ k: [null, 1], a: [4, 3] }), "row_order"],
    [{ dtype: "ignore" }, one("string", null), float(null), "dtype x"],
    [{ dtype: "ignore" }, record("Deposit"), record("Withdrawal"), "type"],
    [{ names: "case_insensitive" }, ints({ a: [1] }), ints({ A: [1] }), "column a, column A"],
    [{ null_nan_equal: true }, float(null), float(NaN), "value x"],
    [{ rtol: 1e-3 }, float(1000), float(1001), "value x"],
    [{ rtol: 1e-7 }, one("int64", 10n ** 9n), one("int64", 10n ** 9n + 1n), "value x"],
    [{ atol: 0.01 }, one("decimal(5,2)", "1.10"), one("decimal(6,3)", "1.11"), "value x"],
    [{ datetime_tolerance_ns: 1 }, one("datetime[ns]", `${NOON}.000000001`), one("datetime[s]", NOON), "value x"],
    [{ ignored_columns: ["b"] }, ints({ a: [1], b: [2] }), ints({ a: [1] }), "column b"],
    [{ rename: { b: "a" } }, ints({ a: [1] }), ints({ b: [1] }), "column a, column b"],
    [{ rename: { b: "a" } }, mapOf({ a: 1n }), mapOf({ b: 1n }), "key a, key b"],
    [{ columns: { x: { atol: 1 } } }, float(1), float(2), "value x"],
    [{ columns: { x: { atol: 1 } } }, mapOf({ x: 1 }), mapOf({ x: 2 }), "value x"],
  ])("%j", (settings, reference, candidate, byDefault) => {
    expect(differences(reference, candidate).join(", ")).toBe(byDefault);
    expect(differences(reference, candidate, settings)).toEqual([]);
  });
});

describe("each key turns no difference into one", () => {
  test.each<[Settings, Value, Value, string]>([
    [{ dtype: "strict" }, one("int32", 1n), one("int64", 1n), "dtype x"],
    [{ dtype: "strict" }, one("int64", 1n), float(1), "dtype x"],
    [{ dtype: "strict" }, one("datetime@UTC", `${NOON}Z`), one("datetime@Asia/Tokyo", `${NOON}Z`), "dtype x"],
    [{ dtype: "strict" }, 1n, 1, "dtype"],
    [{ dtype: "strict" }, listOf([1n]), { kind: "tuple", items: [1n] }, "type"],
    [{ dtype: "strict" }, record("Deposit"), mapOf({ amount: 5n }), "type"],
    [{ null_equal: false }, float(null), float(null), "value x"],
    [{ nan_equal: false }, float(NaN), float(NaN), "value x"],
    [{ signed_zero_equal: false }, float(0), float(-0), "value x"],
    [{ rtol: 0 }, float(0.3), float(0.1 + 0.2), "value x"],
    [{ rtol: 0 }, one("list<float>", listOf([0.3])), one("list<float>", listOf([0.1 + 0.2])), "value x"],
  ])("%j", (settings, reference, candidate, found) => {
    expect(differences(reference, candidate)).toEqual([]);
    expect(differences(reference, candidate, settings)).toEqual([found]);
  });
});

const repeated = (last: bigint): Value => ({
  kind: "map",
  entries: [
    ["k", 1n],
    ["k", last],
  ],
});
const array = (dims: number[]): Frame => ({ ...ints({ "": [1, 2, 3, 4] }), form: "array", dims });
const set = (...items: Value[]): Value => ({ kind: "set", items });

describe("these never pass", () => {
  test.each<[string, Value, Value, Settings, string]>([
    ["the last bit of an int64", one("int64", 2n ** 62n), one("int64", 2n ** 62n + 1n), {}, "value x"],
    ["an integer that became a float", one("int64", 2n ** 53n + 1n), float(2 ** 53), {}, "value x"],
    ["the same bits, signed and unsigned", one("int64", -1n), one("uint64", 2n ** 64n - 1n), {}, "value x"],
    ["the same bits, narrow", one("int32", -1n), one("uint32", 2n ** 32n - 1n), {}, "value x"],
    ["the same digits at two scales", one("decimal(5,2)", "1.00"), one("decimal(5,1)", "10.0"), {}, "value x"],
    ["the same ticks in two units", one("duration[s]", "1s"), one("duration[ms]", "1ms"), {}, "value x"],
    ["naive and zoned", one("datetime", NOON), one("datetime@UTC", NOON), { dtype: "ignore" }, "value x"],
    ["true and 1", one("bool", true), one("int64", 1n), { dtype: "ignore" }, "value x"],
    ["text and bytes", one("string", "a"), one("binary", "a"), { dtype: "ignore" }, "value x"],
    ["null and zero", one("int64", null), one("int64", 0n), { atol: 1 }, "value x"],
    ["null and empty text", one("string", null), one("string", ""), {}, "value x"],
    ["infinity", float(Infinity), float(1e308), { rtol: 1 }, "value x"],
    ["multiplicity", ints({ a: [1, 1, 2] }), ints({ a: [1, 2, 2] }), { row_order: "ignore" }, "value a"],
    [
      "cells swapped between rows",
      ints({ a: [1, 2], b: [1, 2] }),
      ints({ a: [1, 2], b: [2, 1] }),
      { row_order: "ignore" },
      "value b ×2",
    ],
    ["keys within the tolerance", ints({ k: [1] }), ints({ k: [2] }), { ...KEYED, atol: 5 }, "row, row"],
    ["changed values that equal those of other rows", ints({ a: [2, 3, 1] }), ints({ a: [3, 4, 2] }), {}, "value a ×3"],
    ["an order that a lost row could hide", ints({ a: [1, 2, 3] }), ints({ a: [3, 2] }), {}, "row, row_order"],
    ["a repeated key", ints({ k: [1, 2] }), ints({ k: [1, 1] }), KEYED, "row_key k"],
    ["a missing key column", ints({ k: [1], a: [1] }), ints({ a: [1] }), KEYED, "column k"],
    ["another column's tolerance", float(1), float(2), { columns: { y: { atol: 1 } } }, "value x"],
    ["rows with no columns", frameOf([], 1), frameOf([], 2), {}, "row"],
    ["rows against no row objects", ints({ a: [1] }), { ...frameOf([]), headless: true }, {}, "row"],
    ["a column that rename doubles", ints({ a: [1] }), ints({ a: [1], b: [1] }), { rename: { b: "a" } }, "column b"],
    ["a key that rename doubles", mapOf({ a: 1n }), mapOf({ a: 2n, b: 1n }), { rename: { b: "a" } }, "value a, key a"],
    [
      "a repeated key in a cell",
      one("object", repeated(1n)),
      one("object", {
        kind: "map",
        entries: [
          ["j", 0n],
          ["k", 1n],
        ],
      }),
      {},
      "value x",
    ],
    ["two classes in a cell", one("object", record("A")), one("object", record("B")), {}, "value x"],
    ["two classes in a set", set(record("A")), set(record("B")), {}, "value"],
    ["an array's shape", array([2, 2]), array([4, 1]), {}, "shape"],
    ["a missing key and a null", mapOf({ a: null }), mapOf({}), {}, "key a"],
    ["a set and a list", set(1n), listOf([1n]), {}, "type"],
  ])("%s", (_, reference, candidate, settings, found) => {
    expect(differences(reference, candidate, settings).join(", ")).toBe(found);
  });
});

test("a map that repeats a key equals itself", () => {
  expect(differences(one("object", repeated(2n)), one("object", repeated(2n)))).toEqual([]);
});

test("a row that is lost while another is added does not shift the rest, even among repeats", () => {
  expect(differences(ints({ a: [1, 2, 1, 3, 1, 4] }), ints({ a: [2, 1, 3, 1, 4, 9] }))).not.toContain("row_order");
});

test("rows that keys cannot pair are an error", () => {
  expect(() => differences(ints({ k: [1, 1] }), ints({ k: [1, 1] }), KEYED)).toThrow(/Both sides repeat/);
  expect(() => differences(ints({ a: [1] }), ints({ a: [1] }), KEYED)).toThrow(/Neither side/);
});

const raised = (type: string, message: string): Observation => ({
  outcome: "raised",
  exception: { module: "m", type, message },
});
const returned: Observation = { outcome: "returned", value: null };
const changed = (after: Value): Observation => ({ ...returned, mutated: [{ index: 0, before: float(1), after }] });

test.each<[Observation, Observation, Settings, string[]]>([
  [raised("A", "x"), raised("A", "y"), {}, ["exception"]],
  [raised("A", "<o at 0x1f>"), raised("A", "<o at 0x2e>"), {}, []],
  [raised("A", "x"), raised("A", "y"), { exceptions: "type" }, []],
  [raised("A", "x"), raised("B", "x"), { exceptions: "type" }, ["exception"]],
  [raised("A", "x"), raised("B", "y"), { exceptions: "raised" }, []],
  [raised("A", "x"), raised("B", "y"), { check_exceptions: false }, []],
  [raised("A", "x"), returned, { check_exceptions: false }, ["exception"]],
  [returned, changed(float(1.5)), { atol: 1 }, ["mutation"]],
  [returned, changed(float(2)), { check_input_mutation: false }, []],
  [returned, changed(float(1)), {}, []],
  [changed(float(2)), changed(float(2)), {}, []],
  [changed(float(2)), changed(float(3)), {}, ["mutation"]],
])("exceptions and changed inputs (%#)", (reference, candidate, settings, kinds) => {
  const found = compareObservations({ reference, candidate }, comparisonSchema.parse(settings), ["input"]);
  expect(found.map(({ kind }) => kind)).toEqual(kinds);
});
