import { beforeAll, expect, it } from "vitest";
import { caseOf, checkCases } from "./support.js";

const N = '{ name = "n", dtype = "int32", nullable = false, minimum = 1 }';
const X = '{ name = "x", dtype = "float64", nullable = false, minimum = 0, maximum = 100 }';
const KEY = '{ name = "key", dtype = "string", categories = ["a", "b"] }';
const AT =
  '{ name = "at", dtype = "datetime", nullable = false, timezone = "Asia/Tokyo", minimum = "2020-01-01", maximum = "2021-01-01" }';
const DAY = '{ name = "day", dtype = "date", nullable = false, minimum = "2020-01-06", maximum = "2026-01-01" }';

/** The cause, the columns, and the two sides as Polars expressions on `df`. */
const FAULTS: [cause: string, columns: string, reference: string, candidate: string, setting?: string][] = [
  [
    "null_group_key",
    `${KEY}, ${N}`,
    'df.drop_nulls().group_by("key").len().sort("key")',
    'df.group_by("key").len().sort("key")',
  ],
  ["null_join_key", KEY, 'df.join(df, on="key", nulls_equal=True).height', 'df.join(df, on="key").height'],
  [
    "null",
    `${KEY}, { name = "n", dtype = "int8" }`,
    'df.select(c.n.fill_null(0).cum_count().over("key"))',
    'df.select(c.n.cum_count().over("key"))',
  ],
  ["null_nan", X, "df.select(c.x.shift())", 'df.select(c.x.shift().fill_null(float("nan")))', "null_nan_equal = true"],
  ["order", N, 'df.sort("n")', "df", 'row_order = "ignore"'],
  ["dtype", N, "df.clear(1)", "df.cast(pl.String).clear(1)", 'dtype = "ignore"'],
  ["float_noise", X, "df.select(c.x + 1)", "df.select((c.x + 1) * 1.0000005)", "rtol = 1e-6"],
  ["rounding", X, "df.select(c.x.round(0))", 'df.select(c.x.round(0, mode="half_away_from_zero"))'],
  ["overflow", N, "df.select(c.n.cast(pl.Int64) * 2)", "df.select(c.n * 2)"],
  ["time_zone", AT, "df.select(c.at.dt.date())", 'df.select(c.at.dt.convert_time_zone("UTC").dt.date())'],
  ["ties", `${N}, ${X}`, 'df.select(c.n.rank("min"))', 'df.select(c.n.rank("ordinal"))'],
  ["boundary", N, "df.select(c.n > 90)", "df.select(c.n >= 90)"],
  ["year_end", DAY, "df.select(c.day.dt.iso_year())", "df.select(c.day.dt.year())"],
];

const moduleOf = (body: string): string =>
  `import polars as pl\nfrom polars import col as c\n\ndef run(df: pl.DataFrame):\n    return ${body}\n`;

let cases: Record<string, any>;

beforeAll(async () => {
  const files = FAULTS.flatMap(([cause, , reference, candidate]) => [
    [`old_${cause}.py`, moduleOf(reference)],
    [`new_${cause}.py`, moduleOf(candidate)],
  ]);
  const config = FAULTS.map(([cause, columns]) =>
    caseOf(cause, `old_${cause}:run`, `new_${cause}:run`, `schema.columns = [${columns}]`),
  );
  ({ cases } = await checkCases({ ...Object.fromEntries(files), "parity.toml": config.join("") }, [
    "--max-findings",
    "1",
  ]));
});

it.each(FAULTS)("names the cause %s, and the line", (name, _, __, ___, setting) => {
  const [{ causes, location }] = cases[name].failures;
  expect([causes[0]?.name, causes[0]?.setting]).toEqual([name, setting]);
  expect(location.file).toBe(`new_${name}.py`);
});
