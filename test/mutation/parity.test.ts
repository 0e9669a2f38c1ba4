import { expect, test } from "vitest";
import { loadSuite } from "../../src/config/suite.js";
import type { Backend } from "../../src/gates/mutation/backends/backend.js";
import { backendNamed, classify } from "../../src/gates/mutation/classify.js";
import { compareClassifications, mutateParity } from "../../src/gates/mutation/mutate-parity.js";
import { parityReportSchema } from "../../src/gates/mutation/schema.js";
import { subjectOfSuite } from "../../src/gates/mutation/subjects.js";
import { Project } from "../support/cli.js";
import { integers, plainCase } from "./support.js";

const REPORT = "mutation-reports/parity-report.json";
const redefine = backendNamed("redefine");

test("both fast backends agree with fresh on the hard cases for swapping", async () => {
  const { root, judges } = await subjectOfSuite(loadSuite("fixtures/mutation-corpus/swapping/parity.toml"));
  const quick = judges.filter((judge) => judge.case !== "wallet");
  const reference = await classify(quick, backendNamed("fresh"), {});
  const held = async (name: "redefine" | "hot-swap") =>
    compareClassifications([{ root, reference, candidate: await classify(quick, backendNamed(name), {}) }], name);
  const agreed = { status: "passed", compared: reference.length, mismatches: [] };
  const [redefined, swapped] = [await held("redefine"), await held("hot-swap")];
  expect([redefined, swapped]).toMatchObject([agreed, agreed]);
  expect(Object.keys(redefined.fallbacks)).toEqual(["import_effect"]);
  expect(Object.keys(swapped.fallbacks).sort()).toEqual(["import_effect", "imported_late", "runs_at_import"]);
  expect(swapped.swapped).toBeGreaterThan(50);
  expect(reference.length - swapped.killed).toBeGreaterThan(2);
});

test("a backend that leaves constants as they were fails the gate, and errors are no agreement", async () => {
  const code = "RATE = 3\ndef f(n): return n * RATE";
  const project = new Project({ "old.py": code, "new.py": code, "parity.toml": plainCase("f", integers(2, 9)) });
  const subject = await subjectOfSuite(loadSuite(project.path("parity.toml")));
  const stale: Backend = {
    name: "stale",
    runnerFor(judge) {
      const runner = redefine.runnerFor(judge);
      return {
        classify: (mutant) => runner.classify(mutant.line === 1 ? { ...mutant, text: "3" } : mutant),
        close: () => runner.close(),
      };
    },
  };
  expect(await mutateParity([subject], stale)).toMatchObject({
    status: "failed",
    compared: 2,
    mismatches: [{ location: { line: 1, column: 8 }, reference_outcome: "killed", candidate_outcome: "survived" }],
  });

  const [judge] = subject.judges;
  const reference = await classify([judge!], redefine, {});
  judge!.mutants = [{ ...judge!.mutants[0]!, text: "3 +" }];
  expect(
    compareClassifications([{ root: "", reference, candidate: await classify([judge!], redefine, {}) }], "broken"),
  ).toMatchObject({
    status: "error",
    compared: 0,
    excluded: { errors: 1, one_backend_only: 1 },
  });
});

test("state that is hidden in a library makes the command exit 1, with the inputs that killed", async () => {
  const project = new Project({
    "old.py": "def f(n): return 3 * n",
    "new.py": "import json\nRATE = vars(json).setdefault('rate', 3)\ndef f(n): return RATE * n",
    "parity.toml": plainCase("f", integers(77, 77)),
  });
  const { code, stdout } = await project.run(["mutate-parity", "--values"]);
  expect([code, stdout]).toEqual([
    1,
    expect.stringMatching(/disputed new\.py:2[^]*fresh: killed by input \d+ of f[^]*77[^]*redefine: survived/),
  ]);
  expect(parityReportSchema.parse(project.json(REPORT)).mismatches).toMatchObject([
    {
      candidate_swap: "redefine",
      candidate_killed_by: [],
      reference_killed_by: [{ input: { lines: [expect.stringContaining("77")] } }],
    },
  ]);
  const quiet = await project.run(["mutate-parity", "parity.toml", "--json"]);
  expect(JSON.parse(quiet.stdout)).toEqual(project.json(REPORT));
  expect(project.json(REPORT).mismatches[0].reference_killed_by[0].input).not.toHaveProperty("lines");
});

test("a mutant that changes a setting of the process does not pass it on", async () => {
  const code =
    "import os\ndef f(n):\n    if n is None: os.environ['SEEN'] = 'yes'\n    return 'SEEN' in os.environ or n > 5";
  const script = "export function g(n) { if (n === null) globalThis.seen = 1; return globalThis.seen ?? n > 5n; }";
  const project = new Project({
    ...{ "old.py": code, "new.py": code, "old.mjs": script, "new.mjs": script },
    "parity.toml": plainCase("f", integers(0, 3)) + plainCase("g", integers(0, 3), "", ".mjs"),
  });
  const { code: status } = await project.run(["mutate-parity", "-j", "1", "--max-examples", "20"]);
  expect([status, project.json(REPORT).fallbacks]).toEqual([0, { shared_state: 2 }]);
});

test("a run in which every mutant fell back is no agreement", async () => {
  const code = "export const f = (n) => -n;";
  const project = new Project({
    "a/old.mjs": code,
    "a/new.mjs": code,
    "a/parity.toml": plainCase("f", integers(1, 9), "", ".mjs"),
  });
  const run = await project.run(["mutate-parity", ".", "--corpus", "--candidate", "hot-swap"]);
  expect([run.code, run.stdout]).toEqual([2, expect.stringContaining("Every mutant fell back to fresh")]);
  expect(project.json(REPORT)).toMatchObject({ status: "error", compared: 1, fallbacks: { unsupported: 1 } });
});
