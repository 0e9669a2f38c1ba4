import { expect, test } from "vitest";
import { Repository } from "../support/github/repository.js";
import { emptyState } from "../support/github/stand-in.js";
import { runStep } from "../support/github/step.js";
import { integers, plainCase } from "./support.js";

const script = (limit: string) =>
  `export function f(n) {\n  if (n === 70n) return n;\n  return n < ${limit} ? n : -n;\n}\n`;

test("the Action annotates survivors on changed lines, and gates on the score", async () => {
  const repository = new Repository({
    "old.mjs": script("50n"),
    "new.mjs": script("50n"),
    "parity.toml": plainCase("f", integers(1, 9), "", ".mjs"),
  });
  const state: any = { ...emptyState(), permissions: { contents: "read", checks: "write" } };
  const trigger = repository.pullRequest({ "new.mjs": script("0x32n") }, { "notes.txt": "" });
  const inputs = { mutate: "redefine", "min-score": "80", provision: "false" };
  const { code, summary } = await runStep(repository, state, trigger, { inputs });

  expect([code, state.violations]).toEqual([1, []]);
  expect(summary).toMatch(/Mutation score [\d.]+%.*below 80%[^]*new\.mjs:2[^]*new\.mjs:3/);
  const [{ conclusion, batches }] = state.checkRuns;
  expect(conclusion).toBe("failure");
  expect(batches[0].map(({ path, start_line }: any) => `${path}:${start_line}`)).toEqual(["new.mjs:3", "new.mjs:3"]);
  expect(batches[0][0]).toMatchObject({ annotation_level: "warning", message: expect.stringContaining("n <= 0x32n") });
  expect(repository.json(".parity/mutation.json")).toMatchObject({ status: "failed" });
});
