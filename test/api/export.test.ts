import { execa } from "execa";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { Project } from "../support/cli.js";
import { PYTHON } from "../support/python.js";

// Each exported test has to fail on the faulty candidate, and pass once that is mended.

const NASTY = String.raw`a"\\ '''\n</script>é😀`;
const WHOLE = 'arguments = [{ dtype = "int64", minimum = -9, maximum = 9 }]';
const FRAME = `schema = { min_rows = 2, columns = [
  { name = "n", dtype = "int32", minimum = 1, maximum = 9 }, { name = "x", dtype = "float64", minimum = 1.0, maximum = 9.0, nullable = false },
  { name = "s", dtype = "string", categories = [${JSON.stringify(NASTY)}], nullable = false },
  { name = "at", dtype = "datetime", timezone = "Europe/Paris", minimum = "2020-01-01", maximum = "2021-01-01", nullable = false },
  { name = "d", dtype = "decimal(9,2)", nullable = false }, { name = "c", dtype = "category", categories = ["u", "v"], nullable = false } ] }`;
const SEQUENCE =
  'system.sequence = [{ operation = "add", args = [2] }, { fault = "db" }, { operation = "add", args = [1] }]';

const PYTHON_OLD = `
import uuid
import pandas as pd
import models
def labels(frame): return frame.groupby("s").agg({"x": ["min", "max"]}), frame[["x"]].max()
def classes(order: models.Order, key: uuid.UUID): return {order.tier: {frozenset([key])}, key: 1}
def value(frame): return frame.assign(third=frame.n / 3, junk=1)
def dtype(frame): return frame[["n"]]
def order(frame): return frame[["n", "x"]]
def mutation(frame): return len(frame)
def raising(n):
    if n < 0: raise ValueError("below zero")
    return {"n": (n, True)}
class State:
    def __init__(self): self.total, self.down = 0, False
    def apply_fault(self, event): self.down = event.action == "activate"
    def add(self, n):
        if self.down: raise OSError("down")
        self.total += n
`;
const python = (isFaulty: boolean) => `
import polars as pl
import old
FAULTY = ${isFaulty ? "True" : "False"}
def value(frame: pl.LazyFrame): return frame.with_columns(share=(pl.col("n").fill_null(0) if FAULTY else pl.col("n")) / 3 + 1e-12).reverse()
def dtype(frame: pl.DataFrame): return frame.select(pl.col("n").cast(pl.Int64 if FAULTY else pl.Int32))
def order(frame: pl.DataFrame): return frame.select(["x", "n"] if FAULTY else ["n", "x"])
def mutation(frame):
    if FAULTY: frame["x"] = frame["x"] + 1
    return len(frame)
def labels(frame): return old.labels(frame.assign(x=frame.x + int(FAULTY)))
def classes(order: old.models.Order, key: old.uuid.UUID): return {**old.classes(order, key), key: 1 + FAULTY}
def raising(n): return {"n": [n, True]} if FAULTY or n >= 0 else old.raising(n)
class State(old.State):
    def add(self, n):
        if FAULTY and self.down: self.total += n
        super().add(n)
`;
const MODELS = `
import dataclasses, enum
Tier = enum.Enum("Tier", "BASIC GOLD")
@dataclasses.dataclass
class Order: tier: Tier
`;
const JS_OLD = `
export const rows = (rows) => rows.map((row) => ({ ...row, third: row.n === null ? null : row.n / 3 }));
export const throwing = (n) => { if (n < 0) throw new RangeError("below zero"); return new Map([["n", n]]); };
export const objects = (n) => [new (class { n = n; get twice() { return 2 * this.n; } })(), /a/g, new Date(NaN), new Error("e")];
export class Counter { total = 0; down = false; applyFault({ action }) { this.down = action === "activate"; }
  add(n) { if (this.down) throw new Error("down"); this.total += n; } }`;
const javascript = (isFaulty: boolean) => `
import * as old from "./old.mjs";
export const rows = async (rows: any[]) => rows.map((row) => ({ ...row, third: row.n === null && ${!isFaulty} ? null : row.n / 3 + 1e-12 })).reverse();
export const throwing = (n: number) => (${isFaulty} ? new Map([["n", n]]) : old.throwing(n));
export const objects = (n: number) => old.objects(n + ${Number(isFaulty)});
export class Counter extends old.Counter { add(n) { if (${isFaulty} && this.down) this.total += n; super.add(n); } }`;

