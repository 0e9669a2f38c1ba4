import { mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterEach } from "vitest";
import { caseSchema } from "../../../src/config/case.js";
import { configSchema, type Suite } from "../../../src/config/suite.js";
import { prepareLanes } from "../../../src/environments/lanes.js";
import { contextFor } from "../../../src/targets/context.js";
import { openTarget } from "../../../src/targets/open.js";
import type { Target, TargetContext } from "../../../src/targets/target.js";
import { parseDtype } from "../../../src/values/arrow/dtype.js";
import { columnType } from "../../../src/values/arrow/types.js";
import { CellColumn, frameOf, type Frame } from "../../../src/values/frame.js";
import type { Input } from "../../../src/values/input.js";
import type { Value } from "../../../src/values/value.js";
import { scratchFolder } from "../../values/support.js";

const scratch = scratchFolder();
const opened: Target[] = [];
afterEach(() => Promise.all(opened.splice(0).map((target) => target.close())));

/** `packages` are linked in from Parity's own. */
export function projectOf(files: Record<string, string>, packages: string[] = []): string {
  const root = mkdtempSync(join(scratch, "project-"));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  for (const name of packages) {
    mkdirSync(join(root, "node_modules"), { recursive: true });
    symlinkSync(join(import.meta.dirname, "../../../node_modules", name), join(root, "node_modules", name));
  }
  return root;
}

/** `side` as the candidate of a case. */
export async function contextOf(root: string, side: object, more: object = {}): Promise<TargetContext> {
  const source = "input_bundle" in more ? {} : { schema: { columns: [{ name: "x", dtype: "int32" }] } };
  const spec = caseSchema.parse({ name: "test", reference: side, candidate: side, ...source, ...more });
  const suite: Suite = { ...configSchema.parse({}), root, cases: [spec] };
  const [lane] = await prepareLanes(suite, {});
  return contextFor(suite, spec, "candidate", lane!.place(spec, "candidate"));
}

/** Starts a side in a folder, or in a new project of these files. It is closed when the test ends. */
export async function open(project: string | Record<string, string>, side: object, more = {}): Promise<Target> {
  const target = await openTarget(
    await contextOf(typeof project === "string" ? project : projectOf(project), side, more),
  );
  opened.push(target);
  return target;
}

/** Each key is a column's name and its dtype: `{ "x int32": [1n] }`. */
export const frame = (columns: Record<string, Value[]>): Frame =>
  frameOf(
    Object.entries(columns).map(([header, cells]) => {
      const [name, dtype] = header.split(" ") as [string, string];
      return new CellColumn(name, columnType(parseDtype(dtype)!), cells);
    }),
  );

export const inputOf = (...values: Value[]): Input => ({ values, origin: "generated", source: "given" });
export const xs = (...cells: number[]): Input => inputOf(frame({ "x int32": cells.map(BigInt) }));

export async function returned(target: Target, input = xs(1)): Promise<any> {
  const [observation] = await target.observe([input]);
  if (observation!.outcome === "raised") throw new Error(`It raised ${observation!.exception.message}`);
  return observation!.value;
}
