// usage: npm run bench [-- NAME...] [--repeats N]   Runs NAME.bench.js, or every benchmark, against dist/.
// PARITY_BUNDLE names another folder to time.
// A benchmark's default export is an async function that uses harness.js. The exit status is 1 if a target is missed.
import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { parseArgs } from "node:util";
import { session } from "./harness.js";

const SUFFIX = ".bench.js";
const { values, positionals } = parseArgs({ options: { repeats: { type: "string" } }, allowPositionals: true });
const known = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
if (positionals.some((name) => !known.includes(name)) || !/^[1-9]\d*$/.test(values.repeats ?? "1")) {
  console.error(`usage: npm run bench -- [${known.join("|")}]... [--repeats N]`);
  process.exit(2);
}

session.repeats = values.repeats && Number(values.repeats);
console.log(`${availableParallelism()} × ${cpus()[0]?.model}, ${process.platform}, Node ${process.versions.node}`);
for (const name of positionals.length > 0 ? positionals : known) {
  console.log(`\n# ${name}`);
  try {
    await (await import(`./${name}${SUFFIX}`)).default();
  } catch (error) {
    console.error(error);
    session.misses.push(`${name} did not finish`);
  }
}
if (session.misses.length > 0) {
  console.log(`\nMissed: ${session.misses.join("; ")}`);
  process.exitCode = 1;
}
