// Times whole processes side by side, and holds their ratios to targets. search.bench.js shows the use.
import { execa } from "execa";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { installTestEnvironment, programIn } from "../../.ci/python.js";

export const ROOT = join(import.meta.dirname, "..", "..");
export const BUNDLE = resolve(process.env.PARITY_BUNDLE ?? join(ROOT, "dist"));
export const PYTHON = programIn(installTestEnvironment(), "python");

/** What run.js shares with every benchmark. */
export const session = { repeats: undefined, misses: [] };

const temporary = mkdtempSync(join(tmpdir(), "parity-bench-"));
process.on("exit", () => rmSync(temporary, { recursive: true, force: true }));

/** A folder that is removed at exit, with a copy of `source` (relative to test/bench) and then these files in it. */
export function scratch(source, files = {}) {
  const folder = mkdtempSync(join(temporary, "work-"));
  if (source) cpSync(resolve(import.meta.dirname, source), folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

/** Commands for `run` and `time`. The peak memory of one that runs Node is measured too. */
export const node = (...args) => [process.execPath, "--require", join(import.meta.dirname, "peak-memory.cjs"), ...args];
export const parity = (...args) => node(join(BUNDLE, "index.js"), ...args);
export const python = (...args) => [PYTHON, ...args];

/** Runs a command once, with the tests' Python first on PATH. A run that ends with another status is an error. */
export async function run([program, ...args], { cwd, env, exitCode = 0 } = {}) {
  const peakFile = join(mkdtempSync(join(temporary, "peak-")), "bytes");
  const PATH = `${dirname(PYTHON)}${delimiter}${process.env.PATH}`;
  const variables = { PATH, VIRTUAL_ENV: undefined, CONDA_PREFIX: undefined, BENCH_PEAK_FILE: peakFile, ...env };
  const result = await execa(program, args, { cwd, env: variables, stdin: "ignore", all: true, reject: false });
  if (![exitCode].flat().includes(result.exitCode)) {
    const cause = result.all?.slice(-2000) || result.shortMessage;
    throw new Error(`${result.escapedCommand} ended with ${result.exitCode}, not ${exitCode}:\n${cause}`);
  }
  const megabytes = existsSync(peakFile) ? Number(readFileSync(peakFile, "utf8")) / 1e6 : undefined;
  return { seconds: result.durationMs / 1000, megabytes, stdout: result.stdout };
}

export function median(values) {
  const sorted = values.toSorted((left, right) => left - right);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

async function runOnce({ command, before, verify, ...options }) {
  await before?.();
  const started = performance.now();
  const result =
    typeof command === "function"
      ? { value: await command(), seconds: (performance.now() - started) / 1000 }
      : await run(command, options);
  await verify?.(result);
  return result;
}

/**
 * Times each entry in turn, round after round, so that a busy spell falls on all alike. Prints and gives back
 * `{ [name]: { seconds, megabytes } }`: the median time and the highest peak memory.
 *
 * An entry is a command, an async function, or `{ command, ...options }`. Options, for one entry or for all, are those
 * of `run`, `repeats` (5), `warmups` (1), and the untimed hooks `before()` and `verify(result)`.
 */
export async function time(entries, shared = {}) {
  const plans = Object.entries(entries).map(([name, entry]) => {
    const plan = { repeats: 5, warmups: 1, ...shared, ...(entry.command ? entry : { command: entry }) };
    return { ...plan, name, repeats: session.repeats ?? plan.repeats, runs: [] };
  });
  for (const plan of plans) for (let round = 0; round < plan.warmups; round++) await runOnce(plan);
  for (let round = 0; plans.some(({ repeats }) => round < repeats); round++) {
    for (const plan of plans) if (round < plan.repeats) plan.runs.push(await runOnce(plan));
  }
  return Object.fromEntries(plans.map(({ name, runs }) => [name, summarise(name, runs)]));
}

const print = (label, figure, note) => console.log(`  ${label.padEnd(52)}${figure.padStart(11)}  ${note}`.trimEnd());

function summarise(name, runs) {
  const times = runs.map(({ seconds }) => seconds);
  const peaks = runs.flatMap(({ megabytes }) => megabytes ?? []);
  const [seconds, megabytes] = [median(times), peaks.length > 0 ? Math.max(...peaks) : undefined];
  const range = `${Math.min(...times).toFixed(2)} to ${Math.max(...times).toFixed(2)} in ${times.length} runs`;
  const notes = [times.length > 1 ? range : "one run", ...(megabytes ? [`peak ${megabytes.toFixed(0)} MB`] : [])];
  print(name, `${seconds.toFixed(2)} s`, notes.join(", "));
  return { seconds, megabytes };
}

/** Prints a figure, by default a ratio, beside its target if it has one. A miss fails the run. */
export function report(label, value, { atMost, atLeast, unit = "×" } = {}) {
  const shown = (number) => `${Number(number?.toPrecision(3))}${unit === "×" ? "" : " "}${unit}`;
  if (atMost === undefined && atLeast === undefined) return print(label, shown(value), "");
  const isMet = value <= (atMost ?? Infinity) && value >= (atLeast ?? -Infinity);
  const target = atMost === undefined ? `at least ${shown(atLeast)}` : `at most ${shown(atMost)}`;
  print(label, shown(value), `target ${target}: ${isMet ? "met" : "MISSED"}`);
  if (!isMet) session.misses.push(label);
}

export const readReport = (folder) => JSON.parse(readFileSync(join(folder, "report.json"), "utf8"));
