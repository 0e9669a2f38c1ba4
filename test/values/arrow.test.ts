import fc from "fast-check";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { frameFromIpc, frameToIpc } from "../../src/values/arrow/ipc.js";
import { arrowTypeOf, objectColumnType } from "../../src/values/arrow/types.js";
import { CellColumn, frameOf, takeRows, type Frame } from "../../src/values/frame.js";
import { fromJson, toJson } from "../../src/values/json.js";
import { parseDecimal } from "../../src/values/numbers.js";
import type { Value } from "../../src/values/value.js";
import { runPython } from "../support/python.js";
import { anyFrame } from "./arbitraries.js";
import { linesOf, scratchFolder } from "./support.js";

const folder = scratchFolder();
const SEEDED = { seed: 1, numRuns: 300 };
const contentOf = ({ rows, columns }: Frame) => [rows, ...columns.map((c) => [c.name, c.type.name, c.cells])];

test("a frame is the same after Arrow, and so is any choice of its rows", () => {
  const property = fc.property(anyFrame, fc.array(fc.nat()), fc.boolean(), (frame, picks, isFile) => {
    const again = (from: Frame) => frameFromIpc(frameToIpc(from, isFile ? "file" : "stream"));
    expect(contentOf(again(frame))).toEqual(contentOf(frame));
    const rows = frame.rows > 0 ? picks.map((pick) => pick % frame.rows) : [];
    expect(contentOf(again(takeRows(again(frame), rows)))).toEqual(contentOf(takeRows(frame, rows)));
  });
  fc.assert(property, SEEDED);
});

test("a cell is the same after tagged JSON", () => {
  const property = fc.property(anyFrame, ({ columns }) => {
    const cells = columns.flatMap(({ cells }) => cells);
    expect(cells.map((cell) => fromJson(JSON.parse(JSON.stringify(toJson(cell)))))).toEqual(cells);
  });
  fc.assert(property, SEEDED);
});

test("pyarrow finds the frames valid, and they are the same after it slices and writes them", () => {
  const frames = fc.sample(anyFrame, SEEDED);
  frames.forEach((frame, index) => writeFileSync(join(folder, `${index}.in`), frameToIpc(frame)));
  runPython(
    `
import pyarrow as pa
for index in range(${frames.length}):
    table = pa.ipc.open_file(f"{index}.in").read_all()
    table.validate(full=True)
    with pa.ipc.new_stream(f"{index}.out", table.schema) as writer:
        writer.write_table(table, max_chunksize=3 + index % 20)
`,
    folder,
  );
  frames.forEach((frame, index) => {
    expect(contentOf(frameFromIpc(readFileSync(join(folder, `${index}.out`))))).toEqual(contentOf(frame));
  });
});

test("layouts that only others write are read as their values", () => {
  runPython(
    `
import decimal, numpy as np, pyarrow as pa
words = pa.array(["b", None, "b"]).dictionary_encode()
table = pa.table({
    "half": pa.array(np.array([1.5, -0.0, np.inf], "float16")),
    "narrow": pa.array([decimal.Decimal("-1.50"), None, 2], pa.decimal64(5, 2)),
    "view": pa.array(["short", None, "more than twelve bytes"], pa.string_view()),
    "wide": pa.DictionaryArray.from_arrays(pa.array([1, 0, None], pa.int64()), pa.array([None, "x"])),
    "inner": pa.ListArray.from_arrays([0, 2, 2, 3], words),
    "day": pa.array([86_400_000, None, 0], pa.date64()),
})
with pa.ipc.new_file("layouts", table.schema) as writer:
    writer.write_table(table, max_chunksize=2)
`,
    folder,
  );
  expect(linesOf(frameFromIpc(readFileSync(join(folder, "layouts"))))).toEqual([
    "half float32: 1.5, -0.0, Infinity",
    "narrow decimal(5, 2): -1.50, null, 2.00",
    'view string: "short", null, "more than twelve bytes"',
    'wide category: "x", null, null',
    'inner list<string>: ["b", null], [], ["b"]',
    "day date: 1970-01-02, null, 1970-01-01",
  ]);
});

test("a column of objects is stored as its one type, or not at all", () => {
  const stored = (cells: Value[]) => frameToIpc(frameOf([new CellColumn("o", objectColumnType(cells), cells)]));
  expect(linesOf(frameFromIpc(stored([1n, null])))).toEqual(["o int64: 1, null"]);
  expect(() => stored([1n, "a"])).toThrow(/no one Arrow type/);
});

test.each<[Value]>([[2n ** 64n], [parseDecimal("1e38")!], [{ kind: "datetime", ns: 2n ** 63n + 1n }]])(
  "no Arrow type is offered for a value that it would wrap round (%#)",
  (value) => expect(arrowTypeOf([value])).toBeUndefined(),
);

test("columns that share a name keep their own types", () => {
  const [whole, text] = [[1n], ["a"]].map((cells) => new CellColumn("x", objectColumnType(cells), cells));
  expect(linesOf(frameFromIpc(frameToIpc(frameOf([whole!, text!]))))).toEqual(["x int64: 1", 'x string: "a"']);
});
