// Stateful systems: what 1,000 generated sequences cost, and how many runs shrinking a long sequence takes.
import assert from "node:assert/strict";
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "smol-toml";
import { parity, python, readReport, report, run, scratch, time } from "./harness.js";

function configure(cwd, file, reference, candidate, rest = {}) {
  const sides = { reference: { factory: `stock:${reference}` }, candidate: { factory: `stock:${candidate}` } };
  writeFileSync(join(cwd, file), stringify({ cases: [{ name: "stock", ...sides, ...rest }] }));
  return parity("check", "-c", file, "--json", "report.json");
}

async function search(cwd) {
  await run(configure(cwd, "record.toml", "Stock", "Recorder"), { cwd });
  await run(python("bare.py", "prepare"), { cwd });
  const command = configure(cwd, "search.toml", "Stock", "Rewrite");
  const verify = () => assert.equal(readReport(cwd).cases[0].generated_examples, 1000);
  const times = await time(
    {
      "A bare loop over the same calls": python("bare.py"),
      "Parity's start-up: one sequence": [...command, "--max-examples", "1"],
      "Parity, 1,000 sequences": { command, verify },
    },
    { cwd, repeats: 7 },
  );
  const [bare, startUp, whole] = Object.values(times).map(({ seconds }) => seconds);
  report("1,000 sequences, against a bare loop plus start-up", whole / (bare + startUp), { atMost: 3 });
  report("The same less start-up, against the loop alone", (whole - startUp) / bare);
}

async function shrinking(cwd) {
  const event = (operation, sku, count) => ({ operation, args: operation === "level" ? [sku] : [sku, count] });
  const guilty = { 23: "receive", 87: "ship", 140: "receive", 188: "level" };
  const sequence = Array.from({ length: 200 }, (_, at) =>
    at in guilty
      ? event(guilty[at], "kettle", 1)
      : event(["receive", "ship", "level"][at % 3], `sku-${at % 7}`, at + 1),
  );
  const runsWith = async (shrink) => {
    writeFileSync(join(cwd, "runs.txt"), "");
    const rest = { system: { sequence }, generation: { search: false, shrink } };
    await run(configure(cwd, "shrink.toml", "Counted", "Planted", rest), { cwd, exitCode: 1 });
    return statSync(join(cwd, "runs.txt")).size;
  };
  const [without, all] = [await runsWith(false), await runsWith(true)];
  assert.deepEqual(readReport(cwd).cases[0].system.sequence, Object.values(guilty));
  report("Shrinking 200 events to the 4 guilty ones", all - without, { atMost: 80, unit: "runs" });
}

export default async function () {
  const cwd = scratch("systems");
  await shrinking(cwd);
  await search(cwd);
}
