import { resolve } from "node:path";
import { expect, test } from "vitest";
import { Project } from "../support/cli.js";

test("redefine agrees with fresh on the whole pinned corpus", { timeout: 600_000 }, async () => {
  const project = new Project();
  const { code, output } = await project.run(["mutate-parity", resolve("fixtures/mutation-corpus"), "--corpus"]);
  expect(code, output).toBe(0);
  const report = project.json("mutation-reports/parity-report.json");
  expect(report).toMatchObject({ mismatches: [], excluded: { errors: 0, one_backend_only: 0 } });
  expect(report.swapped).toBeGreaterThanOrEqual(200);
  expect(report.killed).toBeLessThan(report.compared);
});
