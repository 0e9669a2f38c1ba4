import { describe, expect, it } from "vitest";
import type { SideRecord } from "../../src/campaign/results.js";
import { ParityError } from "../../src/errors.js";
import { renderJunit } from "../../src/report/junit.js";
import { renderMarkdown } from "../../src/report/markdown.js";
import { jsonText } from "../../src/report/plain-text.js";
import { errorReport, redact } from "../../src/report/redact.js";
import { reportSchema } from "../../src/report/schema.js";
import { explainResult, renderTerminal } from "../../src/report/terminal.js";
import { listOf, mapOf, type Value } from "../../src/values/value.js";
import { caseResult, findingOf, raised, returned, suiteResult, table } from "../support/results.js";

const shown = (reference: Value, candidate: Value): Promise<string> => {
  const finding = findingOf([table({ id: [1n] })], returned(reference), returned(candidate));
  return explainResult(suiteResult(caseResult({ findings: [finding] })), { values: true });
};
const marks = (text: string): string[] => [...text.matchAll(/»(.*?)«/g)].map(([, cell]) => cell!);
const everyFormat = (report: ReturnType<typeof redact>): string[] =>
  [renderTerminal, renderMarkdown, renderJunit, jsonText].map((render) => render(report));

describe("a finding in the terminal", () => {
  it("shows the input and both outputs, with the differing cells marked", async () => {
    const [left, right] = [2.5, null].map((total) => table({ region: ["north", "west"], total: [1, total] }));
    expect(await shown(left!, right!)).toMatchInlineSnapshot(`
      "✗ job: 1 difference (0.50 s)
        Tried 10 inputs (8 generated, seed 1): 7 returned rows or a value, 1 raised on both sides.

        Value difference in $.total: reference number, candidate null

          Input:
                  id
               int64
            0      1

          Reference returned:
               region     total
               string   float64
            0  "north"      1.0
            1  "west"     »2.5«

          Candidate returned:
               region     total
               string   float64
            0  "north"      1.0
            1  "west"    »null«

          Found by the fixture. The saved input has 1 row.
          Signature: ms1:96b6b550bb90f2b1b7c9

      ✗ Failed: 1 case failed; 10 inputs in 1.00 s
      "
    `);
  });

  it("marks a lone row, a lone column and a dtype on the side that has them", async () => {
    expect(marks(await shown(table({ a: [1n, 2n] }), table({ a: [1n, 2n, 3n] })))).toEqual(["2"]);
    expect(marks(await shown(table({ a: [1n], b: [1n] }), table({ a: [1n] })))).toEqual(["b"]);
    expect(marks(await shown(table({ a: [1n] }), table({ a: ["1"] })))).toEqual(
      expect.arrayContaining(["int64", "string"]),
    );
  });

  it("finds the cell inside dicts and lists", async () => {
    const nested = (cell: bigint) => mapOf({ same: table({ a: [7n] }), parts: listOf([5n, table({ a: [6n, cell] })]) });
    expect(marks(await shown(nested(1n), nested(2n)))).toEqual(["1", "2"]);
  });

  it("shows the start of a long list whose every item differs", async () => {
    const from = (first: number) => listOf(Array.from({ length: 20_000 }, (_, at) => BigInt(first + at)));
    const text = await shown(from(0), from(1));
    expect(marks(text).slice(0, 3)).toEqual(["0", "1", "2"]);
    expect(text).toContain("(19988 more)");
  });

  it("keeps the differing row and column of a long, wide frame, and stays short", async () => {
    const wide = (odd: bigint) => {
      const cells = (column: number) =>
        Array.from({ length: 500 }, (_, row) => (row === 400 && column === 70 ? odd : BigInt(row)));
      return table(Object.fromEntries(Array.from({ length: 80 }, (_, column) => [`c${column}`, cells(column)])));
    };
    const text = await shown(wide(-1n), wide(-2n));
    expect(marks(text)).toEqual(["-1", "-2"]);
    expect(text).toMatch(/488 more rows, \d+ more columns/);
    expect(text.split("\n").length).toBeLessThan(60);
    expect(Math.max(...text.split("\n").map((line) => line.length))).toBeLessThanOrEqual(120);
  });
});

