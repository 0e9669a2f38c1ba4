// How many of twelve hard faults are found, beside parity-check with equal examples and with equal time.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "smol-toml";
import { parity, readReport, report, run, scratch } from "./harness.js";
import { peers } from "./peers.js";

const EXAMPLES = 1000;
const PEER = "parity-check 0.18.1";
const CONFIG = readFileSync(join(import.meta.dirname, "faults", "parity.toml"), "utf8");
const NAMES = parse(CONFIG).cases.map(({ name }) => name);

export default async function () {
  const cwd = scratch("faults", { "fixed.toml": CONFIG.replaceAll('"faulty:', '"fixed:') });
  const peer = (await peers(cwd, "parity.toml"))[PEER];

  /** Checks each case in a process of its own. */
  async function checkAll(command, examples, env) {
    const runs = [];
    for (const name of NAMES) {
      const flags = [
        "--case",
        name,
        "--max-examples",
        String(examples),
        "--max-findings",
        "1",
        "--json",
        "report.json",
      ];
      const { seconds } = await run([...command, ...flags], { cwd, env, exitCode: [0, 1, 2] });
      runs.push({ ...readReport(cwd).cases[0], seconds });
    }
    return runs;
  }
  const meanOf = (runs, key) => runs.reduce((sum, each) => sum + each[key], 0) / runs.length;
  function show(label, runs, target) {
    const found = runs.filter(({ status }) => status === "failed").length;
    report(`${label}: faults found`, found, { unit: `of ${NAMES.length}`, ...target });
    report(`${label}: mean time`, meanOf(runs, "seconds"), { unit: "s" });
  }

  const [ours, fixed] = [
    await checkAll(parity("check"), EXAMPLES),
    await checkAll(parity("check", "-c", "fixed.toml"), EXAMPLES),
  ];
  show("Parity", ours, { atLeast: NAMES.length });
  const alarms = fixed.filter(({ status }) => status !== "passed").length;
  report("Parity: false alarms", alarms, { unit: `of ${NAMES.length}`, atMost: 0 });
  const theirs = await checkAll(peer.command, EXAMPLES, peer.env);
  show(`${PEER}, equal examples`, theirs);
  // The peer has no time budget. It gets what it runs in the time of our whole search, and its start-up for free.
  const perSecond = meanOf(theirs, "examples_run") / meanOf(theirs, "seconds");
  show(`${PEER}, equal time`, await checkAll(peer.command, Math.ceil(perSecond * meanOf(fixed, "seconds")), peer.env));
}
