import { beforeAll, expect, test } from "vitest";
import { mergeReports } from "../../src/gates/merge/merge.js";
import { SCHEMA, script, SCRIPT_FAULTS, scriptCase, scriptOrders } from "../support/github/orders.js";
import { Repository } from "../support/github/repository.js";

const LOGGING = `import { appendFileSync } from "node:fs";
export function run(rows) {
  appendFileSync(process.env.LOG, JSON.stringify(rows) + "\\n");
  return rows;
}`;

const CONFIG = [
  scriptCase("faulty", SCHEMA),
  scriptCase("logged", SCHEMA).replace("./old", "./same").replace("./new", "./logging"),
  scriptCase("empty", SCHEMA).replace("./old", "./none").replace("./new", "./nothing"),
  scriptCase("broken", SCHEMA).replace("./old", "./broken").replace("./new", "./still-broken"),
].join("");

const SHARDS = ["1", "2", "3"];
let repository: Repository;
let whole: any;
let parts: any[];

beforeAll(async () => {
  repository = new Repository({
    ...scriptOrders(),
    "parity.toml": CONFIG,
    "new.mjs": script(SCRIPT_FAULTS.large, SCRIPT_FAULTS.negative),
    "logging.mjs": LOGGING,
    "same.mjs": "export const run = (rows) => rows;",
    "broken.mjs": "export const run = (rows) => rows.map((row) => row.no.field).length;",
    "still-broken.mjs": "export const run = (rows) => rows.filter((row) => row.no.field).length;",
    "none.mjs": "export const run = () => [];",
    "nothing.mjs": "export const run = (rows) => rows.slice(0, 0);",
  });
  const run = async (name: string, ...args: string[]) => {
    const env = { LOG: repository.write({ [`${name}.log`]: "" }).path(`${name}.log`) };
    await repository.run(["check", "--max-examples=700", `--json=${name}.json`, ...args], { env });
    return repository.json(`${name}.json`);
  };
  [whole, ...parts] = await Promise.all([run("whole"), ...SHARDS.map((index) => run(index, `--shard=${index}/3`))]);
});

const merged = (...reports: any[]) => mergeReports(reports.map((report, index) => ({ label: `job ${index}`, report })));

const verdicts = ({ cases }: any) =>
  cases.map(({ name, status, failures, errors }: any) => ({
    // Only a single run knows the class of the exception.
    ...{ name, status, errors: errors.map(({ message }: any) => message.replace(" (TypeError)", "")) },
    signatures: failures.map((failure: any) => failure.finding_signature).sort(),
  }));

test("shards try the inputs that one run does, and share them out", () => {
  const tried = (...names: string[]) => new Set(names.flatMap((name) => repository.read(`${name}.log`).split("\n")));
  expect(tried(...SHARDS)).toEqual(tried("whole"));
  for (const name of SHARDS) expect(tried(name).size).toBeLessThan(tried("whole").size * 0.7);
});

test("parity merge gives one run's verdict, and only it refuses the empty pass", async () => {
  const { code } = await repository.run(["merge", ...SHARDS.map((name) => `${name}.json`), "--json=merged.json"]);
  const report = repository.json("merged.json");
  expect([code, verdicts(report)]).toEqual([2, verdicts(whole)]);
  expect(report.cases.map(({ status }: any) => status)).toEqual(["failed", "passed", "error", "error"]);
  expect(report.cases[1].examples_run).toBe(whole.cases[1].examples_run);
  expect(parts.map(({ cases }) => cases[2].status)).toEqual(["passed", "passed", "passed"]);
});

const passing = (index: number, provenance = {}) => ({
  ...parts[index],
  status: "passed",
  provenance: { ...parts[index].provenance, ...provenance },
  cases: [parts[index].cases[1]],
});

test("the whole of a passing run passes, in any order", () => {
  expect(merged(passing(2), passing(0), passing(1)).status).toBe("passed");
});

test.each<[string, () => any[]]>([
  ["no report from shard 2/3", () => []],
  ["is from commit bbbbbbbbbbbb", () => [passing(1, { commit: "b".repeat(40) })]],
  ["another config, seed or selection", () => [passing(1, { config_digest: "other" })]],
  ["disagree on the number of shards", () => [{ ...passing(1), shard: { index: 2, count: 4 } }]],
  ["are both shard 1/3", () => [passing(1), { ...passing(1), shard: { index: 1, count: 3 } }]],
  ["job 2: No disk.", () => [{ ...passing(1), cases: [], errors: [{ message: "No disk." }] }]],
])("an incomplete run cannot pass: %s", (reason, others) => {
  const { status, errors } = merged(passing(0), passing(2), ...others());
  expect([status, JSON.stringify(errors)]).toEqual(["error", expect.stringContaining(reason)]);
});

test("a declared lane that no job ran, or no report at all, cannot pass", () => {
  const inLane = (index: number) => {
    const report = passing(index, { declared_lanes: ["old", "new"] });
    return { ...report, cases: [{ ...report.cases[0], lane: "old" }] };
  };
  expect(merged(inLane(0), inLane(1), inLane(2)).errors[0]!.message).toContain("any shard of lane new");
  expect(merged().status).toBe("error");
});

test("a shard past the last one is refused", async () => {
  const { code, stderr } = await repository.run(["check", "--shard=4/3"]);
  expect([code, stderr]).toEqual([2, expect.stringContaining("--shard must look like 2/4")]);
});
