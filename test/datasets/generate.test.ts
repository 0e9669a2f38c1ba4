import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { caseSchema } from "../../src/config/case.js";
import { STRESSES, type Stress } from "../../src/config/dataset.js";
import { generate, recipeFor, type Dataset } from "../../src/inputs/datasets/generate.js";
import { contentHash } from "../../src/inputs/datasets/hash.js";
import { planFor } from "../../src/inputs/datasets/plan.js";
import { viewFor } from "../../src/inputs/datasets/view.js";
import { columnNamed, type Frame } from "../../src/values/frame.js";
import { conversion } from "../../src/values/units.js";
import type { Temporal } from "../../src/values/value.js";

const COLUMNS = [
  { name: "ahu", dtype: "string", nullable: false },
  { name: "ts", dtype: "datetime", timezone: "UTC", nullable: false },
  { name: "temp", dtype: "float64", unit: "degC", minimum: 5, maximum: 35 },
  { name: "fan_on", dtype: "boolean", nullable: false },
  { name: "mode", dtype: "string", categories: ["heat", "cool"], nullable: false },
];
const [STEP, SLOTS] = [900, 288];
const side = { sql: "rule.sql" };

const specOf = (dataset: object = {}, schema: object = {}) =>
  caseSchema.parse({
    name: "test",
    reference: side,
    candidate: side,
    schema: { columns: COLUMNS, ...schema },
    dataset: { entity: "ahu", time: "ts", entities: 4, days: 3, step: "15m", ...dataset },
  });

function make(stresses: readonly Stress[] | "basic", dataset?: object): Dataset {
  const plan = planFor(specOf(dataset));
  return generate(plan, stresses === "basic" ? recipeFor(plan, "basic") : { profile: "edge", stresses });
}

const cells = (frame: Frame, name: string) => columnNamed(frame, name)!.cells;

function rowsOf(frame: Frame) {
  const [units, times, temps] = ["ahu", "ts", "temp"].map((name) => cells(frame, name));
  return units!.map((unit, row) => ({
    unit: unit as string,
    time: Number((times![row] as Temporal).ns / 10n ** 9n),
    temp: temps![row] as number | null,
  }));
}

const chicago = new Intl.DateTimeFormat("en", { timeZone: "America/Chicago", timeZoneName: "short" });

/** The stresses that the rows themselves show, told without the generator's help. */
function stressesIn({ tables }: Dataset): Stress[] {
  const rows = rowsOf(tables.get("input")!);
  const stepsIn = (some: typeof rows) =>
    some.flatMap((row, at) => (some[at - 1]?.unit === row.unit ? row.time - some[at - 1]!.time : []));
  const sorted = stepsIn(rows.toSorted((a, b) => a.unit.localeCompare(b.unit) || a.time - b.time));
  const zoneAt = (row: number) => chicago.format(rows.at(row)!.time * 1000).slice(-3);
  const shown: Record<Stress, boolean> = {
    nulls: rows.some(({ temp }) => temp === null),
    gap: sorted.some((step) => step > 2 * STEP),
    jitter: rows.some(({ time }) => time % STEP !== 0),
    duplicates: sorted.includes(0),
    out_of_order: stepsIn(rows).some((step) => step < 0),
    dst: zoneAt(0) !== zoneAt(-1),
    planted: rows.some(({ temp }) => temp !== null && (temp < 5 || temp > 35)),
  };
  return STRESSES.filter((stress) => shown[stress]);
}

