// The mutants of a pandas candidate, under each backend. Only classification is timed: the unmutated run is shared.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parity, report, run, scratch } from "./harness.js";

async function gate(cwd, candidate, examples) {
  await run(parity("mutate-parity", "--candidate", candidate, "--max-examples", String(examples), "-j", "1"), { cwd });
  const result = JSON.parse(readFileSync(join(cwd, "mutation-reports", "parity-report.json"), "utf8"));
  assert.ok(result.compared >= 50, `Only ${result.compared} mutants were compared.`);
  const label = `${candidate}, ${examples} inputs, ${result.compared - result.killed} of ${result.compared} survive`;
  report(label, result.candidate_seconds, { unit: "s" });
  report("  fresh", result.reference_seconds, { unit: "s" });
  return result.reference_seconds / result.candidate_seconds;
}

export default async function () {
  const cwd = scratch("mutation");
  report("  speed against fresh", await gate(cwd, "redefine", 100), { atLeast: 10 });
  // Calls cost the same under any backend, and a mutant that few inputs kill, or none, takes many of them.
  report("  speed against fresh", await gate(cwd, "redefine", 1000));
  report("  speed against fresh", await gate(cwd, "hot-swap", 100));
}
