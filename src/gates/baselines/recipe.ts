import * as z from "zod";
import { frameReader, frameWriter } from "../../evidence/frame-files.js";
import { loadInput, storedInputSchema, storeInput } from "../../evidence/stored-values.js";
import { columnType } from "../../values/arrow/types.js";
import { CellColumn, type Column, type Frame } from "../../values/frame.js";
import type { Input } from "../../values/input.js";
import { keyOf } from "../../values/order.js";
import { isFrame, type Value } from "../../values/value.js";
import type { CheckoutInputs } from "./checkout-inputs.js";
import { isBlank } from "./public-values.js";

/** Every run downloads the baseline, so a larger witness is left to the seed. */
const MAX_CELLS = 20_000;

const index = z.int().min(0);

/** What one column of a private input lacks, and where the checkout has it. */
const gapSchema = z.object({
  value: index,
  column: index,
  /** The input whose column has the same type. A type can be private too: it lists its categories. */
  type: index,
  cells: z.array(z.tuple([index, z.tuple([index, index])])),
});

export const recipeSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("given"), input: index, fingerprint: z.string().optional() }),
  z.object({
    kind: z.literal("cells"),
    /** Holds a null in place of each private cell. */
    input: storedInputSchema,
    frames: z.record(z.string(), z.base64()),
    gaps: z.array(gapSchema),
    fingerprint: z.string().optional(),
  }),
]);

export type Recipe = z.output<typeof recipeSchema>;
type Gap = z.output<typeof gapSchema>;
type IsSpelled = (value: Value) => boolean;

const cellCount = ({ values }: Input) =>
  values.reduce<number>((sum, value) => sum + (isFrame(value) ? value.rows * value.columns.length : 1), 0);

/** The column with its private cells taken out. Undefined when the checkout lacks one of them. */
function blankColumn(
  column: Column,
  at: Pick<Gap, "value" | "column">,
  checkout: CheckoutInputs,
  isSpelled: IsSpelled,
): { column: Column; gap?: Gap } | undefined {
  const cells = column.cells;
  const found = checkout.find(
    at.value,
    at.column,
    cells.filter((cell) => !isBlank(cell)),
  );
  const addresses = cells.map((cell) => found.get(keyOf(cell)));
  if (cells.some((cell, row) => !addresses[row] && !isBlank(cell) && !isSpelled(cell))) return undefined;
  const isCategory = column.type.family === "category";
  const kept = cells.map((cell, row) => (addresses[row] ? null : cell));
  const blanked = new CellColumn(column.name, isCategory ? columnType(column.type.arrow) : column.type, kept);
  if (found.size === 0 && !isCategory) return { column: blanked };
  const type = checkout.all.findIndex(
    (_, input) => checkout.column(input, at.value, at.column)?.type.name === column.type.name,
  );
  const taken = addresses.flatMap((address, row): Gap["cells"] => (address ? [[row, address]] : []));
  return type < 0 ? undefined : { column: blanked, gap: { ...at, type, cells: taken } };
}

function blankInput(input: Input, checkout: CheckoutInputs, isSpelled: IsSpelled): [Input, Gap[]] | undefined {
  const gaps: Gap[] = [];
  const values: Value[] = [];
  for (const [position, value] of input.values.entries()) {
    if (!isFrame(value)) {
      if (!isBlank(value) && !isSpelled(value)) return undefined;
      values.push(value);
      continue;
    }
    const parts = value.columns.map((column, index) =>
      blankColumn(column, { value: position, column: index }, checkout, isSpelled),
    );
    if (!parts.every((part) => part !== undefined)) return undefined;
    gaps.push(...parts.flatMap(({ gap }) => gap ?? []));
    values.push({ ...value, columns: parts.map(({ column }) => column) });
  }
  return [{ ...input, values }, gaps];
}

/** How to make an input again, holding no private value. Undefined when that cannot be said. */
export function recipeFor(input: Input, checkout: CheckoutInputs, isSpelled: IsSpelled): Recipe | undefined {
  const blank = (): [Input, Gap[]] | undefined =>
    input.origin === "generated" ? [input, []] : blankInput(input, checkout, isSpelled);
  // A fixture's fingerprint is its position, which a copy that is built from its cells would not have.
  const isFixture = input.origin === "private" && checkout.isGiven(input);
  const [stored, gaps = []] = (!isFixture && cellCount(input) <= MAX_CELLS && blank()) || [];
  if (!stored) {
    const position = checkout.all.indexOf(input);
    return position < 0 ? undefined : { kind: "given", input: position, fingerprint: checkout.fingerprint(input) };
  }
  const files = new Map<string, Uint8Array>();
  return {
    kind: "cells",
    input: storeInput(stored, frameWriter(files, String)),
    frames: Object.fromEntries([...files].map(([name, bytes]) => [name, Buffer.from(bytes).toString("base64")])),
    gaps,
    fingerprint: gaps.length > 0 ? checkout.fingerprint(input) : undefined,
  };
}

function fill(input: Input, { value, column, type, cells }: Gap, checkout: CheckoutInputs): void {
  const frame = input.values[value] as Frame;
  const filled = [...frame.columns[column]!.cells];
  for (const [row, [source, sourceRow]] of cells) filled[row] = checkout.column(source, value, column)!.cell(sourceRow);
  frame.columns[column] = new CellColumn(
    frame.columns[column]!.name,
    checkout.column(type, value, column)!.type,
    filled,
  );
}

function build(recipe: Recipe, checkout: CheckoutInputs): Input {
  if (recipe.kind === "given") return checkout.all[recipe.input]!;
  const files = new Map(Object.entries(recipe.frames).map(([name, text]) => [name, Buffer.from(text, "base64")]));
  const input = loadInput(recipe.input, frameReader(files));
  for (const gap of recipe.gaps) fill(input, gap, checkout);
  // Whatever the file says, an input with a fixture's cell in it must never pass for a generated one.
  return recipe.gaps.length > 0 ? { ...input, origin: "private" } : input;
}

/** The very input that the recipe was made from. Undefined when the checkout no longer gives it. */
export function rebuild(recipe: Recipe, checkout: CheckoutInputs): Input | undefined {
  try {
    const input = build(recipe, checkout);
    return recipe.fingerprint === undefined || recipe.fingerprint === checkout.fingerprint(input) ? input : undefined;
  } catch {
    // It points at a row or a column that is gone, or its frames are damaged.
    return undefined;
  }
}
