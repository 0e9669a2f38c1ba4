import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { removeChunks } from "../../src/inputs/shrink/chunks.js";
import type { Input } from "../../src/values/input.js";
import { BUNDLE, isValidBundle, rowsOf, shrinkFirst, spaceOf } from "./support.js";

const SEEDS = [1, 2, 3, 4, 5];

const space = spaceOf(`schema.columns = [
  { name = "key", dtype = "string" },
  { name = "amount", dtype = "int64", minimum = -100000, maximum = 100000 },
  { name = "rate", dtype = "float64" },
]`);

describe("from any start, shrinking reaches", () => {
  it.each<[string, (rows: any[]) => boolean, object[]]>([
    ["a threshold", (rows) => rows.some(({ amount }) => amount > 731n), [{ key: "a", amount: 732n, rate: 1 }]],
    ["a lone null", (rows) => rows.some(({ key }) => key === null), [{ key: null, amount: 1n, rate: 1 }]],
    ["NaN", (rows) => rows.some(({ rate }) => Number.isNaN(rate)), [{ key: "a", amount: 1n, rate: NaN }]],
    [
      "a repeated key",
      (rows) => new Set(rows.map(({ key }) => key)).size < rows.length,
      [0, 1].map(() => ({ key: "a", amount: 1n, rate: 1 })),
    ],
    [
      "one row that holds a whole sum",
      (rows) => rows.reduce((sum, { amount }) => sum + (amount ?? 0n), 0n) >= 5000n,
      [{ key: "a", amount: 5000n, rate: 1 }],
    ],
  ])("%s", async (_, fails, smallest) => {
    for (const seed of SEEDS)
      expect(rowsOf(await shrinkFirst(space, seed, (input) => fails(rowsOf(input))))).toEqual(smallest);
  });
});

it("drops several rows at once where a share of them is at fault", async () => {
  const flags = spaceOf(`schema.columns = [{ name = "failed", dtype = "bool", nullable = false }]`);
  const isQuarter = (input: Input): boolean => {
    const rows = rowsOf(input);
    const share = rows.filter(({ failed }) => failed).length / rows.length;
    return rows.length >= 8 && share >= 0.25 && share < 0.27;
  };
  for (const seed of SEEDS) expect(rowsOf(await shrinkFirst(flags, seed, isQuarter))).toHaveLength(8);
});

it("never leaves a bundle's relationships while it shrinks", async () => {
  const ordersTwice = (input: Input): boolean => {
    const customers = rowsOf(input).flatMap(({ customer }) => customer ?? []);
    return new Set(customers).size < customers.length;
  };
  for (const seed of SEEDS) {
    const tried: Input[] = [];
    const witness = await shrinkFirst(spaceOf(BUNDLE), seed, ordersTwice, (input) => tried.push(input));
    expect(tried.filter((input) => !isValidBundle(input))).toEqual([]);
    expect([0, 1, 2].map((at) => rowsOf(witness, at).length)).toEqual([2, 1, 1]);
  }
});

it("keeps exactly the guilty positions", async () => {
  const guiltyAmong = fc
    .integer({ min: 1, max: 300 })
    .chain((length) =>
      fc.tuple(
        fc.constant(length),
        fc.uniqueArray(fc.nat(length - 1), { maxLength: 5 }),
        fc.integer({ min: 1, max: 4 }),
      ),
    );
  const law = fc.asyncProperty(guiltyAmong, async ([length, guilty, batch]) => {
    const test = async (tries: Int32Array[]) => tries.findIndex((kept) => guilty.every((at) => kept.includes(at)));
    expect([...(await removeChunks(length, test, batch))]).toEqual(guilty.toSorted((a, b) => a - b));
  });
  await fc.assert(law, { seed: 1, numRuns: 200 });
});
