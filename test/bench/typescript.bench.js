// A correct TypeScript rewrite: 1,000 generated examples against a fast-check script, and one large fixture.
import assert from "node:assert/strict";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { transform } from "sucrase";
import { node, parity, python, report, ROOT, run, scratch, time } from "./harness.js";

async function search(cwd) {
  const read = (name) => readFileSync(join(cwd, name), "utf8");
  // The least that a script can cost: its TypeScript is built beforehand, off the clock.
  for (const name of ["reference", "candidate"]) {
    const { code } = transform(read(`${name}.ts`), { transforms: ["typescript"], disableESTransforms: true });
    writeFileSync(join(cwd, `${name}.built.js`), code);
  }
  writeFileSync(join(cwd, "built.mjs"), read("plain.mjs").replaceAll('.ts"', '.built.js"'));
  const verify = () => {
    const { cases } = JSON.parse(read("report.json"));
    assert.ok(cases[0].examples_run >= 1000, `Only ${cases[0].examples_run} examples ran.`);
  };
  const times = await time(
    {
      "fast-check, run by tsx": node("--import", "tsx", "plain.mjs"),
      "fast-check, built beforehand": node("built.mjs"),
      Parity: { command: parity("check", "--json", "report.json"), verify },
    },
    { cwd, repeats: 21 },
  );
  const ratioTo = (name) => times.Parity.seconds / times[name].seconds;
  report("1,000 TypeScript examples, against fast-check", ratioTo("fast-check, run by tsx"), { atMost: 2 });
  report("The same, against a script built beforehand", ratioTo("fast-check, built beforehand"));
}

async function largeFixture(cwd) {
  await run(python(join(import.meta.dirname, "orders", "write.py"), "1000000"), { cwd });
  const entries = { floor: node("--import", "tsx", "floor.mjs"), Parity: parity("check", "-c", "large.toml") };
  const { floor, Parity } = await time(entries, { cwd, repeats: 3 });
  report("1,000,000 row objects, against the floor", Parity.seconds / floor.seconds, { atMost: 3 });
}

export default async function () {
  const cwd = scratch("typescript", { "package.json": '{ "type": "module" }' });
  symlinkSync(join(ROOT, "node_modules"), join(cwd, "node_modules"));
  await search(cwd);
  await largeFixture(cwd);
}
