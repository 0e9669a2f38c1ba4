import { tableFromArrays } from "apache-arrow";
import { existsSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { check, checkAdapter, checkMigration, diff, generateDatasets, matchers, verify } from "../../src/api/index.js";
import { Project } from "../support/cli.js";

expect.extend(matchers);

const project = new Project({
  "rules.mjs": `export const old = (rows) => rows.map(({ n }) => ({ twice: n * 2 }));
    export const same = (rows) => rows.map(({ n }) => ({ twice: n + n }));
    export const wrong = (rows) => rows.map(({ n }) => ({ twice: n === 77 ? 0 : n + n }));`,
  "parity.toml": ["same", "wrong"]
    .map(
      (name) => `[[cases]]
        name = "${name}"
        reference.target = "./rules.mjs:old"
        candidate.target = "./rules.mjs:${name}"
        schema.columns = [{ name = "n", dtype = "int32", nullable = false, minimum = 0, maximum = 1000 }]
        generation.max_examples = 100
        performance.enabled = false\n`,
    )
    .join(""),
  "migration.toml": 'version = 1\n[[units]]\nid = "a"\ncases = ["same"]\n[[units]]\nid = "b"\n',
  "count.sql": "select count(*) as n from input",
});
beforeAll(() => process.chdir(project.root));

const schema = { columns: [{ name: "n", dtype: "int32", nullable: false, minimum: 0, maximum: 100_000 }] };
const few = { schema, generation: { max_examples: 150 }, values: true };
const times = (factor: number) => (rows: any[]) => rows.map(({ n }) => ({ product: n * factor }));

describe("check", () => {
  test("gives the report, writes the files, and leaves the process alone", async () => {
    const result = await check("parity.toml", { json: "out.json", html: "out.html", values: true });
    expect(result.cases.map(({ status }) => status)).toEqual(["passed", "failed"]);
    expect(result).toMatchObject({ ...project.json("out.json"), passed: false });
    expect(result.explanation).toMatch(/»154«[^]*»0«[^]*parity replay/);
    expect(project.read("out.html")).toContain("<mark>154</mark>");
    expect(process.exitCode).toBeUndefined();
  });

  test.for([
    ["missing.toml", {}, "there is no such file"],
    ["parity.toml", { cases: [] }, "options: cases"],
    ["parity.toml", { maxExamples: 3 }, 'Did you mean "max_examples"'],
    ["parity.toml", { html: "parity.toml" }, "is named twice"],
    ["parity.toml", { json: "." }, "is a folder"],
  ] as const)("answers %s %o with an error result", async ([config, options, cause]) => {
    const result = await check(config, options as object);
    expect(result).toMatchObject({ status: "error", passed: false, explanation: expect.stringContaining(cause) });
    expect(existsSync("parity.toml")).toBe(true);
  });

  test("runs the migration gate", async () => {
    const result = await checkMigration("migration.toml", "parity.toml");
    expect(result.units.map(({ status }) => status)).toEqual(["passed", "uncovered"]);
    expect(result).toMatchObject({ passed: false, suite: { status: "passed" } });
    expect(result.explanation).toContain("b is uncovered");
    const refused = await checkMigration("none.toml", "parity.toml", { json: "gate.json" });
    expect(refused).toMatchObject({ status: "error", passed: false });
    expect(JSON.parse(project.read("gate.json")).parity.errors[0].message).toContain("none.toml");
  });
});

describe("verify", () => {
  test("calls closures in this process, and keeps concurrent runs apart", async () => {
    const [same, other] = await Promise.all([verify(times(3), times(3), few), verify(times(3), times(4), few)]);
    expect(same).toHaveParity();
    expect(other).not.toHaveParity();
    expect(other.cases[0]!.failures[0]).toMatchObject({ input_rows: 1, mismatches: [{ path: "$.product" }] });
  });

  test("finds a constant in a function's text, and says how to see what cannot be replayed", async () => {
    const wrong = (rows: any[]) => rows.map(({ n }) => ({ product: n === 47_113 ? 0 : n * 3 }));
    const result = await verify(times(3), wrong, few);
    const { artifact } = result.cases[0]!.failures[0]!;
    expect(result.explanation).toContain(`parity show ${artifact}`);
    expect((await project.run(["show", artifact!])).stdout).toContain("47113");
    expect(await project.run(["replay", artifact!])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("cannot be imported"),
    });
  });

  test("gives a function the very values that the fixture held", async () => {
    const fixture = [
      { whole: 1, wide: 2n ** 60n, part: 0.5, at: new Date(5), tags: ["a"], text: "x" },
      { whole: 2, wide: 1n, part: 2, at: new Date(6), tags: [], text: null },
    ];
    const given: unknown[] = [];
    const note = (rows: unknown[], { limit }: any) => (given.push(rows, limit), rows);
    const alone = { generation: { search: false, adversarial_examples: false }, static_kwargs: { limit: new Date(9) } };
    expect(await verify(note, (rows: unknown[]) => rows, { fixture, ...alone })).toHaveParity();
    expect(given.slice(0, 2)).toEqual([fixture, new Date(9)]);
    const table = tableFromArrays({ n: Int32Array.of(4, 5) });
    expect(
      await verify(times(2), "./rules.mjs:old", {
        fixture: table,
        ...alone,
        comparison: { rename: { twice: "product" } },
      }),
    ).toHaveParity();
  });

  test("takes plain arguments", async () => {
    const options = { arguments: [{ dtype: "int32" }], artifact_dir: false as const, name: "unkept", values: true };
    const result = await verify(
      (n: number) => Math.trunc(n / 2) + 0,
      (n: number) => n >> 1,
      options,
    );
    expect(result.explanation).toMatch(/= -1\n/);
    expect(existsSync(".parity/unkept")).toBe(false);
  });

  const twice = times(2);
  test.for([
    ["the same function", twice, twice, few, "Both sides are the same function"],
    [
      "a call that never ends",
      twice,
      () => new Promise(() => 0),
      { ...few, timeout_seconds: 0.2 },
      "timed out after 0.2 s",
    ],
    ["an unstable function", () => Math.random(), () => Math.random(), few, "unstable"],
    ["a mixed column", twice, times(2), { fixture: [{ n: 1 }, { n: "a" }] }, 'column "n" mixes types'],
    ["a cell outside its type", twice, times(2), { schema, fixture: [{ n: 0.5 }] }, "row 1 that is not int32"],
    ["no rows", twice, times(2), { fixture: [] }, "at least one row"],
    ["a misspelt key", twice, times(2), { ...few, comparison: { row_ordr: "ignore" } }, 'Did you mean "row_order"'],
    [
      "a key for a process",
      twice,
      { target: times(2), environment: { A: "1" } },
      few,
      "cannot apply to a live function",
    ],
    [
      "a name beside a function",
      twice,
      { target: times(2), canonicalizer: "./rules.mjs:old" },
      few,
      "mixes live functions",
    ],
    ["no function", twice, undefined, few, "needs exactly one of"],
  ] as const)("cannot tell with %s", async ([, reference, candidate, options, cause]) => {
    const result = await verify(reference, candidate as any, options as any);
    expect(result).toMatchObject({ status: "error", explanation: expect.stringContaining(cause) });
    expect(() => expect(result).toHaveParity()).toThrow(cause);
    expect(() => expect(result).not.toHaveParity()).toThrow(cause);
  });

  test("the matcher shows values only when the terminal would", async () => {
    const fixture = [{ n: 987_654 }];
    const alone = { fixture, generation: { search: false, adversarial_examples: false, shrink: false } };
    const [shown, hidden] = [
      await verify(twice, times(1), { ...alone, values: true }),
      await verify(twice, times(1), { ...alone, values: false }),
    ];
    expect(() => expect(shown).toHaveParity()).toThrow("987654");
    expect(() => expect(hidden).toHaveParity()).toThrow("Value difference in $.product");
    expect(JSON.stringify(hidden)).not.toContain("987654");
    expect(() => expect(Promise.resolve(shown)).toHaveParity()).toThrow("Await it");
  });
});

