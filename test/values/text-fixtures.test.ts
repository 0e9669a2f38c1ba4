import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parseDtype } from "../../src/values/arrow/dtype.js";
import type { TextSettings } from "../../src/values/fixtures/options.js";
import { readFixture } from "../../src/values/fixtures/read.js";
import { linesOf, scratchFolder } from "./support.js";

const folder = scratchFolder();
type Declared = Record<string, string>;

async function read(label: string, content: string | Buffer, declared: Declared = {}, settings?: TextSettings) {
  writeFileSync(join(folder, label), content);
  const types = new Map(
    Object.entries(declared).map(([name, dtype]) => [name, parseDtype(...(dtype.split("@") as [string]))!]),
  );
  return linesOf(await readFixture(join(folder, label), { label, types, source: { fixture_options: settings } }));
}
const csv = (content: string | Buffer, declared?: Declared, settings?: TextSettings) =>
  read("in.csv", content, declared, settings);

const CLEAN = "id,city,amount,day\n007,Köln,1234.5,2024-01-31\n120,Nice,-0.25,2024-02-01\n";
const TABLE = [
  'id string: "007", "120"',
  'city string: "Köln", "Nice"',
  "amount float64: 1234.5, -0.25",
  "day date: 2024-01-31, 2024-02-01",
];
const withDays = (first: string, second: string) => CLEAN.replace("2024-01-31", first).replace("2024-02-01", second);

describe("a CSV file as people save it reads as the clean one", () => {
  test.each<[string, string | Buffer]>([
    ["clean", CLEAN],
    ["BOM", `\ufeff${CLEAN}`],
    ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
    ["CR", CLEAN.replaceAll("\n", "\r")],
    ["no last line end", CLEAN.trimEnd()],
    ["UTF-16", Buffer.from(`\ufeff${CLEAN.replaceAll(",", "\t")}`, "utf16le")],
    ["semicolons", CLEAN.replaceAll(",", ";")],
    ["decimal commas", CLEAN.replaceAll(",", ";").replaceAll(".", ",")],
    ["points between thousands", CLEAN.replaceAll(",", ";").replaceAll(".", ",").replace("1234", "1.234")],
    ["commas between thousands", CLEAN.replace("1234.5", '"1,234.5"')],
    ["an accountant's minus", CLEAN.replace("-0.25", "(0.25)")],
    ["pipes", CLEAN.replaceAll(",", "|")],
    ["Excel's hint", `sep=;\r\n${CLEAN.replaceAll(",", ";")}`],
    ["every cell quoted", CLEAN.replace(/[^,\n]+/g, '"$&"')],
    ["a space after each comma", CLEAN.replaceAll(",", ", ")],
    ["a comma after each row", CLEAN.replaceAll("\n", ",\n")],
    ["blank rows", `\n${CLEAN.replaceAll("\n", "\n\n")},,,\n  \n`],
    ["a title", `Orders\n${CLEAN}`],
    ["titles from a spreadsheet", `Orders,,,\nExported,2024-03-01,,\n,,,\n${CLEAN}`],
    ["day first", withDays("31/01/2024", "01/02/2024")],
    ["month first", withDays("1/31/24", "2/1/24")],
    ["German dates", withDays("31.01.2024", "01.02.2024")],
    ["month names", withDays("31-Jan-2024", '"February 1, 2024"')],
  ])("%s", async (_, content) => expect(await csv(content)).toEqual(TABLE));

  test("Windows-1252 is asked about, then read with its euro sign", async () => {
    const bytes = Buffer.from("a\nx\nK\xf6ln \x80\n", "latin1");
    await expect(csv(bytes)).rejects.toThrow(/in.csv:3: .*fixture_options.encoding = "windows-1252"/);
    expect(await csv(bytes, {}, { encoding: "windows-1252" })).toEqual(['a string: "x", "Köln €"']);
  });
});

