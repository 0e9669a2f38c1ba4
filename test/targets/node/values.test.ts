import { describe, expect, it } from "vitest";
import { compareValues } from "../../../src/compare/values.js";
import { comparisonSchema } from "../../../src/config/comparison.js";
import { fromJs } from "../../../src/targets/node/calling/from-js.js";
import { toRows } from "../../../src/targets/node/calling/to-js.js";
import { parseIso } from "../../../src/values/time.js";
import { listOf, mapOf, type Value } from "../../../src/values/value.js";
import { frame } from "./support.js";

const read = (value: unknown) => fromJs(value, { rows: true });
const equal = (left: Value, right: Value, policy = {}) =>
  compareValues(left, right, comparisonSchema.parse(policy)).length === 0;

class Money {
  #cents: number;
  constructor(cents: number) {
    this.#cents = cents;
  }
  get cents() {
    return this.#cents;
  }
}

class Vault {
  label = "same";
  #secret = 1;
  open() {
    return this.#secret;
  }
}

function ring(value: number) {
  const node: any = { value };
  node.next = { back: node };
  return node;
}

describe("an output", () => {
  it.each<[string, () => unknown, unknown]>([
    ["a large count", () => 100_000_001, 100_000_002],
    ["a large count in a row", () => [{ n: 100_000_001 }], [{ n: 100_000_002 }]],
    ["a bigint", () => 2n ** 70n, 2n ** 70n + 1n],
    ["undefined", () => [{ a: undefined }], [{ a: null }]],
    ["a lone surrogate", () => [{ a: "\ud83d" }], [{ a: "\ufffd" }]],
    ["a set", () => new Set([1, "a"]), new Set(["1", "a"])],
    ["a map", () => new Map([[1, 2]]), new Map([["1", 2]])],
    ["a date", () => new Date(5), new Date(6)],
    ["an invalid date", () => new Date(NaN), null],
    ["bytes", () => Buffer.from("a"), Buffer.from("b")],
    ["a typed array", () => Float64Array.of(1.5), Float64Array.of(2.5)],
    ["private state behind a getter", () => new Money(1), new Money(2)],
    ["an error", () => new Error("a"), new Error("b")],
    ["a cycle", () => ring(1), ring(2)],
    ["an empty array", () => [], [0]],
    ["rows with no keys", () => [{}], [{}, {}]],
  ])("keeps all of %s", (_, make, other) => {
    expect(equal(read(make()), read(make()))).toBe(true);
    expect(equal(read(make()), read(other))).toBe(false);
  });

  it.each([
    new Vault(),
    new WeakMap(),
    { run() {} },
    [Promise.resolve()],
    [(function* () {})()],
    [
      new (class {
        #a = 1;
        b() {
          return this.#a;
        }
      })(),
    ],
    { rest: [1].values() },
  ])("is refused when it cannot be seen whole: %o", (value) =>
    expect(() => read(value)).toThrow(/cannot be compared exactly/),
  );

  it("equals what another language says with other types", () => {
    const [day, naive] = [parseIso("2024-03-01")!, parseIso("2024-03-01T10:00")!];
    const rows = [
      { day: new Date("2024-03-01"), at: new Date("2024-03-01T10:00Z"), n: 2 },
      { day: null, at: null, n: 1 },
    ];
    const table = frame({ "day date": [null, day], "at datetime": [null, naive], "n float64": [1, 2] });
    expect(equal(table, read(rows), { row_order: "ignore" })).toBe(true);
    expect(equal(table, read(rows), { row_order: "keyed", row_keys: ["day"] })).toBe(true);
    expect(equal(day, read(new Date("2024-03-01T00:00:01Z")))).toBe(false);
    expect(equal(listOf([mapOf({ a: 1n })]), read([{ a: 1 }]))).toBe(true);
    expect(equal(frame({ "cents int64": [5n] }), read([new Money(5)]))).toBe(true);
    expect(equal(listOf([]), read([]))).toBe(true);
    expect(equal(frame({ "a int64": [] }), read([]))).toBe(true);
    expect(fromJs(undefined, { undefinedIsNull: true })).toBeNull();
  });
});

it("gives rows the types that the columns declare", () => {
  const table = frame({
    "small int32": [1n],
    "wide int64": [1n],
    "wides list<int64>": [listOf([2n])],
    "day date": [parseIso("2024-03-01")!],
    "price decimal(9,2)": [{ kind: "decimal", unscaled: 1250n, scale: 2 }],
    "__proto__ string": [null],
  });
  expect(Object.entries(toRows(table)[0]!)).toEqual([
    ["small", 1],
    ["wide", 1n],
    ["wides", [2n]],
    ["day", new Date("2024-03-01")],
    ["price", 12.5],
    ["__proto__", null],
  ]);
});