describe("diff", () => {
  class Counter {
    total = 0;
    down = false;
    add(amount: number) {
      if (this.down) throw new RangeError("down");
      return (this.total += amount);
    }
    applyFault({ action }: any) {
      this.down = action === "activate";
    }
  }
  class Forgetful extends Counter {
    override applyFault(event: any) {
      super.applyFault(event);
      if (!this.down) this.total = 0;
    }
  }
  const add = (amount: number) => ({ operation: "add", args: [amount] });

  test("shrinks a given sequence, and gives the values of each step", async () => {
    const sequence = [add(0), add(2), { fault: "db" }, add(1), { fault: "db", action: "recover" }, add(1)];
    const result = await diff(Counter, Forgetful, { sequence, state: (system: Counter) => system.total });
    expect(result).toMatchObject({
      status: "divergent",
      equivalent: false,
      original_length: 6,
      minimized_length: 2,
      replay_verified: true,
    });
    expect(result.fault_schedule).toEqual([{ fault: "db", action: "recover", parameters: {} }]);
    const { returned } = result.steps[0]!.reference;
    expect(returned).toBeGreaterThan(0);
    expect(result.mismatches).toMatchObject([{ kind: "state", step: 2, observed_a: returned, observed_b: 0 }]);
  });

  test("searches declared operations, and never calls agreement equivalence", async () => {
    const operations = [{ name: "add", args: [{ dtype: "int32" }] }];
    const result = await diff(Counter, () => new Forgetful(), { operations, generation: { max_examples: 30 } });
    expect(result).toHaveParity();
    expect(result).toMatchObject({ status: "no_divergence_observed", equivalent: null });
  });
});

