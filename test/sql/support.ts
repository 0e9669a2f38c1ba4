import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterAll, afterEach, inject } from "vitest";
import { caseSchema } from "../../src/config/case.js";
import { configSchema, type Suite } from "../../src/config/suite.js";
import { prepareLanes } from "../../src/environments/lanes.js";
import { contextFor } from "../../src/targets/context.js";
import { openTarget } from "../../src/targets/open.js";
import type { Target } from "../../src/targets/target.js";
import { WorkerPool } from "../../src/targets/worker/pool.js";
import { parseDtype } from "../../src/values/arrow/dtype.js";
import { columnType } from "../../src/values/arrow/types.js";
import { cast } from "../../src/values/cast.js";
import { CellColumn, frameOf, type Frame } from "../../src/values/frame.js";
import type { Input } from "../../src/values/input.js";
import type { RaisedException } from "../../src/values/observation.js";
import type { Value } from "../../src/values/value.js";

// The tests of one file share a folder and a pool, so that each engine starts once.
export const root = mkdtempSync(join(inject("scratch"), "sql-"));
const pool = new WorkerPool(8);
const opened: Target[] = [];
let queries = 0;
afterEach(() => Promise.all(opened.splice(0).map((target) => target.close())));
afterAll(() => pool.close());

export function write(name: string, content: string | Uint8Array): string {
  mkdirSync(dirname(join(root, name)), { recursive: true });
  writeFileSync(join(root, name), content);
  return name;
}

/** Opens `sql` as the candidate of a case. `side` and `more` are further keys of the side and of the case. */
export async function openQuery(sql: string | Uint8Array, side: object, more: object = {}): Promise<Target> {
  const candidate = { sql: write(`query-${++queries}.sql`, sql), ...side };
  const source = "input_bundle" in more ? {} : { schema: { columns: [{ name: "x", dtype: "int64" }] } };
  const spec = caseSchema.parse({ name: "test", reference: candidate, candidate, ...source, ...more });
  const suite: Suite = { ...configSchema.parse({}), root, cases: [spec] };
  const [lane] = await prepareLanes(suite, {});
  const target = await openTarget({ ...contextFor(suite, spec, "candidate", lane!.place(spec, "candidate")), pool });
  opened.push(target);
  return target;
}

export function column(name: string, dtype: string, cells: Value[], zone?: string): CellColumn {
  const type = parseDtype(dtype, zone)!;
  return new CellColumn(
    name,
    columnType(type),
    cells.map((cell) => cast(cell, type) as Value),
  );
}

export const inputOf = (...values: Value[]): Input => ({ values, origin: "generated", source: "given" });
export const xs = (...cells: number[]): Input => inputOf(frameOf([column("x", "int64", cells.map(BigInt))]));

export async function result(target: Target, input = xs(1)): Promise<Frame> {
  const [observation] = await target.observe([input]);
  if (observation!.outcome === "raised") throw new Error(`It raised ${observation!.exception.message}`);
  return observation!.value as Frame;
}

export async function raised(target: Target, input = xs(1)): Promise<RaisedException> {
  const [observation] = await target.observe([input]);
  if (observation!.outcome === "returned") throw new Error("It returned.");
  return observation!.exception;
}

export const cellsByName = ({ columns }: Frame): Record<string, Value[]> =>
  Object.fromEntries(columns.map((one) => [one.name, [...one.cells]]));
