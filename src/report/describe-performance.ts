import { LEAST_BYTES, type Growth, type Performance, type Ratio, type Timing } from "../campaign/timing/result.js";
import { inMebibytes } from "../limits.js";
import { plural } from "../values/format.js";
import type { Line } from "./lines.js";
import type { CaseReport } from "./schema.js";

export const short = (number: number): string => String(Number(number.toPrecision(3)));

export function duration(seconds: number): string {
  if (seconds >= 1) return `${short(seconds)} s`;
  return seconds >= 1e-3 ? `${short(seconds * 1e3)} ms` : `${short(seconds * 1e6)} µs`;
}

export const megabytes = (bytes: number): string => `${(Math.max(bytes, 0) / 1e6).toFixed(1)} MB`;

function describe(measured: Ratio, unit: (figure: number) => string, key: string, performance: Performance): string {
  const { reference, candidate, ratio, low, high, limit, pairs, verdict } = measured;
  const setting = `${key} (${limit})`;
  const outcome = {
    within: "",
    undecided: ` Too close to ${setting}, or too noisy, to call.`,
    regressed: ` That is past ${setting}${performance.enforced ? "" : ", which fail_on_regression would enforce"}.`,
  }[verdict];
  const interval = `${short(performance.confidence_level * 100)}% interval ${short(low)} to ${short(high)}`;
  const sides = `reference ${unit(reference)}, candidate ${unit(candidate)}`;
  return `${sides}, ${short(ratio)}× (${interval}, ${plural(pairs, "pair")}).${outcome}`;
}

function timeLine(timing: Timing, performance: Performance): Line {
  const noun = performance.input === "grown" ? "grown row" : "row";
  const input = timing.rows === null ? "for each call" : `on ${plural(timing.rows, noun)}`;
  return [`Time ${input}: ${describe(timing, duration, "max_slowdown", performance)}`];
}

function growthLine({ reference, candidate, regressed }: Growth): Line {
  const powers = `rows^${reference.toFixed(1)} in the reference and rows^${candidate.toFixed(1)} in the candidate`;
  return [`Time grows as ${powers}.${regressed ? " The candidate will not scale as the reference does." : ""}`];
}

function memoryLine(memory: Ratio, performance: Performance): Line {
  const isSlight = memory.verdict === "within" && Math.max(memory.reference, memory.candidate) < LEAST_BYTES;
  const figures = isSlight
    ? `under ${inMebibytes(LEAST_BYTES)} on both sides.`
    : describe(memory, megabytes, "max_memory_ratio", performance);
  return [`Peak memory of a call: ${figures}`];
}

export function performanceLines({ performance }: CaseReport): Line[] {
  if (!performance) return [];
  const { time, growth, memory } = performance;
  return [
    ...time.map((timing) => timeLine(timing, performance)),
    ...(growth ? [growthLine(growth)] : []),
    ...(memory ? [memoryLine(memory, performance)] : []),
  ];
}
