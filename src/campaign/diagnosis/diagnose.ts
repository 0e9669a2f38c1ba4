import type { Mismatch } from "../../compare/mismatch.js";
import { symptomOf } from "../../compare/signature.js";
import { SIDES } from "../../config/side.js";
import type { Experiment } from "../../inputs/space.js";
import { BATCH_ROWS } from "../batches.js";
import type { Fault } from "../fault.js";
import type { Inquiry } from "../inquiry.js";
import { columnOf, linesOf, mentions } from "../locate.js";
import type { Cause } from "../results.js";
import { settingThatCures } from "./settings.js";
import { areNeighbours, causeInValues } from "./values.js";

const MAX_CAUSES = 2;
const GROUPING = /group_?\s*by|partition\s+by|\.over\(|value_counts|pivot/i;
const JOINING = /join|merge|\bon\s*=/i;
const ROUNDING = /round|toFixed|quantize/i;

/** An experiment says what in the input matters. The code and the values can then say why. */
function sharpened({ pair }: Inquiry, fault: Fault, { name, subject = "", explanation }: Experiment): Cause {
  const code = SIDES.flatMap((side) => linesOf(pair, side)).map(({ text }) => text);
  const isUsedIn = (pattern: RegExp) => code.some((text) => pattern.test(text) && mentions(text, columnOf(subject)));
  const { example } = fault.mismatches[0];
  if (name === "null" && isUsedIn(GROUPING)) {
    return {
      name: "null_group_key",
      explanation: `The sides treat a null group key (${subject}) differently. pandas drops that group unless dropna=False; Polars and SQL keep it.`,
    };
  }
  if (name === "null" && isUsedIn(JOINING)) {
    return {
      name: "null_join_key",
      explanation: `The sides treat a null join key (${subject}) differently. pandas matches null with null; SQL does not, nor does Polars without nulls_equal=True.`,
    };
  }
  if (name === "boundary" && example && areNeighbours(example) && code.some((text) => ROUNDING.test(text))) {
    return {
      name: "rounding",
      explanation: `The sides round a tie differently: they differ by one unit in the last place, and agree once ${subject} is moved off the tie. Give both the same rounding mode, half to even or half away from zero.`,
    };
  }
  return { name, explanation };
}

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
  const floats = fault.mismatches.every(({ example }) => example?.some((value) => typeof value === "number"));
  const setting = settingThatCures(spec.comparison, floats, (policy) => isCured(pair.compare(input, observed, policy)));
  const experiments = space.experiments?.(input) ?? [];
  const trials = await pair.trial(experiments.flatMap(({ inputs }) => inputs));
  const borneOut = experiments.filter(({ inputs }) =>
    trials.splice(0, inputs.length).every(({ mismatches }) => isCured(mismatches)),
  );
  const causes = [
    setting,
    causeInValues(fault.mismatches[0]),
    ...borneOut.map((each) => sharpened(inquiry, fault, each)),
  ];
  return causes
    .filter((cause) => cause !== undefined)
    .filter((cause, index, found) => found.findIndex(({ name }) => name === cause.name) === index)
    .slice(0, MAX_CAUSES);
}
