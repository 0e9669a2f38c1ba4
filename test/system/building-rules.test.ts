import { execa } from "execa";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { verdictsIn } from "../datasets/support.js";
import { Project } from "../support/cli.js";
import { startPostgres } from "../support/postgres.js";

const server = await startPostgres();
afterAll(() => server.stop());

function copy(): Project {
  const project = new Project();
  cpSync(join(import.meta.dirname, "../../fixtures/building-rules"), project.root, { recursive: true });
  return project;
}

const QUIET_RULES = `
import inspect, pandas as pd, twins
history, weather = (pd.read_parquet(f"data/ahu/edge/{name}.parquet") for name in ("history", "weather"))
rules = [rule for name, rule in inspect.getmembers(twins, inspect.isfunction) if name[0] != "_"]
print(len(rules), [rule.__name__ for rule in rules if not rule(history, weather).iloc[:, 1].any()])
`;

describe("the pack of building rules", () => {
  it("gives its pinned verdict on all four engines", async () => {
    const { code, output } = await copy().check([], { env: { PGURL: server.url } });
    const line = (known: number) =>
      `parity: compared=10 matched=${10 - known} known-divergent=${known} unexpected=0 -> OK`;
    expect([code, ...verdictsIn(output)], output).toEqual([0, line(1), line(2), line(1), line(1)]);
    expect(output).not.toContain(server.password);
  });

  it("has data on which every rule fires", async () => {
    const project = copy();
    await project.run(["dataset", "export", "data", "--profile", "edge", "--side", "reference"]);
    expect((await execa("python3", ["-c", QUIET_RULES], { cwd: project.root })).stdout).toBe("10 []");
  });

  it("fails on PostgreSQL when a query forgets that its readings are in Fahrenheit", async () => {
    const [project, rule] = [copy(), "rules/supply_too_warm.sql"];
    project.write({ [rule]: project.read(rule).replace("> 70", "> 21.1") });
    const { code, report } = await project.check(["--case", "ahu.supply_too_warm.postgres"], {
      env: { PGURL: server.url },
    });
    expect(code).toBe(1);
    expect(report.cases[0].failures).toMatchObject([{ input_rows: 1, location: { file: rule, line: 4 } }]);
  });
});