describe("datasets and engine adapters", () => {
  const series = {
    schema: {
      columns: [
        { name: "unit", dtype: "string", nullable: false },
        { name: "ts", dtype: "datetime", timezone: "UTC", nullable: false },
        { name: "heat", dtype: "float64", minimum: 0, maximum: 40, unit: "degC" },
      ],
    },
    dataset: { entity: "unit", time: "ts", entities: 2, days: 2, step: "1h" },
  };
  const adapter = (kept: (rows: unknown[]) => unknown[]) =>
    class {
      rows: unknown[] = [];
      load = ({ input }: any) => void (this.rows = kept(input));
      run = (sql: string) => (sql.includes("count") ? [{ n: this.rows.length }] : this.rows);
      close() {}
    };

  test("generates the rows, in the units asked for", async () => {
    const [[basic, edge], [warm]] = [
      await generateDatasets(series),
      await generateDatasets({ ...series, units: { heat: "degF" } }),
    ];
    expect(basic!.tables.input).toHaveLength(2 * 48);
    expect(warm!.hash).toBe(basic!.hash);
    expect(warm!.tables.input![0]!.heat).toBeCloseTo((basic!.tables.input![0]!.heat as number) * 1.8 + 32);
    expect(edge!.windows.map(({ kind }) => kind)).toContain("gap");
    await expect(generateDatasets({ schema: series.schema } as any)).rejects.toThrow("dataset: is required");
  });

  test("checks a live adapter, and keeps two of them apart", async () => {
    const [sound, lossy] = [adapter((rows) => rows), adapter((rows) => rows.slice(1))].map((engine) => ({
      engine,
      sql: "count.sql",
    }));
    expect(await checkAdapter(sound!, series)).toHaveParity();
    expect(await checkAdapter(lossy!, series)).toMatchObject({ status: "failed", breaches: [{ promise: "load" }] });
    expect(await verify((rows: unknown[]) => [{ n: rows.length }], sound!, series)).toHaveParity();
    expect(await verify(sound!, lossy!, series)).not.toHaveParity();
  });
});
