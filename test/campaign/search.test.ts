import { describe, expect, it } from "vitest";
import { runSuite } from "../../src/campaign/run-suite.js";
import type { RunOptions } from "../../src/campaign/options.js";
import { applyOverrides } from "../../src/config/selection.js";
import { loadSuite } from "../../src/config/suite.js";
import { keyOfInput } from "../../src/inputs/key.js";
import { Project } from "../support/cli.js";
import { caseOf, checkCases } from "./support.js";

/** Faults that uniform random inputs all but never meet. Each says whether a frame shows it. */
const RARE = `
import os

TOKEN = os.environ.get("TOKEN", "")

def old(table): return 1
def same(table): return 1 + (TOKEN in table["text"].to_pylist() and TOKEN != "")
def rare(test): return lambda table: 1 + bool(test(table.to_pylist()))
def runs(rows, name, size): return [[r[name] for r in rows[at : at + size]] for at in range(len(rows) - size + 1)]

constant = rare(lambda rows: any(r["n"] == 86_399 for r in rows))
neighbour = rare(lambda rows: any(r["n"] is not None and 0 < r["n"] - 70_000 < 2 for r in rows))
word = rare(lambda rows: any(r["text"] == "n/a (pending)" for r in rows))
run_of_equals = rare(lambda rows: any(run[0] is not None and len(set(run)) == 1 for run in runs(rows, "n", 8)))
run_of_nulls = rare(lambda rows: any(run[0] and set(run[1:]) == {None} for run in runs(rows, "text", 8)))
leap_day = rare(lambda rows: any(r["day"] and (r["day"].month, r["day"].day) == (2, 29) for r in rows))
past_float = rare(lambda rows: any(r["n"] and abs(r["n"]) < 2**54 and float(r["n"]) != r["n"] for r in rows))
tie = rare(lambda rows: any(r["x"] is not None and 0 < r["x"] < 1e6 and r["x"] % 2 == 0.5 for r in rows))

def old_margin(table): return [r["n"] - 7 * r["day"].toordinal() > -5_000_000 for r in known(table)]
def margin(table): return [r["n"] - 7 * r["day"].toordinal() >= -5_000_000 for r in known(table)]
def known(table): return table.select(["n", "day"]).drop_null().to_pylist()

def nested(table):
    for row in table.to_pylist():
        if row["text"] == "gold":
            if row["n"] == 4_217:
                return 2
    return 1
`;
const FAULTS = [...RARE.matchAll(/^(\w+) = rare|^def (nested)/gm)].map((match) => (match[1] ?? match[2])!);

const INPUT = `reference.adapter = "arrow"
  candidate.adapter = "arrow"
  schema.columns = [{ name = "n", dtype = "int64" }, { name = "x", dtype = "float64" }, { name = "text", dtype = "string" }, { name = "day", dtype = "date" }]`;

function run(candidates: string[], options: RunOptions, overrides = {}, reference = "old") {
  const config = candidates.map((name) => caseOf(name, `job:${reference}`, `job:${name}`, INPUT)).join("");
  const suite = loadSuite(new Project({ "job.py": RARE, "parity.toml": config }).path("parity.toml"));
  return runSuite(applyOverrides(suite, overrides), { keepEvidence: false, ...options });
}

describe("the search", () => {
  it.each(["1", "2"])("finds every rare fault with default settings and seed %s", async (seed) => {
    const { cases } = await run(FAULTS, {}, { seed, maxFindings: 1 });
    expect(cases.map(({ spec, status }) => `${spec.name} ${status}`)).toEqual(FAULTS.map((name) => `${name} failed`));
    expect(cases.map(({ findings }) => findings[0]!.size)).toEqual([1, 1, 1, 8, 8, 1, 1, 1, 1]);
  });

  it("finds the exact threshold of an amount that is computed from two columns", async () => {
    const { cases } = await run(["margin"], {}, { maxFindings: 1 }, "old_margin");
    expect(cases[0]!.findings).toMatchObject([{ size: 1, causes: [{ name: "boundary" }] }]);
  });

  it("tries the same inputs whole and in shards", async () => {
    const tried = async (shard?: RunOptions["shard"]): Promise<string[]> => {
      const keys: string[] = [];
      const onTrials: RunOptions["onTrials"] = (_, trials) =>
        keys.push(...trials.map(({ input }) => keyOfInput(input)));
      await run(["same"], { shard, onTrials }, { maxExamples: 1000 });
      return keys;
    };
    const [whole, ...parts] = await Promise.all([undefined, { index: 1, count: 2 }, { index: 2, count: 2 }].map(tried));
    expect(parts.map(({ length }) => length > 200)).toEqual([true, true]);
    expect(parts.flat().sort()).toEqual(whole!.sort());
  });

  it("takes no text from the environment for a constant", async () => {
    const { status } = await run(
      ["same"],
      { variables: { ...process.env, TOKEN: "s3cr3t-value" } },
      { maxExamples: 250 },
    );
    expect(status).toBe("passed");
  });
});

it("names the lines that no input reached, and stops at a time budget", async () => {
  const job = `export const old = (rows) => rows.length;
    export function count(rows) {
      if (rows.length > 500) {
        return 0;
      }
      return rows.length;
    }`;
  const config = caseOf(
    "count",
    "./job.mjs:old",
    "./job.mjs:count",
    'schema.columns = [{ name = "n", dtype = "int8" }]',
  );
  const { cases } = await checkCases({ "job.mjs": job, "parity.toml": config }, ["--time-budget", "0.5"]);
  expect(cases.count).toMatchObject({
    status: "passed",
    stopped_by: "time_budget",
    coverage: { unreached: [{ file: "job.mjs", line: 4 }] },
  });
});
