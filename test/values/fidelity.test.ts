import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { mutationsOf } from "../../src/compare/observations.js";
import { caseSchema } from "../../src/config/case.js";
import type { Suite } from "../../src/config/suite.js";
import { contextFor } from "../../src/targets/context.js";
import { openTarget } from "../../src/targets/open.js";
import type { Target } from "../../src/targets/target.js";
import { Utf8 } from "apache-arrow";
import { categoryType } from "../../src/values/arrow/types.js";
import { formatValue } from "../../src/values/format.js";
import { CellColumn, frameOf, type Frame } from "../../src/values/frame.js";
import type { Input } from "../../src/values/input.js";
import type { Observation } from "../../src/values/observation.js";
import { isFrame, isMap, listOf, mapOf, type Value } from "../../src/values/value.js";
import { differences, table } from "../compare/support.js";
import { PYTHON } from "../support/python.js";
import { anyFrame } from "./arbitraries.js";
import { linesOf, scratchFolder } from "./support.js";

const root = scratchFolder();
writeFileSync(
  join(root, "probe.py"),
  `
import collections, dataclasses, datetime as dt, enum, uuid
from decimal import Decimal
import numpy as np, pandas as pd, polars as pl, pyarrow as pa

nan = float("nan")
Colour = enum.Flag("Colour", "RED BLUE")
Point = dataclasses.make_dataclass("Point", ["x"])
sales = pd.DataFrame({"k": ["b", "a", "b"], "n": [3, 1, 2]})

def run(frame, code):
    *statements, result = code.split("; ")
    scope = {**globals(), "frame": frame}
    exec("\\n".join(statements), scope)
    return eval(result, scope)

def run_lazy(frame: pl.LazyFrame, code):
    assert isinstance(frame, pl.LazyFrame)
    return run(frame, code)
`,
);

const SIDES = {
  arrow: { adapter: "arrow" },
  pandas: { adapter: "pandas", pandas_input: "arrow" },
  native: { adapter: "pandas", pandas_input: "native" },
  polars: { adapter: "polars" },
  lazy: { target: "probe:run_lazy" },
};
type Mode = keyof typeof SIDES;
const targets: Partial<Record<Mode, Promise<Target>>> = {};
afterAll(() => Promise.all(Object.values(targets).map(async (target) => (await target).close())));

function open(mode: Mode): Promise<Target> {
  const side = { target: "probe:run", ...SIDES[mode] };
  const spec = caseSchema.parse({ name: mode, reference: side, candidate: side, fixture: "unread.csv" });
  const placement = { workdir: root, importRoots: [], python: () => PYTHON, variables: {} };
  const context = contextFor({ root } as Suite, spec, "candidate", placement);
  return openTarget({ ...context, binding: { kind: "positional", names: ["frame", "code"] } });
}

/** Runs Python on each frame, as one batch in a real worker. */
async function observe(mode: Mode, code: string, frames = [table({ "a int64": [2n, 1n] })]): Promise<Observation[]> {
  const target = await (targets[mode] ??= open(mode));
  const inputs = frames.map((frame): Input => ({ values: [frame, code], origin: "generated", source: "given" }));
  return target.observe(inputs).catch(async (error: unknown) => {
    // A worker that died is replaced, so that one failure is one failed test.
    if (/exited|crashed/.test(String(error))) delete targets[mode];
    throw error;
  });
}

async function results(mode: Mode, code: string, frames?: Frame[]): Promise<Value[]> {
  return (await observe(mode, code, frames)).map((observation) => {
    if (observation.outcome === "raised") throw new Error(observation.exception.message);
    expect(mutationsOf(observation)).toEqual([]);
    return observation.value;
  });
}

function shown(value: Value): string {
  if (isFrame(value)) return `${value.form} ${(value.dims ?? [value.rows]).join("×")} | ${linesOf(value).join(" | ")}`;
  const holdsFrames = isMap(value) && value.entries.some(([, item]) => isFrame(item));
  return holdsFrames ? value.entries.map((entry) => entry.map(shown).join(": ")).join() : formatValue(value);
}

