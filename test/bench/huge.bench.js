// Ten times the rows of large.bench.js.
import { parity, python, report, run, scratch, time } from "./harness.js";

export default async function () {
  const [million, tenMillion] = [scratch("orders"), scratch("orders")];
  await run(python("write.py", "1000000"), { cwd: million });
  const { stdout } = await run(python("write.py", "10000000"), { cwd: tenMillion });
  const [fixture, output] = stdout.split(" ").map((bytes) => bytes / 1e6);
  for (const order of ["strict", "keyed"]) {
    const command = parity("check", "-c", "large.toml", "--case", order);
    const [small, large] = Object.values(
      await time({
        [`1,000,000 rows, ${order}`]: { command, cwd: million, repeats: 3 },
        [`10,000,000 rows, ${order}`]: { command, cwd: tenMillion, repeats: 1, warmups: 0 },
      }),
    );
    report(`10,000,000 rows, ${order}, against 1,000,000`, large.seconds / small.seconds, { atMost: 12 });
    report("Controller's memory, against fixture and outputs", large.megabytes / (fixture + 2 * output), { atMost: 3 });
    report("The same, against the fixture alone", large.megabytes / fixture);
  }
}