const UNORDERED = 'comparison = { row_order = "ignore", ignored_columns = ["junk"], rename = { share = "third" } }';
const PYTHON_CASES = {
  value: `${FRAME}\n${UNORDERED}`,
  dtype: `${FRAME}\ncomparison.dtype = "strict"`,
  order: FRAME,
  mutation: FRAME,
  labels: FRAME,
  classes: "",
  raising: WHOLE,
  State: SEQUENCE,
};
const JS_CASES = { rows: `${FRAME}\n${UNORDERED}`, throwing: WHOLE, objects: WHOLE, Counter: SEQUENCE };

const tables = (cases: object, old: string, now: string) =>
  Object.entries(cases).map(([name, rest]) => {
    const key = /^[A-Z]/.test(name) ? "factory" : "target";
    const adapter = ["mutation", "labels"].includes(name) ? 'candidate.adapter = "pandas"' : "";
    return `[[cases]]\nname = "${name}"\nreference.${key} = "${old}:${name}"\ncandidate.${key} = "${now}:${name}"\n${adapter}\n${rest}\n`;
  });

const project = new Project({
  "old.py": PYTHON_OLD,
  "models.py": MODELS,
  "new.py": python(true),
  "old.mjs": JS_OLD,
  "new.ts": javascript(true),
  "strict.py": "def old(n): return [n]\ndef new(n): return (n,)",
  "parity.toml": [
    "case_defaults.generation = { max_examples = 20, max_findings = 1 }\n",
    ...tables(PYTHON_CASES, "old", "new"),
    ...tables(JS_CASES, "./old.mjs", "./new.ts"),
    `[[cases]]\nname = "strict"\nreference.target = "strict:old"\ncandidate.target = "strict:new"\ncomparison.dtype = "strict"\n${WHOLE}`,
  ].join(""),
});
const findings: Record<string, any> = {};

beforeAll(async () => {
  const { report, output } = await project.check();
  for (const { name, status, failures } of report.cases) {
    expect(status, `${name}\n${output}`).toBe("failed");
    findings[name] = failures[0];
  }
}, 300_000);

async function exportAll(cases: object, fileOf: (name: string) => string): Promise<void> {
  for (const name of Object.keys(cases)) {
    const run = await project.run(["export", findings[name].artifact, "-o", fileOf(name)]);
    expect(run.code, run.output).toBe(0);
  }
}

const output = async (program: string, ...args: string[]) =>
  (await execa(program, args, { cwd: project.root, all: true, reject: false, env: { NO_COLOR: "1" } })).all;

test("a pytest file fails until the candidate is mended", async () => {
  await exportAll(PYTHON_CASES, (name) => `tests/test_${name}.py`);
  const pytest = () => output(PYTHON, "-B", "-m", "pytest", "-q", "tests");
  const before = await pytest();
  expect(before).toMatch(/\n8 failed in/);
  expect(before.match(/^FAILED \S+ - (assert|Asser|Fail)/gim), before).toHaveLength(8);
  project.write({ "new.py": python(false) });
  expect(await pytest()).toMatch(/\n8 passed in/);
});

test("a Vitest file fails until the candidate is mended", async () => {
  await exportAll(JS_CASES, (name) => `tests/${name}.test.mjs`);
  symlinkSync(join(import.meta.dirname, "../../node_modules"), project.path("node_modules"));
  const vitest = () => output(process.execPath, "node_modules/vitest/vitest.mjs", "run", "--no-isolate", "--no-cache");
  const before = await vitest();
  expect(before).toMatch(/Tests +4 failed \(4\)/);
  expect(before).not.toMatch(/TypeError|ReferenceError/);
  project.write({ "new.ts": javascript(false) });
  expect(await vitest()).toMatch(/Tests +4 passed \(4\)/);
});

test("export writes no test that cannot fail, and replaces no file", async () => {
  const unseen = await project.run(["export", findings.strict.artifact]);
  expect(unseen).toMatchObject({ code: 2, stderr: expect.stringContaining("plain values do not show") });
  const taken = await project.run(["export", findings.raising.artifact, "-o", "old.py"]);
  expect(taken).toMatchObject({ code: 2, stderr: expect.stringContaining("--force") });
  expect(project.read("old.py")).toBe(PYTHON_OLD);
});

test("show prints a finding by its signature, and in CI no value", async () => {
  const args = ["show", findings.value.finding_signature.slice(0, 12), "--case", "value"];
  const [local, ci] = [await project.run(args), await project.run(args, { env: { CI: "true" } })];
  expect(local).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/Value difference in \$\.third[^]*é😀[^]*»null«/),
  });
  expect(ci.stdout).toContain("Value difference in $.third");
  expect(ci.stdout).not.toContain("é😀");
  expect((await project.run(["show", findings.State.artifact])).stdout).toMatch(/2 +add\(\d\).*✗ state/);
});