describe("a report", () => {
  it("holds no value, exception text, error detail or name that came out of the data", async () => {
    const [left, right] = [1n, 2n].map((n) => returned(mapOf({ SECRET_key: table({ SECRET_name: [`SECRET${n}`] }) })));
    const input = [table({ email: ["SECRET_cell"] })];
    const findings = [
      findingOf(input, left!, right!, () => false),
      findingOf(input, left!, raised("KeyError", "SECRET_text")),
    ];
    const errors = [{ message: "The candidate crashed.", detail: "SECRET_log", input: findings[0]!.input }];
    const result = suiteResult(caseResult({ findings, errors }));
    for (const text of [...everyFormat(redact(result)), await explainResult(result, { values: false })]) {
      expect(text).not.toContain("SECRET");
      expect(text).toContain("KeyError");
    }
    const local = await explainResult(result, { values: true });
    for (const part of ["key", "name", "cell", "text", "log"]) expect(local).toContain(`SECRET_${part}`);
  });

  it("fits its own schema after a trip through JSON", () => {
    const report = redact(suiteResult(caseResult({ findings: [findingOf([1n], returned(1n), returned(2n))] })));
    expect(reportSchema.parse(JSON.parse(jsonText(report)))).toEqual(report);
  });

  it("gives known differences, unreached lines and differing packages in every format", () => {
    const side = (pandas: string): SideRecord => ({
      runtime: { name: "CPython", version: "3.12", platform: "x", distributions: [], packages: { pandas, six: "1" } },
    });
    const use = (reason: string, state: "seen" | "stale" | "expired") => ({
      entry: { columns: ["a"], reason, when: {}, expires: "2020-01-01" },
      inputs: 3,
      state,
    });
    const result = caseResult({
      sides: { reference: side("2.2"), candidate: side("3.0") },
      coverage: { lines: 9, unreached: [4, 5, 8].map((line) => ({ file: "new.py", line })) },
      knownDifferences: [use("agreed", "seen"), use("gone", "stale"), use("late", "expired")],
    });
    for (const text of everyFormat(redact(suiteResult(result))).slice(0, 3)) {
      expect(text).toMatch(/Known difference .*3 inputs: agreed\n.*Stale .*gone\n.*Expired .*2020-01-01: late/);
      expect(text).toMatch(/3 of the candidate.+s 9 lines: .*new.py:4-5.*new.py:8/);
      expect(text).toContain("pandas 2.2 → 3.0");
      expect(text).not.toContain("six");
    }
  });

  it("has a table of case by lane", () => {
    const failed = caseResult({ lane: "new", findings: [findingOf([1n], returned(1n), returned(2n))] });
    const report = redact(suiteResult(caseResult({ lane: "old" }), failed));
    expect(renderTerminal(report)).toMatch(/case +old +new\njob +✓ passed +✗ 1 difference/);
    expect(renderMarkdown(report)).toContain("| `job` | ✅ passed | ❌ 1 difference |");
  });

  it("is cut to a size in Markdown, with the verdict kept and a line that says so", () => {
    const findings = Array.from({ length: 50 }, () => findingOf([1n], returned(1n), returned(2n)));
    const text = renderMarkdown(redact(suiteResult(caseResult({ findings }))), { maxBytes: 1000 });
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(1000);
    expect(text).toMatch(/^## ❌ Parity: failed[^]*Value difference[^]*cut to fit/);
  });

  it("is not green in JUnit when no case ran", () => {
    expect(renderJunit(errorReport(new ParityError("No config.")))).toMatch(/tests="1" failures="0" errors="1"/);
  });
});
