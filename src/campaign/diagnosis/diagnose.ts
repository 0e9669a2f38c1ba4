import type { Mismatch } from "../../compare/mismatch.js";
import { symptomOf } from "../../compare/signature.js";
import { SIDES } from "../../config/side.js";
import { BATCH_ROWS } from "../search/batches.js";
import type { Fault } from "../findings/fault.js";
import type { Inquiry } from "../inquiry.js";
import type { Cause } from "../results.js";
import { linesOf } from "./source-lines.js";
import { readInCode } from "./code.js";
import { settingThatCures } from "./settings.js";
import { areNeighbours, causeInValues } from "./values.js";

const MAX_CAUSES = 2;

/** The causes that a test bears out: the fault goes away under another setting, or when the witness is changed. */
export async function diagnose(inquiry: Inquiry, fault: Fault): Promise<Cause[]> {
  const { pair, space, isKnown, spec } = inquiry;
  const { input, observed, mismatches: all } = fault.witness;
  if (space.size(input) >= BATCH_ROWS) return [];
  const unrelated = new Set(
    all.map((each) => symptomOf(each, isKnown)).filter((each) => !fault.symptoms.includes(each)),
  );
  const isCured = (mismatches: Mismatch[]): boolean =>
    mismatches.every((each) => unrelated.has(symptomOf(each, isKnown)));
  const floats = fault.mismatches.every(
    ({ example }) => example?.some((value) => typeof value === "number") && !areNeighbours(example),
  );
  const setting = settingThatCures(spec.comparison, floats, (policy) => isCured(pair.compare(input, observed, policy)));
  const experiments = space.experiments?.(input) ?? [];
  const tried = await pair.trial(
    experiments.flatMap(({ inputs, control }) => [...inputs, ...(control ? [control] : [])]),
  );
  const cured = new Set(tried.filter(({ mismatches }) => isCured(mismatches)).map((trial) => trial.input));
  const borneOut = experiments.filter(
    ({ inputs, control }) => inputs.every((each) => cured.has(each)) && !(control && cured.has(control)),
  );
  const code = SIDES.flatMap((side) => linesOf(pair.targets[side]).map(({ text }) => text)).join("\n");
  const causes = [
    setting,
    causeInValues(fault.mismatches[0], input),
    ...borneOut.map((each) => readInCode(each, fault, code)),
  ];
  const has = (name: string): boolean => causes.some((cause) => cause?.name === name);
  // Any change cures a fault at one exact value, so the other experiments then prove nothing.
  const refuted = has("leap_day")
    ? ["boundary"]
    : has("boundary")
      ? ["year_end", "month_end", "magnitude", "ties"]
      : [];
  return causes
    .filter((cause) => cause !== undefined)
    .filter(({ name }) => !refuted.includes(name))
    .filter((cause, index, found) => found.findIndex(({ name }) => name === cause.name) === index)
    .slice(0, MAX_CAUSES);
}
