import fc from "fast-check";
import { expect, test } from "vitest";
import { parseDtype } from "../../src/values/arrow/dtype.js";
import { cast } from "../../src/values/cast.js";
import { formatValue } from "../../src/values/format.js";
import { parseDecimal } from "../../src/values/numbers.js";
import { sortOrder, keyOf } from "../../src/values/order.js";
import { civilDay, MINUTE, parseIso, SECOND } from "../../src/values/time.js";
import { listOf, type Value } from "../../src/values/value.js";
import { transitions, wallToInstant } from "../../src/values/zones.js";
import { runPython } from "../support/python.js";

test.each<[Value, string, string | undefined]>([
  [127n, "int8", "127"],
  [128n, "int8", undefined],
  [-1n, "uint64", undefined],
  [1e3, "int64", "1000"],
  [1.5, "int64", undefined],
  [NaN, "int64", undefined],
  [true, "int64", undefined],
  ["-0.05", "decimal(3,2)", "-0.05"],
  ["10", "decimal(3,2)", undefined],
  ["0.001", "decimal(3,2)", undefined],
  ["1e39", "float32", undefined],
  ["-inf", "float32", "-Infinity"],
  ["0x10", "float64", undefined],
  ["2023-02-29", "date", undefined],
  ["2024-01-00", "date", undefined],
  ["0001-01-01", "date", "0001-01-01"],
  ["2024-01-01T00:00:01", "date", undefined],
  ["1969-12-31T23:59:59.999999999", "datetime[ns]", "1969-12-31T23:59:59.999999999"],
  ["2024-01-01T00:00:00.000000001", "datetime", undefined],
  ["2263-01-01", "datetime[ns]", undefined],
  ["24:00", "time", undefined],
  ["1h 30m", "duration", "01:30:00"],
  ["-PT0.5S", "duration", "-00:00:00.500"],
  ["-1 days +23:00:00", "duration", "-01:00:00"],
  ["-1 day, 23:00:00", "duration", "-01:00:00"],
  ["P1M", "duration", undefined],
  ["soon", "duration", undefined],
  [listOf([1n, null, 300n]), "list<int8>", undefined],
])("%s as %s is %s", (value, dtype, expected) => {
  const cell = cast(value, parseDtype(dtype)!);
  expect(cell === undefined ? undefined : formatValue(cell)).toBe(expected);
});

test("a datetime reads back from its text, in any zone", () => {
  const instants = fc.bigInt(civilDay(1800, 1, 1), civilDay(2200, 1, 1));
  const property = fc.property(instants, fc.constantFrom(undefined, "UTC", "Asia/Kathmandu", "-03:30"), (ns, zone) => {
    expect(parseIso(formatValue({ kind: "datetime", ns, zone }))?.ns).toBe(ns);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each(["America/New_York", "Australia/Lord_Howe"])("wall times near a change of %s agree with Python", (zone) => {
  const changes = transitions(zone, civilDay(2020, 1, 1), civilDay(2022, 1, 1));
  expect(changes).toHaveLength(4);
  const walls = changes.flatMap((at) =>
    Array.from({ length: 120 }, (_, step) => at + BigInt(step - 60) * 15n * MINUTE),
  );
  const expected = runPython(`
import datetime as dt, zoneinfo
for wall in [${walls.map((wall) => wall / SECOND)}]:
    print(int(dt.datetime.fromtimestamp(wall, dt.timezone.utc).replace(tzinfo=zoneinfo.ZoneInfo("${zone}")).timestamp()))
`);
  expect(walls.map((wall) => wallToInstant(zone, wall) / SECOND)).toEqual(expected.trim().split("\n").map(BigInt));
});

test("values sort as dataframes sort them", () => {
  const numbers = [
    -Infinity,
    parseDecimal("-0.5")!,
    0n,
    2 ** 53,
    2n ** 53n + 1n,
    parseDecimal("1e30")!,
    Infinity,
    NaN,
    null,
  ];
  for (const sorted of [numbers, ["", "Z", "a", "\uffff", "😀", null], [false, true]]) {
    expect(sorted.toReversed().sort(sortOrder)).toEqual(sorted);
  }
});

test("only the same values share a key", () => {
  expect(new Set([1n, 1, parseDecimal("1.00")!].map(keyOf)).size).toBe(1);
  const others = [1n, "1", true, "true", null, "null", NaN, listOf(["a,b"]), listOf(["a", "b"]), listOf([listOf([])])];
  expect(new Set(others.map(keyOf)).size).toBe(others.length);
});
