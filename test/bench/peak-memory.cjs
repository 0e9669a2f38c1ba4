// Preloaded into a timed Node process. Its workers are other processes, so they are not counted.
const { writeFileSync } = require("node:fs");

const file = process.env.BENCH_PEAK_FILE;
delete process.env.BENCH_PEAK_FILE;
if (file) process.on("exit", () => writeFileSync(file, String(process.resourceUsage().maxRSS * 1024)));