describe("CSV cells", () => {
  test.each<[string, Declared, string]>([
    ['a,b\n"",1\n,2\nNA,3\n x ,4', {}, 'a string: "", null, "NA", " x "'],
    ['a,b\n"x,"",y",1\n"\r\n""\r\n",2', {}, 'a string: "x,\\",y", "\\r\\n\\"\\r\\n"'],
    ["a,b\n9007199254740993,1\n,2\nNA,3", {}, "a int64: 9007199254740993, null, null"],
    ["a\n18446744073709551615", {}, "a uint64: 18446744073709551615"],
    ["a\n123456789012345678901234", {}, 'a string: "123456789012345678901234"'],
    ["a\n1\n2.5\nNaN\n-inf\n1e3\n-0.0", {}, "a float64: 1.0, 2.5, NaN, -Infinity, 1000.0, -0.0"],
    ["a\nTRUE\nfalse", {}, "a boolean: true, false"],
    ["a\n+4915112345678", {}, 'a string: "+4915112345678"'],
    ["a\n2024-01-01T00:00:00.000000001", {}, "a datetime[ns]: 2024-01-01T00:00:00.000000001"],
    ["a\n2024-01-01 12:00:00+02:00", {}, "a datetime[us, UTC]: 2024-01-01T10:00:00+00:00"],
    ["a\n1/13/2024 12:05 AM\n1/13/2024", {}, "a datetime[us]: 2024-01-13T00:05:00, 2024-01-13T00:00:00"],
    ["a\n007\n1.0", { a: "int8" }, "a int8: 7, 1"],
    ["a\n1\n2", { a: "string" }, 'a string: "1", "2"'],
    ["a\nyes\n0", { a: "bool" }, "a boolean: true, false"],
    ["a\n12345678901234567.89", { a: "decimal(20,2)" }, "a decimal(20, 2): 12345678901234567.89"],
    ["a\n2024-07-01 12:00", { a: "datetime@Europe/Paris" }, "a datetime[us, Europe/Paris]: 2024-07-01T12:00:00+02:00"],
    ["a\n1 days 00:00:01\nPT5M", { a: "duration" }, "a duration[us]: 1d 00:00:01, 00:05:00"],
    ["a,b\n", { a: "int64" }, "a int64: "],
    ["a,b\n01/02/2024,13/02/2024", {}, "a date: 2024-02-01"],
    ["a;b\n1.234;0,5", {}, "a int64: 1234"],
  ])("%j as %j", async (content, declared, first) => expect((await csv(content, declared))[0]).toBe(first));

  test.each<[string, Declared, RegExp]>([
    ["a\n01/02/2024", {}, /in.csv:2: column "a": the day and the month .*date_order = "day_first"/],
    ["a;b\n1,234;x", {}, /in.csv:2: column "a": the mark may be .*decimal = ","/],
    ['a,b\n"x\r\ny",1\n3', {}, /in.csv:4: the row has 1 cell/],
    ["a,b\n1,2\n1,2,3", {}, /in.csv:3: the row has 3 cells/],
    ['a,b\n1,2\n"x,3\n', {}, /in.csv:3: a quote is never closed/],
    ["a,a\n1,2", {}, /column 2 has the name of an earlier one/],
    ["a\n1\n300", { a: "int8" }, /in.csv:3: column "a": int8 cannot hold/],
    ["a\n1.5", { a: "int64" }, /int64 cannot hold/],
    ["a\n1\n#DIV/0!", {}, /in.csv:3: .*spreadsheet error/],
    ["a\n2024-01-01T00:00Z", { a: "datetime" }, /has a time zone/],
    ["a,b\n1,2\nTotal,2", {}, /in.csv:3: .*row of totals/],
    ["a,b\n,(kg)\n1,2", {}, /in.csv:2: .*row of units/],
    ["a,b\n,$\n1,2", {}, /in.csv:2: .*row of units/],
    ["", {}, /is empty/],
    ["version https://git-lfs.github.com/spec/v1", {}, /Git LFS pointer/],
  ])("%j as %j is refused", (content, declared, message) => expect(csv(content, declared)).rejects.toThrow(message));

  test("an option settles what the file leaves open", async () => {
    expect(await csv("a;b\n01/02/2024;1,234", {}, { date_order: "month_first", decimal: "," })).toEqual([
      "a date: 2024-01-02",
      "b float64: 1.234",
    ]);
  });

  test("a message holds no cell", async () => {
    const error = await csv("a\nhunter2", { a: "int64" }).catch((caught) => caught);
    expect(error.message).not.toContain("hunter2");
    expect(error.detail).toContain("hunter2");
  });
});

describe("JSON", () => {
  const rows = ['{"b": 9007199254740993, "2": "007", "x": 1, "l": [1, 2.5]}', '{"x": NaN, "l": [], "s": {"k": true}}'];

  test.each([
    ["in.json", `\ufeff[\r\n${rows.join(",\r\n")}\r\n]`],
    ["in.jsonl", `${rows.join("\r\n\r\n")}\n`],
    ["in.json", rows.join("\n")],
  ])("%s keeps long integers, text and the order of keys", async (name, content) => {
    expect(await read(name, content)).toEqual([
      "b int64: 9007199254740993, null",
      '2 string: "007", null',
      "x float64: 1.0, NaN",
      "l list<float64>: [1.0, 2.5], []",
      's struct<boolean>: null, {"k": true}',
    ]);
  });

  test("text is a date only where the column is declared as one", async () => {
    expect(await read("in.json", '[{"a": "2024-01-31", "b": "31.01.2024"}]', { b: "date" })).toEqual([
      'a string: "2024-01-31"',
      "b date: 2024-01-31",
    ]);
  });

  test("a table of too many cells is refused before it is filled in", async () => {
    const sparse = Array.from({ length: 5000 }, (_, key) => `{"k${key}": 1}`).join("\n");
    await expect(read("in.jsonl", sparse)).rejects.toThrow(/more than 15,000,000 cells/);
  });

  test("numbers keep their kind and their digits, and text that looks like them stays text", async () => {
    const row = String.raw`[{"d": 0.12345678901234567891, "f": 1.0, "e": -1e3, "t": "1.0 \\\" NaN", "n": "12", "__proto__": -5}]`;
    const others = [
      "f float64: 1.0",
      "e float64: -1000.0",
      String.raw`t string: "1.0 \\\" NaN"`,
      'n string: "12"',
      "__proto__ int64: -5",
    ];
    expect(await read("in.json", row)).toEqual(["d float64: 0.12345678901234568", ...others]);
    expect(await read("in.json", row, { d: "decimal(38,20)" })).toEqual([
      "d decimal(38, 20): 0.12345678901234567891",
      ...others,
    ]);
  });

  test.each<[string, RegExp]>([
    ['{"a": 1}\n{"a": ', /in.json:2: this is not valid JSON/],
    ['{"a": {"0": 1}}', /orient="records"/],
    ['{\n  "a": [1, 2]\n}', /orient="records"/],
    ["[1]", /row 1: this is not an object/],
    ['[{"a": 1}, {"a": "x"}]', /row 2: column "a": no one type/],
    ['[{"a": 9007199254740993}, {"a": 0.5}]', /no one type/],
    ['[{"a": "\\ud800"}]', /cannot hold/],
    ['[{"a": ["\\ud800"]}]', /cannot hold/],
    ["[{a: 2}]", /not valid JSON/],
    [`[{"a": ${"[".repeat(100)}${"]".repeat(100)}}]`, /nested more than/],
    ["[]", /no columns/],
  ])("%j is refused", (content, message) => expect(read("in.json", content)).rejects.toThrow(message));
});