const STRICT = { dtype: "strict", rtol: 0, signed_zero_equal: false } as const;
const EXTREMES: Record<string, Value[]> = {
  int8: [-128n, 127n],
  uint32: [0n, 2n ** 32n - 1n],
  int64: [-(2n ** 63n), 2n ** 53n + 1n],
  uint64: [2n ** 64n - 1n, 0n],
  float32: [0.1, NaN],
  float64: [-0, NaN, 5e-324, -Infinity],
  boolean: [true, false],
  string: ["\ufeff", "", "a\0😀", "NaN"],
  binary: ["", "\0"],
  "decimal(38,9)": ["-99999999999999999999999999999.999999999", "0.000000001"],
  date: ["0001-01-01", "9999-12-31"],
  datetime: ["0001-01-01T00:00:00.000001", "9999-12-31T23:59:59.999999"],
  "datetime[ns]": ["1677-09-22T00:00:00.000000001", "2262-04-11T00:00:00.999999999"],
  "datetime[ns]@America/New_York": ["2024-11-03T05:30:00.000000001Z", "2024-11-03T06:30:00Z"],
  time: ["00:00", "23:59:59.999999"],
  "duration[ns]": ["-1ns", "100000d"],
  "list<int64>": [listOf([2n ** 53n + 1n]), listOf([])],
  "list<datetime[ns]>": [listOf(["2024-01-01T00:00:00.000000001"])],
  struct: [mapOf({ key: "k", value: 2n ** 53n + 1n })],
};

describe.each(Object.keys(SIDES) as Mode[])("through %s and back", (mode) => {
  test.each(Object.entries(EXTREMES))("%s is unchanged", async (dtype, cells) => {
    // NumPy's integers and floats have no null.
    const nulls = mode === "native" && /^(u?int|float|struct)/.test(dtype) ? [] : [null];
    const whole = table({ [`\ufeffx ${dtype}`]: [...cells, ...nulls] });
    const { name, type } = whole.columns[0]!;
    const all = Array.from({ length: whole.rows }, (_, row) => whole.columns[0]!.cell(row));
    const frames = [all, [], all.slice(1), all.slice(-1)].map((part) => frameOf([new CellColumn(name, type, part)]));
    const isRetyped = mode === "native" || (dtype === "time" && (mode === "polars" || mode === "lazy"));
    const settings = { ...STRICT, dtype: isRetyped ? "compatible" : "strict" } as const;
    const found = (await results(mode, "frame", frames)).map((back, at) => differences(frames[at]!, back, settings));
    expect(found).toEqual([[], [], [], []]);
  });

  test("an example has no category but its own, unless they are declared", async () => {
    const frames = (categories?: string[]) => {
      const type = categoryType(new Utf8(), categories);
      return [["b", null], ["a"], [], [null]].map((cells) => frameOf([new CellColumn("c", type, cells)]));
    };
    const sent = frames();
    expect((await results(mode, "frame", sent)).map(shown)).toEqual(sent.map(shown));
    if (mode !== "pandas" && mode !== "native") return;
    const listed = async (all: Frame[]) => (await results(mode, "list(frame.c.cat.categories)", all)).map(shown);
    expect(await listed(sent)).toEqual(['["b"]', '["a"]', "[]", "[]"]);
    expect(await listed(frames(["b", "a"]))).toEqual(Array(4).fill('["b", "a"]'));
  });

  test("a generator's column of objects arrives as its values", async () => {
    const [back] = await results(mode, "frame", [table({ "o object": [2n ** 53n + 1n] })]);
    expect(shown(back!)).toBe("frame 1 | o int64: 9007199254740993");
    await expect(results(mode, "frame", [table({ "o object": [1n, 0.5] })])).rejects.toThrow(/mixes types/);
  });
});

test.each(["arrow", "pandas"] as const)("random frames of every type pass through %s unchanged", async (mode) => {
  const frames = fc.sample(anyFrame, { seed: 2, numRuns: 150 });
  const found = (await results(mode, "frame", frames)).flatMap((back, at) => differences(frames[at]!, back, STRICT));
  expect(found).toEqual([]);
});

