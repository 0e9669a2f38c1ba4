import fc from "fast-check";
import { expect, test } from "vitest";
import { frameOf } from "../../src/values/frame.js";
import { column, differences, table, type Settings } from "./support.js";

// The naive comparer knows nothing of buffers, hashes or sorting: it tries every pairing of plain rows.
type Cell = number | bigint | string | null;
type Row = Cell[];

function sameCell(left: Cell, right: Cell, settings: Settings): boolean {
  if (left === null && right === null) return settings.null_equal!;
  if (left === null || right === null) return settings.null_nan_equal! && Number.isNaN(left ?? right);
  if (typeof left === "string") return left === right;
  const [a, b] = [Number(left), Number(right)];
  if (Number.isNaN(a) || Number.isNaN(b)) return Number.isNaN(a) && Number.isNaN(b) && settings.nan_equal!;
  if (a === b) return settings.signed_zero_equal! || Object.is(a, b);
  if (!Number.isFinite(a) || !Number.isFinite(b)) return false;
  return Math.abs(a - b) <= settings.atol! + (settings.rtol ?? 1e-7) * Math.abs(a);
}

function sameRows(left: Row[], right: Row[], settings: Settings): boolean {
  if (left.length !== right.length) return false;
  if (left.length === 0) return true;
  return right.some(
    (row, at) =>
      (settings.row_order !== "strict" || at === 0) &&
      (settings.row_order !== "keyed" || row[0] === left[0]![0]) &&
      row.every((cell, index) => sameCell(left[0]![index]!, cell, settings)) &&
      sameRows(left.slice(1), right.toSpliced(at, 1), settings),
  );
}

const FLOATS = [1, 1, 1.25, 1.5, 1.75, 2, 0, -0, NaN, Infinity, -Infinity, null];
const KINDS = [
  { dtypes: ["float64", "float32", "object"], cells: FLOATS },
  { dtypes: ["float64"], cells: [1, 1.25, 1.5, 1.75] },
  { dtypes: ["float64"], cells: [1, 1 + 6e-8, 1 + 12e-8, null] },
  { dtypes: ["int64", "int8", "float64", "decimal(5,2)", "object"], cells: [-1n, 0n, 1n, 2n, null] },
  { dtypes: ["string", "object"], cells: ["", "a", "ab", null] },
];

const usually = (value: boolean) => fc.nat(5).map((roll) => (roll === 3 ? !value : value));
const anySettings = fc.record({
  atol: fc.constantFrom(0, 0.25, 0.5, 1),
  rtol: fc.constantFrom(undefined, 0, 0.2),
  null_equal: usually(true),
  nan_equal: usually(true),
  signed_zero_equal: usually(true),
  null_nan_equal: fc.boolean(),
});

/** The candidate is the reference with a few cells changed, and perhaps shuffled or a row short. */
const anyPair = fc.gen().map((draw) => {
  const pick = <T>(items: T[]) => items[draw(() => fc.noBias(fc.nat(items.length - 1)))]!;
  const kinds = Array.from({ length: pick([1, 2, 2, 3]) }, () => pick(KINDS));
  const left = Array.from({ length: pick([0, 1, 2, 3, 4, 5, 6]) }, () => kinds.map(({ cells }) => pick<Cell>(cells)));
  const odds = pick([[false], [true, false, false, false, false], [true]]);
  const changed = left.map((row, key) => [
    BigInt(key),
    ...row.map((cell, at) => (pick(odds) ? pick<Cell>(kinds[at]!.cells) : cell)),
  ]);
  const shuffled = pick([true, false]) ? draw(fc.shuffledSubarray, changed, { minLength: left.length }) : changed;
  const sides = [left.map((row, key) => [BigInt(key), ...row]), shuffled.slice(pick([0, 0, 0, 0, 0, 1]))] as Row[][];
  return sides.map((rows) => ({ rows, dtypes: ["int64", ...kinds.map(({ dtypes }) => pick(dtypes))] }));
});

test.each(["strict", "ignore", "keyed"] as const)("the verdict is a naive comparer's in %s order", (row_order) => {
  const verdicts = { true: 0, false: 0 };
  const skipped = row_order === "keyed" ? 0 : 1;
  const property = fc.property(anyPair, anySettings, (sides, cellSettings) => {
    const settings = { ...cellSettings, row_order, row_keys: row_order === "keyed" ? ["c0"] : [] };
    const rows = sides.map((side) => side.rows.map((row) => row.slice(skipped)));
    const [left, right] = sides.map(({ dtypes }, side) =>
      frameOf(
        dtypes.slice(skipped).map((dtype, at) =>
          column(
            `c${at}`,
            dtype,
            rows[side]!.map((row) => row[at]!),
          ),
        ),
      ),
    );
    const expected = sameRows(rows[0]!, rows[1]!, settings);
    verdicts[`${expected}`]++;
    expect(differences(left!, right!, settings).length === 0).toBe(expected);
  });
  fc.assert(property, { seed: 1, numRuns: 4000 });
  expect(Math.min(verdicts.true, verdicts.false)).toBeGreaterThan(800);
});

test("one missing row is one difference, wherever it was and in any order", () => {
  const rows = fc.array(fc.constantFrom(...FLOATS), { minLength: 1, maxLength: 30, size: "max" });
  const property = fc.property(rows, fc.nat(), (cells, at) => {
    const keys = cells.map((_, key) => BigInt(key));
    const without = <T>(all: T[]) => all.toSpliced(at % cells.length, 1);
    const [whole, short] = [table({ "x float64": cells }), table({ "x float64": without(cells) })];
    expect(differences(whole, short)).toEqual(["row"]);
    expect(differences(short, whole)).toEqual(["row"]);
    const reversed = table({ "k int64": without(keys).reverse(), "x float64": without(cells).reverse() });
    for (const settings of [{ row_order: "ignore" }, { row_order: "keyed", row_keys: ["k"] }] satisfies Settings[]) {
      expect(differences(table({ "k int64": keys, "x float64": cells }), reversed, settings)).toEqual(["row"]);
    }
  });
  fc.assert(property, { seed: 1 });
});

test("among 100,000 rows whose hashes collide and whose sort keys tie, only the changed cell differs", () => {
  const rows = Array.from({ length: 100_000 }, (_, row) => row);
  const noise = (row: number, side: number) => 1 + (((row * 7919 + side * 104_729) % 101) - 50) * 1e-10;
  const side = (order: number[], index: number, changed = -1) =>
    table({
      "near float64": order.map((row) => (1 + (row % 5000)) * noise(row, index)),
      "other float64": order.map((row) => (row === changed ? -1 : Math.floor(row / 5000))),
    });
  const settings = { row_order: "ignore" } as const;
  expect(differences(side(rows, 0), side(rows.toReversed(), 1), settings)).toEqual([]);
  expect(differences(side(rows, 0), side(rows.toReversed(), 1, 777), settings)).toEqual(["value other"]);
  const ids = (order: number[]) => table({ "id string": order.map((row) => `${row}-${row * row}`) });
  expect(differences(ids(rows), ids(rows.toReversed()), settings)).toEqual([]);
});