describe("a dataset", () => {
  it("has the content hashes of generator version 1", () => {
    // If this fails, raise GENERATOR_VERSION: users have pinned what it gave.
    expect([make("basic"), make(STRESSES), make(STRESSES, { seed: 7 })].map(contentHash)).toMatchInlineSnapshot(`
      [
        "ds1:2687e85dd1e5c24c69d002e579fbb7135471a231cf8a31b1cfe19be709f5484e",
        "ds1:f71682eb139e56f109ca89a980217fe8d3fe496eb2c6e3af82f5baf8dbaca900",
        "ds1:ee74aa3fbd78a9b381d73d323f523f40da31ec800ee353d995050c34e13b8b37",
      ]
    `);
  });

  it("is a clean grid in the basic profile, on which every other entity is faulty", () => {
    const dataset = make("basic");
    const rows = rowsOf(dataset.tables.get("input")!);
    expect(stressesIn(dataset)).toEqual([]);
    expect([rows.length, rows[0]!.time]).toEqual([4 * SLOTS, Date.UTC(2026, 0, 5) / 1000]);
    const unitsWhere = (test: (temp: number) => boolean) => [
      ...new Set(rows.filter(({ temp }) => test(temp!)).map(({ unit }) => unit)),
    ];
    expect([unitsWhere((temp) => temp > 33), unitsWhere((temp) => temp < 7)]).toEqual(
      Array(2).fill(["ahu-02", "ahu-04"]),
    );
  });

  it("shows exactly the stresses that it is asked for, whatever the seed", () => {
    const law = fc.property(fc.subarray([...STRESSES]), fc.nat(1000), (stresses, seed) => {
      expect(stressesIn(make(stresses, { seed }))).toEqual(stresses);
    });
    fc.assert(law, { seed: 1, numRuns: 30, examples: STRESSES.map((stress): [Stress[], number] => [[stress], 0]) });
  });

  it("lists the windows that it planted", () => {
    const { tables, windows } = make(["planted", "gap"]);
    const rows = rowsOf(tables.get("input")!);
    const inside = (kind: string) =>
      windows
        .filter((window) => window.kind === kind)
        .map(({ entity, start, end }) =>
          rows.filter(({ unit, time }) => unit === entity && time >= start && time < end),
        );
    expect(inside("gap").map(({ length }) => length)).toEqual([0, 0, 0, 0, 0]);
    expect(inside("flatline").map((some) => new Set(some.map(({ temp }) => temp)).size)).toEqual([1, 1, 1, 1]);
    expect(inside("out_of_range").flat()).toEqual(rows.filter(({ temp }) => temp! < 5 || temp! > 35));
  });

  it("leaves out the stresses that the schema rules out", () => {
    const schema = { unique_together: [["ahu", "ts"]], constraints: [{ kind: "sorted_by", columns: ["ts"] }] };
    expect(planFor(specOf({}, schema)).stresses).toEqual(["nulls", "gap", "jitter", "dst", "planted"]);
    expect(() => planFor(specOf({ features: ["duplicates"] }, schema))).toThrow("unique together");
  });

  it.each([
    [{ entity: "site" }, 'the entity column "site"'],
    [{ time: "temp" }, "must be a datetime"],
    [{ signals: { tmp: {} } }, 'Did you mean "temp"?'],
    [{ timezone: "Mars/Olympus" }, "not an IANA time zone"],
    [{ entities: 1e6 }, "the limit is 100,000,000 cells"],
  ])("refuses %j", (dataset, message) => {
    expect(() => planFor(specOf(dataset))).toThrow(message);
  });
});

describe("a side's view", () => {
  const frame = make(STRESSES).tables.get("input")!;
  const view = (wishes: object) => viewFor(specOf(), wishes, "candidate").of([frame]) as Frame[];

  it("sorts, and keeps one of each repeated reading", () => {
    const [tidy] = view({ sorted: true, deduplicated: true });
    expect(stressesIn({ tables: new Map([["input", tidy!]]), windows: [] })).toEqual([
      "nulls",
      "gap",
      "jitter",
      "dst",
      "planted",
    ]);
    expect(tidy!.rows).toBe(new Set(rowsOf(frame).map(({ unit, time }) => unit + time)).size);
  });

  it("gives long samples in other units, which their points convert back within 1e-9", () => {
    const [samples, points] = view({ layout: "long", units: { temp: "degF" } }) as [Frame, Frame];
    const point = (name: string) => cells(points, name)[cells(points, "point").indexOf("temp")];
    expect([point("unit"), point("base_unit"), points.rows]).toEqual(["degF", "degC", 12]);
    const names = cells(samples, "point");
    const values = cells(samples, "value").filter((_, row) => names[row] === "temp");
    const [scale, offset] = [point("base_scale"), point("base_offset")] as [number, number];
    cells(frame, "temp").forEach((cell, row) => {
      if (cell === null) return expect(values[row]).toBeNull();
      expect(values[row]).toBeCloseTo((cell as number) * 1.8 + 32, 9);
      expect((values[row] as number) * scale + offset).toBeCloseTo(cell as number, 9);
    });
  });

  it.each([
    ["degF", "degC", 212, 100],
    ["inH2O", "Pa", 1, 249.08891],
    ["CFM", "L/s", 1000, 471.9474432],
    ["percent", "fraction", 50, 0.5],
    ["tonR", "kW", 1, 3.5168528421],
  ])("converts %s to %s and back", (from, to, given, expected) => {
    const [there, back] = [conversion(from, to), conversion(to, from)];
    expect(given * there.scale + there.offset).toBeCloseTo(expected, 9);
    expect((given * there.scale + there.offset) * back.scale + back.offset).toBeCloseTo(given, 9);
  });

  it.each([
    [{ temp: "Pa" }, "The units of temperature are"],
    [{ fan_on: "percent" }, "declares no unit"],
    [{ tmp: "degF" }, 'Did you mean "temp"?'],
  ])("refuses the units %j", (units, message) => {
    expect(() => view({ units })).toThrow(message);
  });
});
