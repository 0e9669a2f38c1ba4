import { execa } from "execa";
import { cpSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, it } from "vitest";
import { Project } from "../support/cli.js";

const ROOT = join(import.meta.dirname, "..", "..");

it("compares a C program with its Python ports, through a generated adapter", async () => {
  const project = new Project();
  cpSync(join(ROOT, "fixtures", "compiled-port"), project.root, { recursive: true });
  const PATH = `${process.env.PATH}${delimiter}${join(ROOT, ".cache", "cc", "bin")}`;
  await execa("cc", ["-o", "fees", "fees.c"], { cwd: project.root, env: { PATH } });
  expect(await project.run(["adapter", "init", "--program", "fees"])).toMatchObject({ code: 0 });
  expect(await project.run(["doctor"])).toMatchObject({ code: 0 });

  const { code, report } = await project.check();
  const [hasty, faithful] = report.cases;
  expect([code, hasty.status, faithful.status]).toEqual([1, "failed", "passed"]);
  expect(hasty.failures[0]).toMatchObject({ input_rows: 1, mismatches: [{ kind: "value" }] });
  expect(faithful.examples_run).toBeGreaterThanOrEqual(200);
  expect(await project.run(["replay", hasty.failures[0].artifact])).toMatchObject({ code: 1 });
});
