// How often the performance gate is wrong while another process loads the machine. Each case gets fresh workers.
import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "smol-toml";
import { parity, readReport, report, run, scratch, session } from "./harness.js";

/** It comes in bursts, since a steady load falls on both sides alike. */
const LOAD = `setInterval(() => {
  for (const end = Date.now() + Math.random() * 60; Date.now() < end; ) new Float64Array(1e6).fill(1);
}, 15); process.stdin.resume().on("end", process.exit);`;

async function regressionsOf(cwd, candidate, runs) {
  const side = (name) => ({ target: `sides:${name}`, adapter: "pandas", pandas_input: "native" });
  const cases = Array.from({ length: runs }, (_, number) => ({
    name: `run-${number}`,
    fixture: "orders.csv",
    reference: side("reference"),
    candidate: side(candidate),
    generation: { search: false, adversarial_examples: false },
    performance: { fail_on_regression: true },
  }));
  writeFileSync(join(cwd, "parity.toml"), stringify({ cases }));
  await run(parity("check", "--json", "report.json"), { cwd, exitCode: [0, 1] });
  return readReport(cwd).cases.filter(({ status }) => status === "failed").length;
}

export default async function () {
  const runs = session.repeats ?? 100;
  const cwd = scratch("gate", { "orders.csv": "id,region,price\n1,north,2.5\n2,south,4.0\n3,north,1.25\n" });
  const load = spawn(process.execPath, ["-e", LOAD], { stdio: ["pipe", "ignore", "inherit"] });
  try {
    const unit = `of ${runs}`;
    report("False regressions of equal code", await regressionsOf(cwd, "equal", runs), { atMost: 0, unit });
    const caught = await regressionsOf(cwd, "twice", runs);
    report("2× slowdowns caught", caught, { atLeast: Math.ceil(runs * 0.95), unit });
  } finally {
    load.kill();
  }
}
