import { parse } from "smol-toml";
import { caseSchema } from "../../src/config/case.js";
import { randomFor } from "../../src/inputs/chance.js";
import { frameSpace } from "../../src/inputs/frames/space.js";
import type { InputSpace } from "../../src/inputs/space.js";
import type { Frame } from "../../src/values/frame.js";
import type { Input } from "../../src/values/input.js";
import type { Value } from "../../src/values/value.js";

/** The space of a case whose input keys are this TOML. */
export function spaceOf(toml: string, fixtures: Frame | Frame[] = []): InputSpace {
  const sides = { reference: { target: "a:f" }, candidate: { target: "b:f" } };
  const spec = caseSchema.parse({ name: "case", ...sides, ...parse(toml) });
  const sources = Object.entries(spec.input_bundle?.inputs ?? { input: spec });
  return frameSpace(
    spec,
    sources.map(([name, source], at) => ({ name, source, fixture: [fixtures].flat()[at] })),
  );
}

/** Fresh inputs, with a relative after every third. */
export function draw(space: InputSpace, count: number, seed: unknown = 0, constants: Value[][] = []): Input[] {
  const [sampler, random] = [space.sampler!(constants), randomFor(seed)];
  const inputs: Input[] = [];
  while (inputs.length < count)
    inputs.push(inputs.length % 4 === 3 ? sampler.vary(inputs.at(-1)!, random) : sampler.draw(random));
  return inputs;
}

export function rowsOf(input: Input, at = 0): Record<string, any>[] {
  const { rows, columns } = input.values[at] as Frame;
  const cells = columns.map(({ cells }) => cells);
  return Array.from({ length: rows }, (_, row) =>
    Object.fromEntries(columns.map(({ name }, index) => [name, cells[index]![row]])),
  );
}

/** Shrinks the first drawn input that fails. `seen` is told of every candidate. */
export function shrinkFirst(
  space: InputSpace,
  seed: number,
  fails: (input: Input) => boolean,
  seen?: (input: Input) => void,
): Promise<Input> {
  return space.shrink(draw(space, 300, seed).find(fails)!, async (candidates) => {
    if (seen) candidates.forEach(seen);
    return candidates.findIndex(fails);
  });
}

export const BUNDLE = `
  [input_bundle.inputs.orders.schema]
  max_rows = 12
  unique_together = [["customer", "line"]]
  columns = [
    { name = "customer", dtype = "int64", minimum = 1, maximum = 50 },
    { name = "line", dtype = "uint8", nullable = false },
  ]
  [input_bundle.inputs.customers.schema]
  min_rows = 1
  max_rows = 12
  columns = [{ name = "id", dtype = "int64", nullable = false, minimum = 1, maximum = 50 }, { name = "region", dtype = "string" }]
  [input_bundle.inputs.regions.schema]
  max_rows = 12
  columns = [{ name = "name", dtype = "string", nullable = false }]
  [[input_bundle.relationships]]
  kind = "foreign_key"
  child = { input = "orders", columns = ["customer"] }
  parent = { input = "customers", columns = ["id"] }
  [[input_bundle.relationships]]
  kind = "cardinality"
  left = { input = "orders", columns = ["customer"] }
  right = { input = "customers", columns = ["id"] }
  relationship = "many_to_one"
  [[input_bundle.relationships]]
  kind = "key_overlap"
  left = { input = "customers", columns = ["region"] }
  right = { input = "regions", columns = ["name"] }
  [[input_bundle.relationships]]
  kind = "equal_row_count"
  inputs = ["customers", "regions"]`;

/** What `BUNDLE` demands, written out by hand. */
export function isValidBundle(input: Input): boolean {
  const [orders, customers, regions] = [0, 1, 2].map((at) => rowsOf(input, at)) as [any[], any[], any[]];
  const ids = new Set(customers.map(({ id }) => id));
  return (
    ids.size === customers.length &&
    customers.length === regions.length &&
    Math.max(orders.length, customers.length) <= 12 &&
    orders.every(({ customer }) => customer === null || ids.has(customer)) &&
    new Set(orders.map(({ customer, line }) => `${customer} ${line}`)).size === orders.length &&
    customers.some(({ region }) => regions.some(({ name }) => name === region))
  );
}
