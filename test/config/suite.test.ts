import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { loadSuite } from "../../src/config/suite.js";
import { ParityError } from "../../src/errors.js";
import { LIMITS } from "../../src/limits.js";
import { formatValue } from "../../src/values/format.js";
import { fromJson } from "../../src/values/json.js";
import { scratchFolder } from "../values/support.js";

const folder = scratchFolder();
const CASE = `[[cases]]
name = "orders"
fixture = "orders.csv"
reference = { target = "old:run" }
candidate = { target = "new:run" }
`;

function load(config: string | Buffer, others: Record<string, string> = {}) {
  for (const [name, text] of Object.entries({ "parity.toml": config, ...others }))
    writeFileSync(join(folder, name), text);
  return loadSuite(join(folder, "parity.toml"));
}

function errorOf(...files: Parameters<typeof load>): string {
  try {
    load(...files);
  } catch (error) {
    expect(error).toBeInstanceOf(ParityError);
    return (error as Error).message;
  }
  return "no error";
}

test("a case has the documented defaults", () => {
  expect(load(CASE)).toMatchObject({
    root: folder,
    artifact_dir: ".parity",
    cases: [{ timeout_seconds: 30, comparison: { row_order: "strict", atol: 0 }, generation: { max_examples: 1000 } }],
  });
});

test.each([
  ['target = "new:run", canonicalizer = "./tidy.mjs:run"', "is JavaScript, but runs in the side's own process"],
  ['target = "./new.ts:run", canonicalizer = "tidy:run"', "is Python, but runs in the side's own process"],
])("a canonicalizer in another language than its side is refused: %s", (side, problem) => {
  expect(errorOf(CASE.replace('target = "new:run"', side))).toContain(`candidate.canonicalizer: ${problem}`);
});

test("defaults merge deeply, lists are replaced, and the case wins", () => {
  const defaults = `[case_defaults]
timeout_seconds = 5
reference = { adapter = "pandas", environment = { A = "1" } }
comparison = { atol = 1, rtol = 1, ignored_columns = ["a"] }
`;
  expect(load(`${defaults}${CASE}comparison = { atol = 2, ignored_columns = ["b"] }`).cases[0]).toMatchObject({
    timeout_seconds: 5,
    reference: { target: "old:run", adapter: "pandas", environment: { A: "1" } },
    comparison: { atol: 2, rtol: 1, ignored_columns: ["b"] },
  });
});

test("arguments reach user code as they were typed", () => {
  const typed = `1, 1.0, -0.0, nan, 9223372036854775807, 2024-01-31, 2024-01-31T12:00:00.5, 12:00:00, { "$" = "int" }`;
  expect(
    load(`${CASE}static_args = [${typed}]`).cases[0]!.static_args.map((json) => formatValue(fromJson(json))),
  ).toEqual([
    "1",
    "1.0",
    "-0.0",
    "NaN",
    "9223372036854775807",
    "2024-01-31",
    "2024-01-31T12:00:00.500",
    "12:00:00",
    '{"$": "int"}',
  ]);
});

describe.each<[string, (text: string) => string]>([
  ["plainly", (text) => text],
  ["with a BOM and CRLF", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
])("a config saved %s", (_, save) => {
  test("reads the same", () => expect(load(save(CASE))).toEqual(load(CASE)));

  test.each<[string, RegExp]>([
    [`fail_fats = true\n${CASE}`, /parity.toml:1: .*"fail_fats". Did you mean "fail_fast"/],
    [`${CASE}[cases.comparison]\n\nrow_ordr = "ignore"`, /parity.toml:8: .*Did you mean "row_order"/],
    [CASE.replace("candidate = { target", "candidate = { targte"), /parity.toml:5: .*Did you mean "target"/],
    [`${CASE}[cases.comparison.columns.total]\natoll = 1`, /parity.toml:7: .*Did you mean "atol"/],
    [`${CASE}fixture_options = { delimeter = ";" }`, /parity.toml:6: .*Did you mean "delimiter"/],
    [
      `${CASE}[cases.schema]\ncolumns = [\n{ name = "a", dtype = "int" },\n{ name = "b", dtpye = "int" }]`,
      /toml:9: .*"dtype"/,
    ],
    [`[case_defaults.generation]\nmax_example = 1\n${CASE}`, /parity.toml:2: .*Did you mean "max_examples"/],
    [`[case_defaults.comparison]\natol = -1\n${CASE}`, /parity.toml:2: .*atol/],
    [`${CASE}comparison = { row_order = "any" }`, /parity.toml:6: .*"strict"\|"ignore"\|"keyed"/],
    [`${CASE}comparison = { row_order = "keyed" }`, /parity.toml:6: .*needs row_keys/],
    [`${CASE}comparison = { rtol = inf }`, /parity.toml:6: .*rtol/],
    [`${CASE}comparison = { atol = nan }`, /parity.toml:6: .*atol/],
    [`${CASE}static_kwargs = { a = 1 }\ncandidate_kwargs = { a = 2 }`, /parity.toml:7: .*also in static_kwargs/],
    [CASE + CASE, /parity.toml:7: .*names two cases/],
    [CASE.replace("orders", ".."), /parity.toml:2: .*only letters/],
    [CASE.replace(/candidate.*/, ""), /parity.toml:1: .*candidate: is required/],
    [CASE.replace("old:run", "old.run"), /parity.toml:4: .*package.module:function/],
    [`${CASE}name = "again"`, /parity.toml:6: /],
    [`${CASE}tags = ["a"\n`, /parity.toml:\d: /],
    [`version = 2\n${CASE}`, /parity.toml:1: version/],
    ["", /either \[\[cases\]\] or cases_file/],
  ])("is refused with its place (%#)", (config, message) => expect(errorOf(save(config))).toMatch(message));
});

test("an error in cases_file names that file", () => {
  expect(errorOf('cases_file = "more.toml"', { "more.toml": `${CASE}tag = []` })).toMatch(/more.toml:6: .*"tags"/);
  expect(errorOf('cases_file = "none.toml"')).toMatch(/none.toml: there is no such file/);
});

test.each<[string, string | Buffer, RegExp]>([
  ["Windows-1252", Buffer.from(`# K\xf6ln\n${CASE}`, "latin1"), /UTF-8/],
  ["too long", `#${"x".repeat(LIMITS.configBytes)}\n${CASE}`, /over 8 MiB/],
  ["deep arrays", `${CASE}static_args = ${"[".repeat(10_000)}${"]".repeat(10_000)}`, /nested/],
  ["deep keys", `${"a.".repeat(10_000)}a = 1\n${CASE}`, /nested/],
])("a config is refused: %s", (_, config, message) => expect(errorOf(config)).toMatch(message));
