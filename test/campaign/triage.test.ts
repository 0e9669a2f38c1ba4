import { beforeAll, describe, expect, it } from "vitest";
import { caseOf, checkCases, needsOf } from "./support.js";

const JOB = `
  const NAMES = ["q1", "q2", "q3", "q4"];
  const fees = (fee) => (rows) => rows.map((row) => ({ id: row.id, fee: fee(row), twice: 2 * fee(row) }));
  const base = ({ region, amount }) => amount + (region === null ? 5 : 1);
  export const old = fees(base);
  export const nullRegion = fees(({ amount }) => amount + 1);
  export const alsoLarge = fees(({ amount }) => amount + (amount > 900 ? 2 : 1));
  export const alsoLargeWhenNull = fees(({ region, amount }) => amount + (amount > 900 && region === null ? 50 : 1));
  export const dropsNulls = (rows) => old(rows.filter(({ region }) => region !== null));
  export const refusesEmpty = (rows) => { if (rows.length === 0) throw new Error("no"); return old(rows); };
  export const refusesMore = (rows) => { if (rows.length === 0 || rows.some((r) => r.amount > 900)) throw new Error("no"); return old(rows); };
  const wide = (add) => (rows) => rows.map(({ amount }) => Object.fromEntries(NAMES.map((name) => [name, amount + add])));
  export const [wideOld, wideNew] = [wide(0), wide(1)];
  export const padsOld = (rows) => rows.map((row) => Object.fromEntries(NAMES.map((name) => [name, row[name]])));
  export const padsNew = (rows) => rows.map((row) => Object.fromEntries(NAMES.map((name) => [name, row[name] === 77 ? 0 : row[name]])));
  export const twoFaults = (rows) => old(rows).map((row, at) => ({
    ...row,
    id: rows[at].region === null ? -1 : row.id,
    twice: rows[at].amount > 900 ? 0 : row.twice,
  }));`;

const SCHEMA = `generation.max_examples = 250
  schema.columns = [
    { name = "id", dtype = "int32", nullable = false, unique = true, minimum = 1 },
    { name = "region", dtype = "string", categories = ["north", "south"] },
    { name = "amount", dtype = "int32", nullable = false, minimum = 1, maximum = 1000 },
  ]`;

const against = (candidate: string, known = "", name = candidate) =>
  caseOf(name, "./job.mjs:old", `./job.mjs:${candidate}`, `${SCHEMA}\nknown_differences = [${known}]`);
const check = (config: string[], ...args: string[]) =>
  checkCases({ "job.mjs": JOB, "parity.toml": config.join("") }, args);
const pathsOf = ({ mismatches }: any): string[] => mismatches.map(({ path }: any) => path);

let found: Record<string, any>;
const CANDIDATES = ["nullRegion", "alsoLarge", "dropsNulls", "refusesEmpty", "twoFaults"];

beforeAll(async () => {
  const wide = caseOf("wide", "./job.mjs:wideOld", "./job.mjs:wideNew", SCHEMA);
  ({ cases: found } = await check([...CANDIDATES.map((name) => against(name)), wide]));
});

