import fc from "fast-check";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { parseDtype } from "../../src/values/arrow/dtype.js";
import { frameToParquet } from "../../src/values/fixtures/parquet.js";
import { readFixture } from "../../src/values/fixtures/read.js";
import { runPython } from "../support/python.js";
import { linesOf, scratchFolder } from "./support.js";

const folder = scratchFolder();
const read = (label: string, types = new Map()) => readFixture(join(folder, label), { label, types });

beforeAll(() => {
  runPython(
    `
import decimal, pandas as pd, polars as pl, pyarrow as pa, pyarrow.feather as pf, pyarrow.parquet as pq
table = pa.table({
    "i": pa.array([2**63 - 1, None, -1]),
    "f": [float("nan"), None, -0.0],
    "s": ["\\ufeffa", None, "a text of more than twelve bytes"],
    "d": pa.array([decimal.Decimal("-1.50"), None, decimal.Decimal(2)], pa.decimal128(5, 2)),
    "t": pa.array([1, None, -1], pa.timestamp("ns", "Asia/Tokyo")),
    "c": pa.array(["x", None, "y"]).dictionary_encode(),
    "l": [[1, None], None, []],
})
for codec in "none", "snappy", "gzip", "zstd", "lz4", "brotli":
    pq.write_table(table, f"{codec}.parquet", compression=codec, row_group_size=2)
for codec in "uncompressed", "lz4", "zstd":
    pf.write_feather(table, f"{codec}.arrow", compression=codec, chunksize=2)
with pa.ipc.new_stream("stream.arrow", table.schema) as writer:
    writer.write_table(table, 1)
pl.from_arrow(table).write_parquet("polars.parquet")
pl.from_arrow(table).write_ipc("polars.arrow")
pq.write_table(table[:0], "empty.parquet")
frame = pd.DataFrame({"k": [5, 7, 6], "v": [1, 2, 3]})
frame.set_index("k").to_parquet("named.parquet")
frame.iloc[[2, 0, 1]].to_parquet("unnamed.parquet")
pd.DataFrame({"p": pd.period_range("2024", periods=1, freq="M")}).to_parquet("period.parquet")
long = pa.table({"n": range(200_000), "s": [str(n * 7919 % 10_007) for n in range(200_000)]})
pq.write_table(long.append_column("l", pa.array([{"n": [1]}] * 200_000)), "long.parquet", row_group_size=150_000, compression="none")
pq.write_table(long.rename_columns(["a.b", "a"]), "long-paths.parquet", compression="none")
for codec in "lz4", "zstd":
    pf.write_feather(long, f"long-{codec}.arrow", compression=codec, chunksize=150_000)
`,
    folder,
  );
});

const TABLE = [
  "i int64: 9223372036854775807, null, -1",
  "f float64: NaN, null, -0.0",
  's string: "\ufeffa", null, "a text of more than twelve bytes"',
  "d decimal(5, 2): -1.50, null, 2.00",
  "t datetime[ns, Asia/Tokyo]: 1970-01-01T09:00:00.000000001+09:00, null, 1970-01-01T08:59:59.999999999+09:00",
  'c category: "x", null, "y"',
  "l list<int64>: [1, null], null, []",
];

test.each([
  ...["none", "snappy", "gzip", "zstd", "lz4", "brotli", "polars"].map((name) => `${name}.parquet`),
  ...["uncompressed", "lz4", "zstd", "stream", "polars"].map((name) => `${name}.arrow`),
])("%s is read exactly", async (name) => expect(linesOf(await read(name))).toEqual(TABLE));

test.each(["long.parquet", "long-paths.parquet", "long-lz4.arrow", "long-zstd.arrow"])(
  "%s is read to its last row",
  async (name) => {
    const { rows, columns } = await read(name);
    expect(rows).toBe(200_000);
    const isWrong = (row: number) =>
      columns[0]!.cell(row) !== BigInt(row) || columns[1]!.cell(row) !== String((row * 7919) % 10_007);
    expect(Array.from({ length: rows }).findIndex((_, row) => isWrong(row))).toBe(-1);
  },
);

test("a file with no rows keeps its columns", async () => {
  expect(linesOf(await read("empty.parquet"))).toEqual(TABLE.map((line) => line.replace(/: .*/, ": ")));
});

test("Parquet that Parity writes reads back the same", async () => {
  writeFileSync(join(folder, "again.parquet"), await frameToParquet(await read("none.parquet")));
  expect(linesOf(await read("again.parquet"))).toEqual(TABLE);
});

test("a named pandas index leads, and row numbers are left out", async () => {
  expect(linesOf(await read("named.parquet"))).toEqual(["k int64: 5, 7, 6", "v int64: 1, 2, 3"]);
  expect(linesOf(await read("unnamed.parquet"))).toEqual(["k int64: 6, 5, 7", "v int64: 3, 1, 2"]);
});

test("pandas periods are refused, since they would arrive as bare numbers", async () => {
  await expect(read("period.parquet")).rejects.toThrow(/period.parquet: column "p" is a pandas.period/);
});

test("a declared type is applied, unless it would change a cell", async () => {
  expect(linesOf(await read("named.parquet", new Map([["v", parseDtype("float32")]])))[1]).toBe(
    "v float32: 1.0, 2.0, 3.0",
  );
  await expect(read("none.parquet", new Map([["i", parseDtype("int32")]]))).rejects.toThrow(/row 1: column "i"/);
});

test("a Parquet file with a wrong byte is read or refused, and never crashes the reader", async () => {
  const bytes = readFileSync(join(folder, "none.parquet"));
  const outcomes = new Set<unknown>();
  for (const [at, byte] of fc.sample(fc.noBias(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255))), {
    seed: 1,
    numRuns: 200,
  })) {
    writeFileSync(join(folder, "bent.parquet"), bytes.with(at, byte));
    outcomes.add(
      await read("bent.parquet").then(
        () => "read",
        (error) => error.constructor.name,
      ),
    );
  }
  expect(outcomes).toEqual(new Set(["read", "ParityError"]));
});

test.each(["none.parquet", "lz4.arrow", "stream.arrow"])("%s is refused wherever it is cut short", async (name) => {
  const bytes = readFileSync(join(folder, name));
  for (let length = 8; length < bytes.length; length += 40) {
    writeFileSync(join(folder, `cut-${name}`), bytes.subarray(0, length));
    await expect(read(`cut-${name}`)).rejects.toThrow(/cut short/);
  }
});
