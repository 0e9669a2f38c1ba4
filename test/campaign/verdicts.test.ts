import { beforeAll, describe, expect, it } from "vitest";
import { caseOf, checkCases } from "./support.js";

const JOB = `
import itertools, os, random, time
import polars as pl

def keep(df, limit=0): return df
def keep_too(df): return df
alias = keep
def raises(df): return df["absent"]
def raises_too(df): return df["absent"]
def nothing(df): return df.iloc[:0]
def nothing_too(df): return df.iloc[:0]
def noisy(df): return df.assign(n=random.random())
def shuffled(df): return df.sample(frac=1)
calls = itertools.count()
def tires(df): return df if next(calls) < 5 else df.iloc[1:]
def aborts(df): return os.abort() if df["n"].isna().any() else df
def hangs(df): return time.sleep(60)
def differs_then_aborts(df): return os.abort() if len(df) > 20 else df.assign(n=0)
def not_closed(df): return df[df["state"] != "closed"]
def not_closed_polars(df): return df.filter(pl.col("state") != "closed")
def examples():
    import pyarrow as pa
    return [pa.table({"n": list(range(size))}) for size in range(1, 9)]
def without_six(df): return df[df["n"] != 6]
def total(df): return sum(row["absent"] for row in df.to_dict("records"))
def total_too(df): return total(df)
def complains(df): raise ValueError(random.random())
`;

const SCHEMA = `generation.max_examples = 60
  schema.columns = [{ name = "n", dtype = "int64" }, { name = "state", dtype = "string", categories = ["open", "closed"] }]`;
const PANDAS = 'reference.adapter = "pandas"\ncandidate.adapter = "pandas"';
const POLARS = 'reference.adapter = "pandas"\ncandidate.adapter = "polars"';

const CASES: Record<string, [reference: string, candidate: string, keys?: string]> = {
  plain: ["keep", "keep_too"],
  raise: ["raises", "raises_too"],
  "raise-allowed": ["raises", "raises_too", 'allow = ["always_raises"]'],
  "raise-on-rows": ["total", "total_too"],
  complains: ["keep", "complains"],
  empty: ["nothing", "nothing_too"],
  "empty-allowed": ["nothing", "nothing_too", 'allow = ["always_empty"]'],
  same: ["keep", "alias"],
  "same-allowed": ["keep", "alias", 'allow = ["same_function"]'],
  "same-with-arguments": ["keep", "keep", "candidate_kwargs.limit = 1"],
  ignored: ["keep", "keep_too", 'comparison.ignored_columns = ["n", "state"]'],
  "no-input": ["keep", "keep_too", "generation.search = false\ngeneration.adversarial_examples = false"],
  "shuffled-ignored": ["keep", "shuffled", 'comparison.row_order = "ignore"'],
  shuffled: ["keep", "shuffled"],
  noisy: ["keep", "noisy"],
  tires: ["keep", "tires", "generation.stability_repeats = 1"],
  aborts: ["keep", "aborts"],
  hangs: ["keep", "hangs", "timeout_seconds = 2"],
  "differs-then-aborts": ["keep", "differs_then_aborts"],
};

let cases: Record<string, any>;
const errorOf = (name: string): string => {
  expect(cases[name].status).toBe("error");
  return cases[name].errors[0].message;
};

beforeAll(async () => {
  const filter = (name: string, keys: string) =>
    caseOf(name, "job:not_closed", "job:not_closed_polars", `${POLARS}\n${SCHEMA}\n${keys}`);
  const config = [
    ...Object.entries(CASES).map(([name, [reference, candidate, keys = ""]]) =>
      caseOf(name, `job:${reference}`, `job:${candidate}`, `${PANDAS}\n${SCHEMA}\n${keys}`),
    ),
    filter("unset", ""),
    filter("arrow", 'reference.pandas_input = "arrow"'),
    caseOf("generator", "job:keep", "job:without_six", `${PANDAS}\ngeneration.generator = "job:examples"`),
  ];
  ({ cases } = await checkCases({ "job.py": JOB, "parity.toml": config.join("") }));
});

describe("a pass needs evidence", () => {
  it.each([
    ["raise", /raised an exception \(KeyError\) on every input/],
    ["raise-on-rows", /\(KeyError\) on every input that has rows/],
    ["empty", /empty result on every input/],
    ["same", /same function \(job:keep\)/],
    ["ignored", /ignored_columns/],
    ["no-input", /Nothing was compared/],
    ["unset", /pandas_input = "native"/],
  ])("%s", (name, message) => expect(errorOf(name)).toMatch(message));

  it.each([
    "plain",
    "raise-allowed",
    "empty-allowed",
    "same-allowed",
    "same-with-arguments",
    "shuffled-ignored",
    "arrow",
  ])("and %s has it", (name) => expect(cases[name]).toMatchObject({ status: "passed", generated_examples: 60 }));
});

describe("could not tell", () => {
  it("names an unstable side, and what changes", () => {
    expect(errorOf("noisy")).toMatch(/candidate \(job.py:12\) is unstable.*\$\.n/);
    expect(errorOf("shuffled")).toMatch(/candidate.*another order.*row_order = "ignore"/);
  });

  it("reports a difference that fresh workers do not repeat", () => {
    expect(errorOf("tires")).toMatch(/candidate.*unstable/);
  });

  it("pins a crash and a hang to their line, and saves the input", () => {
    expect(errorOf("aborts")).toMatch(/candidate \(job.py:16\).*SIGABRT/);
    expect(errorOf("hangs")).toMatch(/candidate \(job.py:17\).*2 s/);
    for (const name of ["aborts", "hangs"]) expect(cases[name].errors[0].artifact).toContain(".parity");
  });

  it("keeps what was found before a crash", () => {
    expect(cases["differs-then-aborts"]).toMatchObject({ status: "error", failures: [{ input_rows: 1 }] });
  });
});

it("calls an exception a difference even when its text changes", () => {
  expect(cases.complains).toMatchObject({ status: "failed", failures: [{ mismatches: [{ kind: "exception" }] }] });
});

it("takes inputs from a user's generator, and keeps them private", () => {
  expect(cases.generator).toMatchObject({
    generated_examples: 8,
    failures: [{ input_rows: 1, source: "generator", origin: "private" }],
  });
});
