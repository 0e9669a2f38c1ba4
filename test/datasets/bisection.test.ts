import { beforeAll, describe, expect, it } from "vitest";
import { Project } from "../support/cli.js";
import { datasetToml } from "./support.js";

// Both sides are queries on SQLite, which starts at once. Each faulty one is right on clean data.

const TIMED = "(SELECT *, unixepoch(ts) AS t FROM input)";
const STEPS = `(SELECT *, t - LAG(t) OVER (PARTITION BY ahu ORDER BY t) AS step FROM ${TIMED})`;
const per = (value: string, from = TIMED): string =>
  `SELECT ahu, CAST(${value} AS REAL) AS x FROM ${from} GROUP BY ahu`;

/** By the stresses that tell them apart: the reference, the candidate, and the rows that are enough. */
const FAULTS: Record<string, [string, string, number]> = {
  nulls: [per("COUNT(temp)"), per("COUNT(*)"), 1],
  duplicates: [per("COUNT(DISTINCT t)"), per("COUNT(t)"), 2],
  gap: [per("TOTAL(MIN(step, 3600))", STEPS), per("TOTAL(step)", STEPS), 2],
  jitter: [per("TOTAL(t % 1800 < 900 OR t % 1800 > 1700)"), per("TOTAL(t % 1800 = 0)"), 1],
  out_of_order: [
    per("MIN(t)"),
    "SELECT ahu, CAST(unixepoch(ts) AS REAL) AS x FROM input WHERE rowid IN (SELECT MIN(rowid) FROM input GROUP BY ahu)",
    2,
  ],
  dst: [per("TOTAL((t / 3600 - IIF(ts >= '2026-03-08 08', 5, 6)) % 24)"), per("TOTAL((t / 3600 - 6) % 24)"), 1],
  planted: [per("TOTAL(temp NOT BETWEEN 5 AND 35)"), per("0"), 1],
  "nulls+jitter": [per("TOTAL(temp IS NULL AND t % 1800 > 0)"), per("0"), 1],
};

const OTHERS: Record<string, [string, string]> = {
  clean: [per("TOTAL(temp > 30)"), per("TOTAL(temp > 33)")],
  ties: [per("COUNT(DISTINCT ROUND(temp))"), per("COUNT(temp)")],
  streak: [per("TOTAL(temp BETWEEN 20 AND 20.9) > 1"), per("0")],
  two: [per("COUNT(DISTINCT IIF(temp IS NULL, NULL, t))"), per("COUNT(*)")],
};

const nameOf = (stresses: string): string => stresses.replace("+", "-");
const caseOf = (name: string, dataset?: string): string => `
[[cases]]
name = "${name}"
reference = { sql = "${name}-reference.sql", engine = "sqlite" }
candidate = { sql = "${name}.sql", engine = "sqlite" }
performance.enabled = false
${datasetToml("cases", dataset)}`;

const pairs = Object.entries({ ...FAULTS, ...OTHERS }).map(([key, [one, other]]) => [nameOf(key), one, other] as const);
const project = new Project({
  ...Object.fromEntries(
    pairs.flatMap(([name, one, other]) => [
      [`${name}-reference.sql`, one],
      [`${name}.sql`, other],
    ]),
  ),
  "parity.toml": pairs.map(([name]) => caseOf(name)).join(""),
});

const stressesOf = ({ needs }: any): string =>
  needs.flatMap(({ subject, trait }: any) => (subject ? [] : trait)).join("+");

describe("a difference on a dataset", () => {
  let run: Awaited<ReturnType<Project["check"]>>;
  const failuresOf = (name: string, { report } = run): any[] =>
    report.cases.find((each: any) => each.name === name).failures;
  beforeAll(async () => void (run = await project.check()));

  it.each(Object.entries(FAULTS))("is traced to %s, and shrunk", (stresses, [, , rows]) => {
    const failures = failuresOf(nameOf(stresses));
    expect(failures.map(stressesOf), run.output).toEqual([stresses]);
    expect(failures[0]).toMatchObject({
      scope: "edge",
      input_rows: rows,
      location: { file: `${nameOf(stresses)}.sql` },
    });
    expect(failures[0].causes.map(({ name }: any) => name)).toContain(stresses);
  });

  it("is blamed on no stress when clean data shows it", () => {
    expect(failuresOf("clean")).toMatchObject([{ scope: "basic", input_rows: 1, needs: [{ subject: "temp" }] }]);
    expect(run.stdout).toContain("The duplicates stress alone brings out the difference");
  });

  it("is blamed on ties only when they matter, and not when shrinking made two readings equal", () => {
    const causes = ["ties", "streak"].map((name) => failuresOf(name)[0].causes.map((cause: any) => cause.name));
    expect(causes).toEqual([["ties"], []]);
  });

  it("does not hide another in the same column once it is accepted, and keeps its signature on another seed", async () => {
    const [first, second, ...more] = failuresOf("two");
    expect([stressesOf(first), stressesOf(second), ...more].sort()).toEqual(["duplicates", "nulls"]);
    expect((await project.run(["replay", second.artifact])).code).toBe(1);
    project.write({ "parity.toml": caseOf("two", "seed = 3") });
    await project.run(["accept", first.artifact, "--reason", "Agreed."]);
    const open = failuresOf("two", await project.check()).filter(({ approved }) => !approved);
    expect(open.map(({ finding_signature }) => finding_signature)).toEqual([second.finding_signature]);
  });
});