describe("what a target returns", () => {
  test.each([
    [
      "(None, True, 2**70, 1.0, -0.0, nan, 'a', b'a')",
      '(null, true, 1180591620717411303424, 1.0, -0.0, NaN, "a", 0x61)',
    ],
    ["[Decimal('1.50'), {1}, {(1, 2): {'$': 'int'}}]", '[1.50, {1}, {(1, 2): {"$": "int"}}]'],
    ["dt.date.min, dt.time.max, -dt.timedelta(1, 1)", "(0001-01-01, 23:59:59.999999, -1d 00:00:01)"],
    ["Colour.RED, Colour(0), Point(1), 1j", '(Colour(RED=1), Colour(=0), Point{"x": 1}, complex(1j))'],
    [
      "pd.Timestamp(-1), pd.Timedelta(-1), pd.NA, pd.NaT",
      "(1969-12-31T23:59:59.999999999, -00:00:00.000000001, null, null)",
    ],
    ["pd.Timestamp(1730615400 * 10**9 + 1, tz='America/New_York')", "2024-11-03T01:30:00.000000001-05:00"],
    ["np.uint64(2**64 - 1), np.float32(0.5), np.bool_(1), np.str_('a')", '(18446744073709551615, 0.5, true, "a")'],
    ["np.datetime64(1, 'ns'), np.datetime64(1, 'D'), np.array(3)", "(1970-01-01T00:00:00.000000001, 1970-01-02, 3)"],
    ["pa.scalar(1, pa.time64('ns')), pa.scalar(1, pa.duration('ns'))", "(00:00:00.000000001, 00:00:00.000000001)"],
    ["dataclasses.make_dataclass('Done', [])()", "Done{}"],
    ["loop = collections.deque([1]); loop.append(loop); loop", "[1, cycle(1)]"],
    ["np.arange(4).reshape(2, 2).T", "array 2×2 |  int64: 0, 2, 1, 3"],
    ["np.array([1, nan], '>f2')", "array 2 |  float32: 1.0, NaN"],
    ["np.array(['a', 'bc'])", 'array 2 |  string: "a", "bc"'],
    ["np.ma.array([1, 2], mask=[0, 1])", "array 2 |  object: 1, null"],
    ["np.array([(1, 0.5)], 'i4,f8')", 'array 1 |  object: {"f0": 1, "f1": 0.5}'],
    ["{'a': sales.n, 'b': pl.LazyFrame({'x': [1]})}", '"a": series 3 | n int64: 3, 1, 2,"b": frame 1 | x int64: 1'],
    ["sales[sales.n > 1]", 'frame 2 | k string: "b", "b" | n int64: 3, 2'],
    ["sales.groupby('k').n.sum()", 'series 2 | k string: "a", "b" | n int64: 1, 5'],
    ["sales.set_index(['k', 'n'])", 'frame 3 | k string: "b", "a", "b" | n int64: 3, 1, 2'],
    ["sales[['n']].sum()", 'series 1 | index string: "n" |  int64: 6'],
    ["pd.Series([1], [dt.date(2024, 1, 1)])", "series 1 | index date: 2024-01-01 |  int64: 1"],
    ["sales[:1].groupby('k').agg({'n': ['min']})", 'frame 1 | k string: "b" | (n, min) int64: 3'],
    ["sales[[]]", "frame 3 | "],
    ["pd.DataFrame([[1, 'a']], columns=['x', 'x'])", 'frame 1 | x int64: 1 | x string: "a"'],
    [
      "pd.Series([2**53 + 1, 0.5, 'a', True, None], dtype=object)",
      'series 5 |  object: 9007199254740993, 0.5, "a", true, null',
    ],
    ["pd.Series(['a', nan, pd.NA], dtype=object)", 'series 3 |  string: "a", null, null'],
    ["pd.Series([2**53 + 1, None], dtype='Int64')", "series 2 |  int64: 9007199254740993, null"],
    ["pd.Series([1.0, nan])", "series 2 |  float64: 1.0, NaN"],
    ["pd.Series([0, 1], dtype='Sparse[int]')", "series 2 |  int64: 0, 1"],
    ["pd.Series(pd.period_range('2024-01', periods=1, freq='M'))", "series 1 |  object: Period(2024-01 M)"],
    [
      "pd.Series(pd.cut([1, 9], [0, 2]))",
      'series 2 |  object: Interval{"left": 0, "right": 2, "closed": "right"}, null',
    ],
    ["pd.Series([nan, 1.5], dtype='category')", "series 2 |  category: null, 1.5"],
    ["pd.Index(['a'])", 'array 1 |  string: "a"'],
    ["pl.Series('x', [2**100], pl.Int128)", "series 1 | x object: 1267650600228229401496703205376"],
    ["pl.Series('x', [Point(1)], pl.Object)", 'series 1 | x object: Point{"x": 1}'],
    ["pl.Series('x', ['b'], pl.Enum(['a', 'b']))", 'series 1 | x ordered category: "b"'],
    ["pl.Series('x', [['a'], None], pl.List(pl.Categorical))", 'series 2 | x list<string>: ["a"], null'],
    ["pl.Series('x', [[1, 2], None], pl.Array(pl.Int8, 2))[1:]", "series 1 | x list<int8>: null"],
    ["pl.DataFrame({'x': [None], 'y': [[]]})", "frame 1 | x null: null | y list<null>: []"],
    ["pa.array([[1], None], pa.list_view(pa.int8()))", "array 2 |  object: [1], null"],
    ["pa.chunked_array([pa.array([v]).dictionary_encode() for v in 'ab'])", 'array 2 |  category: "a", "b"'],
    ["pa.array(['a', None], pa.string_view()).dictionary_encode()", 'array 2 |  category: "a", null'],
    ["frame.to_reader()", "frame 2 | a int64: 2, 1"],
  ])("%s", async (code, expected) => expect(shown((await results("arrow", code))[0]!)).toBe(expected));

  test.each([
    "object()",
    "lambda: 1",
    "(row for row in [1])",
    "Point",
    "sales.groupby('k')",
    "pd.Series([object()])",
    "pl.col('a')",
    "pa.table(pd.DataFrame({'p': pd.period_range('2024', periods=1, freq='M')}))",
    "pa.array([1], pa.int8()).type",
    "pa.array([[[1]]], pa.list_(pa.list_view(pa.int8())))",
    "pl.Series([[2**100]], dtype=pl.List(pl.Int128))",
  ])("%s is an error, never a value", (code) => expect(observe("arrow", code)).rejects.toThrow(/^The candidate/));

  test("a buffer that the next call of the batch overwrites keeps its first values", async () => {
    const code =
      "np.kept = getattr(np, 'kept', np.zeros(1)); np.kept += 1; {'np': np.kept, 'pd': pd.Series(np.kept, copy=False)}";
    const [first] = await results("arrow", code, [frameOf([]), frameOf([])]);
    expect(shown(first!)).toBe('"np": array 1 |  float64: 1.0,"pd": series 1 |  float64: 1.0');
  });
});