describe("findings", () => {
  it("are one for a fault that shows in two columns, in rows, or in each column of a loop", () => {
    expect(found.nullRegion.failures.map(pathsOf)).toEqual([["$.fee", "$.twice"]]);
    expect(found.nullRegion.failures.map(needsOf)).toEqual([["region null"]]);
    expect(found.dropsNulls.failures.map(needsOf)).toEqual([["region null"]]);
    expect(found.wide.failures).toHaveLength(1);
  });

  it("are two for two faults, in one column or in two", () => {
    expect(found.alsoLarge.failures.map(needsOf)).toEqual([["region null"], ["amount particular"]]);
    expect(found.twoFaults.failures.map(pathsOf)).toEqual([["$.id"], ["$.twice"]]);
  });

  it("keep their signatures from seed to seed, and when a second fault joins them", async () => {
    const signatures = (report: any) => report.failures.map((each: any) => each.finding_signature).sort();
    const { cases } = await check(
      CANDIDATES.map((name) => against(name)),
      "--seed",
      "77",
    );
    for (const name of CANDIDATES) expect(signatures(cases[name])).toEqual(signatures(found[name]));
    expect(signatures(found.alsoLarge)).toContain(signatures(found.nullRegion)[0]);
  });

  it("name a fault of several columns after the leftmost, whichever is met first", async () => {
    const columns = [1, 2, 3, 4].map((at) => `{ name = "q${at}", dtype = "int32" }`);
    const rest = `generation.max_examples = 250\nschema.columns = [${columns.join()}]`;
    const names = ["a", "b", "c"];
    const { cases } = await check(names.map((name) => caseOf(name, "./job.mjs:padsOld", "./job.mjs:padsNew", rest)));
    expect(names.map((name) => cases[name].failures.map(needsOf))).toEqual(names.map(() => [["q1 particular"]]));
  });

  it("stop at max_findings", async () => {
    const { cases } = await check([against("twoFaults")], "--max-findings", "1");
    expect(cases.twoFaults).toMatchObject({ findings_discovered: 1, stopped_by: "max_findings" });
  });
});

describe("known differences", () => {
  let cases: Record<string, any>;
  const states = (name: string) => [
    cases[name].status,
    ...cases[name].known_differences.map(({ state }: any) => state),
  ];
  const open = (name: string) => cases[name].failures.filter(({ approved }: any) => !approved).map(needsOf);

  beforeAll(async () => {
    const signature = (name: string) =>
      `{ signature = "${found[name].failures[0].finding_signature}", reason = "Agreed." }`;
    const columns = (rest: string) => `{ columns = ["fee", "twice"], reason = "Agreed.", ${rest} }`;
    const whenNull = 'when = { region = "null" }';
    ({ cases } = await check([
      against("nullRegion", signature("nullRegion"), "signature"),
      against("alsoLarge", signature("nullRegion"), "signature-and-more"),
      against("refusesEmpty", signature("refusesEmpty"), "empty"),
      against("refusesMore", signature("refusesEmpty"), "empty-and-more"),
      against("nullRegion", columns(whenNull), "when"),
      against("alsoLarge", columns(whenNull), "when-and-more"),
      against("nullRegion", columns("max_abs = 8"), "small"),
      against("alsoLargeWhenNull", columns(`${whenNull}, max_abs = 8`), "too-large"),
      against("nullRegion", columns("expires = 2020-01-01"), "expired"),
      against("nullRegion", columns('scope = "another-lane"'), "elsewhere"),
      against("nullRegion", `${columns(whenNull)}, { kind = "dtype", reason = "Gone." }`, "stale"),
      against("nullRegion", `{ signature = "ms1:${"a".repeat(64)}", reason = "Foreign." }`, "foreign"),
    ]));
  });

  it.each(["signature", "empty", "when", "small"])("pass the case, and the search goes on: %s", (name) => {
    expect(states(name)).toEqual(["passed", "seen"]);
    expect(cases[name].generated_examples).toBe(250);
  });

  it.each(["signature-and-more", "when-and-more", "empty-and-more"])(
    "hide no second fault with the same symptom: %s",
    (name) => {
      expect(open(name)).toEqual([["amount particular"]]);
    },
  );

  it("accept nothing past their size, date or scope", () => {
    expect(open("too-large")).toEqual([["region null", "amount particular"]]);
    expect(["expired", "elsewhere"].map(states)).toEqual([
      ["failed", "expired"],
      ["failed", "out_of_scope"],
    ]);
  });

  it("are stale when no input shows them", () => expect(states("stale")).toEqual(["passed", "seen", "stale"]));

  it("say when another tool wrote the signature", () => {
    expect(cases.foreign).toMatchObject({ status: "failed", notes: [expect.stringContaining("Another tool")] });
  });
});
