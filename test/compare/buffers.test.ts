import fc from "fast-check";
import { expect, test } from "vitest";
import { CellColumn, frameOf, type Frame } from "../../src/values/frame.js";
import { listOf, mapOf, type Value } from "../../src/values/value.js";
import { ArrowColumn } from "../../src/values/arrow/column.js";
import { arrowTypeOf, columnType } from "../../src/values/arrow/types.js";
import { writeCells } from "../../src/values/arrow/write-cells.js";
import { differences, table } from "./support.js";

const LONG = "x".repeat(300);
const floats = fc.constantFrom<Value>(1, 1 + 1e-9, 1.5, 0, -0, NaN, null);
const integers = fc.constantFrom<Value>(1n, 2n, 2n ** 40n, null);
const texts = fc.constantFrom<Value>("", "a", `${LONG}a${LONG}`, `${LONG}b${LONG}`, null);
const lists = (item: fc.Arbitrary<Value>) => fc.option(fc.array(item, { maxLength: 2 }).map(listOf));
const structs = (a: fc.Arbitrary<Value>, b: fc.Arbitrary<Value>) => fc.option(fc.record({ a, b }).map(mapOf));
const KINDS = [
  floats,
  texts,
  lists(floats),
  lists(integers),
  structs(integers, floats),
  lists(structs(texts, integers)),
];

const anySides = fc
  .constantFrom(...KINDS)
  .chain((cell) =>
    fc
      .array(cell, { minLength: 1, maxLength: 5 })
      .chain((cells) =>
        fc
          .tuple(fc.shuffledSubarray(cells, { minLength: cells.length }), fc.option(cell, { freq: 2, nil: undefined }))
          .map(([shuffled, changed]) => [cells, changed === undefined ? shuffled : shuffled.with(0, changed)]),
      ),
  );
const anySettings = fc.record({
  row_order: fc.constantFrom("strict" as const, "ignore" as const),
  atol: fc.constantFrom(0, 0, 1),
  rtol: fc.constantFrom(undefined, 0),
  null_nan_equal: fc.boolean(),
  signed_zero_equal: fc.boolean(),
});

test("buffers give the verdict that plain cells do, also when nested, long or gathered", () => {
  const verdicts = { true: 0, false: 0 };
  const property = fc.property(anySides, anySettings, (sides, settings) => {
    const arrow = arrowTypeOf(sides.flat())!;
    const type = columnType(arrow);
    const packed = sides.map((cells) => {
      const backwards = new ArrowColumn("x", type, writeCells(arrow, cells.toReversed()));
      const column = backwards.take([...cells.keys()].reverse());
      expect(column.cells).toEqual(cells);
      return frameOf([column]);
    }) as [Frame, Frame];
    const plain = sides.map((cells) => frameOf([new CellColumn("x", type, cells)])) as [Frame, Frame];
    const expected = differences(...plain, settings).length === 0;
    verdicts[`${expected}`]++;
    expect(differences(...packed, settings).length === 0).toBe(expected);
  });
  fc.assert(property, { seed: 1, numRuns: 1500 });
  expect(Math.min(verdicts.true, verdicts.false)).toBeGreaterThan(300);
});

test("one key that both sides repeat is noticed among many that pair one to one", () => {
  const keys = Array.from({ length: 5000 }, (_, row) => BigInt(row)).with(4000, 7n);
  const sides = [table({ "k int64": keys }), table({ "k int64": keys.toReversed() })] as const;
  expect(() => differences(...sides, { row_order: "keyed", row_keys: ["k"] })).toThrow("Both sides repeat");
  expect(differences(...sides, { row_order: "ignore" })).toEqual([]);
  const other = table({ "k int64": keys.with(4000, 8n) });
  expect(differences(sides[0], other, { row_order: "ignore" })).toEqual(["value k"]);
});

test("one changed cell is found wherever it lies in a long column", () => {
  const rows = Array.from({ length: 600 }, (_, row) => row);
  const kinds: [dtype: string, cellAt: (row: number) => Value, others: Value[]][] = [
    ["int64", (row) => BigInt(row % 3), [2n ** 32n, null]],
    ["float64", (row) => (row % 7 === 0 ? 0 : row), [-1, NaN, null]],
    ["decimal(30,0)", (row) => BigInt(row % 3), [2n ** 96n]],
    ["string", (row) => ["", "ab", "abc"][row % 3]!, ["ax", "abx", "abcd", null]],
  ];
  const property = fc.property(fc.constantFrom(...kinds), fc.noBias(fc.nat(599)), fc.nat(), (kind, place, choice) => {
    const [dtype, cellAt, others] = kind;
    const side = (order: number[], changed = -1) =>
      table({
        "k int64": order.map(BigInt),
        [`x ${dtype}`]: order.map((row) => (row === changed ? others[choice % others.length]! : cellAt(row))),
      });
    expect(differences(side(rows), side(rows, place))).toEqual(["value x"]);
    const keyed = { row_order: "keyed" as const, row_keys: ["k"] };
    expect(differences(side(rows), side(rows.toReversed(), place), keyed)).toEqual(["value x"]);
  });
  fc.assert(property, { seed: 1 });
});