describe("a change to the input is seen, and does not reach the next example", () => {
  const PANDAS = [
    "frame['b'] = 1",
    "frame['a'] += 1",
    "frame.loc[0, 'a'] = 9",
    "frame['a'] = frame.a.astype('int8')",
    "frame.loc[0, 'f'] = nan",
    "frame.sort_values('a', inplace=True)",
    "frame.drop(index=0, inplace=True)",
    "frame.columns = list('pqrs'); frame.columns = list('wxyz')",
    "frame.index.name = 'id'",
    "del frame['a']",
  ];
  test.each<[Mode, string]>([
    ...PANDAS.flatMap((code): [Mode, string][] => [
      ["pandas", code],
      ["native", code],
    ]),
    ["native", "frame.s[0]['key'] = 'z'"],
    ["native", "frame.l[0][0] = 'z'"],
    ["polars", "frame[0, 'a'] = 9"],
    ["polars", "frame[0, 'f'] = None"],
    ["polars", "frame.columns = list('wxyz')"],
    ["polars", "frame.drop_in_place('a')"],
    ["polars", "frame.extend(frame.clone())"],
  ])("%s: %s", async (mode, code) => {
    const plain = { "a int64": [2n, 1n], "f float64": [0, 1] };
    const isNested = /frame\.[sl]\[/.test(code);
    const frame = table({
      ...plain,
      ...(isNested
        ? { "s struct": [mapOf({ key: "k" }), null], "l list": [listOf(["a"]), null] }
        : { "s int8": [1n, 1n], "l int8": [1n, 1n] }),
    });
    const observations = await observe(mode, `${code}; None`, [frame, frame]);
    expect(observations.map(({ outcome }) => outcome)).toEqual(["returned", "returned"]);
    const changes = observations.flatMap(mutationsOf);
    expect(changes.map(({ before }) => differences(frame, before))).toEqual([[], []]);
  });
});

test("a subclass of a plain type is read by what it holds, whatever it says of itself", async () => {
  const masked = (base: string, method: string, answer: string) =>
    `type("Masked", (${base},), {"${method}": lambda _: ${answer}})`;
  const code = `[${masked("str", "__str__", "'***'")}("a"), ${masked("int", "__int__", "0")}(7), ${masked("float", "__float__", "0.0")}(1.5)]`;
  expect(await observe("arrow", code)).toMatchObject([{ value: listOf(["a", 7n, 1.5]) }]);
});
