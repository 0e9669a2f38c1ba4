import { join } from "node:path";
import { BUNDLE, report, time } from "./harness.js";

export default async function () {
  const cli = (...args) => [process.execPath, join(BUNDLE, "index.js"), ...args];
  const times = await time(
    { "node -e 0": [process.execPath, "-e", "0"], "--version": cli("--version"), "--help": cli("--help") },
    { repeats: 21 },
  );
  report("--version, against node -e 0", times["--version"].seconds / times["node -e 0"].seconds, { atMost: 2 });
  report("--help, against node -e 0", times["--help"].seconds / times["node -e 0"].seconds);
}
