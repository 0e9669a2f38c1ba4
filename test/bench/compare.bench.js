// Two frames of 1,000,000 rows and six columns, compared by key. Reading them and importing are off the clock.
import { join } from "node:path";
import { installEnvironment, programIn } from "../../.ci/python.js";
import { node, report, ROOT, run, scratch } from "./harness.js";

const PEERS = { datacompy: "1.1.0", diffly: "1.6.0" };

export default async function () {
  const cwd = scratch("compare");
  const pins = Object.entries(PEERS).map(([name, release]) => `${name}==${release}`);
  const python = programIn(installEnvironment("comparers", [...pins, "numpy"]), "python");
  await run([python, "peers.py", "write"], { cwd });
  const seconds = {};
  for (const name of Object.keys(PEERS))
    seconds[name] = Number((await run([python, "peers.py", name], { cwd })).stdout);
  const fastest = Math.min(...Object.values(seconds));
  const script = join(import.meta.dirname, "compare", "parity.ts");
  seconds.Parity = Number((await run(node("--import", "tsx", script, cwd), { cwd: ROOT })).stdout);
  for (const [name, figure] of Object.entries(seconds)) report(`${name} ${PEERS[name] ?? ""}`, figure, { unit: "s" });
  report("Parity's speed, against the faster peer's", fastest / seconds.Parity, { atLeast: 2 });
}
