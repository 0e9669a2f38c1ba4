import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { caseOf } from "../../campaign/support.js";
import { Project } from "../../support/cli.js";

describe("with no Python on PATH", () => {
  const FEES = `
    interface Order { total: number; agreed: number | null }
    export const before = (orders: Order[]) => orders.map(({ agreed }) => ({ fee: agreed === null ? 5 : agreed }));
    export const after = async (orders: Order[]) => orders.map(({ agreed }) => ({ fee: agreed ?? 5 }));
    export function rare(orders: Order[]) {
      return orders.map(({ total, agreed }) => ({ fee: total === 731 * 12 ? -1 : (agreed ?? 5) }));
    }`;
  const env = { PATH: "/nowhere" };

  it("finds a value that only the source mentions, saves it and replays it", async () => {
    const input = `fixture = "orders.csv"
      schema.columns = [{ name = "total", dtype = "int32", nullable = false }, { name = "agreed", dtype = "float64" }]`;
    const project = new Project({
      "fees.ts": FEES,
      "orders.csv": "total,agreed\n10,\n20,2.5\n",
      "parity.toml": ["after", "rare"]
        .map((name) => caseOf(name, "./fees.ts:before", `./fees.ts:${name}`, input))
        .join(""),
    });
    const { code, report, output } = await project.check([], { env });
    expect([code, ...report.cases.map(({ status }: any) => status)]).toEqual([1, "passed", "failed"]);
    const [failure] = report.cases[1].failures;
    expect(failure).toMatchObject({ input_rows: 1, location: { file: "fees.ts" } });
    expect(output).toContain("8772");
    expect(await project.run(["replay", failure.artifact], { env })).toMatchObject({ code: 1 });
  });

  it("tries the text that only JavaScript treats specially", async () => {
    const pairs = {
      lookup: ['new Map([["gold", 3]]).get(s) ?? 0', "({ gold: 3 })[s] ?? 0"],
      replacement: ['"Dear X".replace("X", () => s)', '"Dear X".replace("X", s)'],
    };
    const input = 'schema.columns = [{ name = "s", dtype = "string", nullable = false }]';
    const project = new Project({
      "job.mjs": Object.entries(pairs)
        .flatMap(([name, sides]) =>
          sides.map((code, side) => `export const ${name}${side} = (rows) => rows.map(({ s }) => ${code});\n`),
        )
        .join(""),
      "parity.toml": Object.keys(pairs)
        .map((name) => caseOf(name, `./job.mjs:${name}0`, `./job.mjs:${name}1`, input))
        .join(""),
    });
    const { report } = await project.check(["--max-findings", "1"], { env });
    expect(report.cases.map(({ status }: any) => status)).toEqual(["failed", "failed"]);
  });

  it("takes inputs from a fast-check arbitrary", async () => {
    const project = new Project({
      "job.ts": `
        import fc from "fast-check";
        export const orders = () => fc.array(fc.record({ n: fc.nat(9), big: fc.bigInt(0n, 9n), at: fc.constant(new Date(5)) }));
        export const kinds = (rows: any[]) => rows.map(({ n, big, at }) => [typeof n, typeof big, at.getTime()]);
        export const expected = (rows: any[]) => rows.map(() => ["number", "bigint", 5]);`,
      "parity.toml": caseOf(
        "kinds",
        "./job.ts:expected",
        "./job.ts:kinds",
        'generation = { generator = "./job.ts:orders", max_examples = 50 }',
      ),
    });
    mkdirSync(project.path("node_modules"));
    symlinkSync(join(import.meta.dirname, "../../../node_modules/fast-check"), project.path("node_modules/fast-check"));
    expect(await project.check([], { env })).toMatchObject({ code: 0, report: { cases: [{ status: "passed" }] } });
  });
});

it("passes a faithful port of a Python function, whatever the columns' types", async () => {
  const dtypes = [
    "int64",
    "uint8",
    "float32",
    "decimal(20,4)",
    "string",
    "category",
    "boolean",
    "binary",
    "date",
    "datetime[ns]",
    "list<int64>",
    "struct",
  ];
  const columns = [
    ...dtypes.map((dtype, index) => `{ name = "c${index}", dtype = "${dtype}" }`),
    '{ name = "zoned", dtype = "datetime", timezone = "Europe/Paris" }',
  ];
  const input = `reference.adapter = "arrow"\ngeneration.max_examples = 200\nschema.columns = [${columns.join()}]`;
  const project = new Project({
    "job.py": "def run(table):\n    return table\n",
    "job.mjs": "export const run = (rows) => rows;",
    "parity.toml": caseOf("same", "job:run", "./job.mjs:run", input),
  });
  const { code, output } = await project.check();
  expect(code, output).toBe(0);
});
