import fc from "fast-check";
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { CheckoutInputs } from "../../src/gates/baselines/checkout-inputs.js";
import { spelledIn } from "../../src/gates/baselines/public-values.js";
import { rebuild, recipeFor, type Recipe } from "../../src/gates/baselines/recipe.js";
import { idOf, readBaseline, writePart, type Entry, type Part } from "../../src/gates/baselines/store.js";
import type { Input } from "../../src/values/input.js";
import { rowKey } from "../../src/values/order.js";
import { Project } from "../support/cli.js";
import { table } from "../support/results.js";

const SEEDED = { seed: 4, numRuns: 150 };
const NAMES = ["private-ada", "private-bo", "private-cy"];
const OWNER = { config: "parity.toml", lane: null };

const inputOf = (names: (string | null)[]): Input => ({
  values: [table({ names })],
  origin: "private",
  source: "search",
});
const checkoutOf = (names: string[]) => new CheckoutInputs({ given: [inputOf(names)], edges: () => [] });
const isSpelled = spelledIn('if name == "public"');
const RECIPE = recipeFor(inputOf([NAMES[1]!]), checkoutOf(NAMES), isSpelled)!;

const entry = (digit: number, witness: Recipe = RECIPE): Entry => ({
  case: "job",
  signature: `ms1:${String(digit).repeat(20)}`,
  symptom: "",
  mismatch: { kind: "value", path: "$", summary: "", count: 1 },
  reference: "",
  witness,
});

const part = (index: number, count: number, rest: Partial<Part>): Part => ({
  ...{ version: 1, ...OWNER, shard: { index, count }, setups: {}, entries: [], seen: {}, dropped: [] },
  ...rest,
});

test("a recipe rebuilds its input, and holds none of the fixture's cells", () => {
  const cells = fc.array(fc.constantFrom(...NAMES, "public", "", null), { maxLength: 6 });
  fc.assert(
    fc.property(cells, (names) => {
      const input = inputOf(["public", ...names]);
      const recipe = recipeFor(input, checkoutOf(NAMES), isSpelled) as Extract<Recipe, { kind: "cells" }>;
      expect(JSON.stringify(recipe) + Object.values(recipe.frames).map(atob).join()).not.toContain("private-");
      expect(rowKey(rebuild(recipe, checkoutOf(NAMES))!.values)).toBe(rowKey(input.values));
    }),
    SEEDED,
  );
});

test("a value that may be a piece of a private one has no recipe", () => {
  expect(recipeFor(inputOf(["private-a"]), checkoutOf(NAMES), isSpelled)).toBeUndefined();
});

test("a recipe gives nothing once the fixture has other rows", () => {
  expect(rebuild(RECIPE, checkoutOf(NAMES.toReversed()))).toBeUndefined();
  expect(rebuild(RECIPE, checkoutOf(NAMES.slice(0, 1)))).toBeUndefined();
});

test("shards' parts are joined, less what any of them dropped, and a lost one is named", () => {
  const { root } = new Project();
  writePart(root, part(1, 1, { entries: [entry(9)] }));
  writePart(root, part(1, 3, { entries: [entry(1), entry(2)] }));
  writePart(root, part(3, 3, { entries: [entry(1), entry(3)], dropped: [idOf(entry(2))] }));
  expect(readdirSync(root)).toHaveLength(2);
  expect(readBaseline(root, OWNER)).toEqual({
    ...OWNER,
    setups: {},
    seen: {},
    entries: [entry(1), entry(3)],
    notes: ["The baseline lacks what shard 2/3 found."],
  });
});

test.each([
  [{ config: "other.toml" }, "another config or lane"],
  [{ version: 2 }, "another version of Parity"],
  [{ commit: "--upload-pack=x" }, "is no commit"],
])("a foreign part is not used: %j", (change, reason) => {
  const text = JSON.stringify({ ...part(1, 1, { entries: [entry(1)] }), ...change });
  const { entries, notes } = readBaseline(new Project({ "baseline.1-of-1.json": text }).root, OWNER);
  expect([entries, notes[0]]).toEqual([[], expect.stringContaining(reason)]);
});

test("no damage to a baseline throws, or makes a fixture's cell pass for a generated one", () => {
  const [project, text] = [new Project(), JSON.stringify(part(1, 1, { entries: [entry(1)] }))];
  const edit = fc.tuple(fc.nat(text.length), fc.nat(3), fc.constantFrom("", "9", "-1", '"', "A", "null", "[", "../"));
  fc.assert(
    fc.property(edit, ([at, removed, added]) => {
      const damaged = text.slice(0, at) + added + text.slice(at + removed);
      project.write({ "baseline.1-of-1.json": damaged.replace('"private"', '"generated"') });
      const { entries, notes } = readBaseline(project.root, OWNER);
      expect(entries.length + notes.length).toBeGreaterThan(0);
      for (const { witness } of entries) {
        expect(rebuild(witness as Recipe, checkoutOf(NAMES))?.origin).not.toBe("generated");
      }
    }),
    { ...SEEDED, numRuns: 400 },
  );
});
