import type { Experiment } from "../../inputs/space.js";
import type { Fault } from "../findings/fault.js";
import type { Cause } from "../results.js";
import { columnOf, mentions } from "./source-lines.js";
import { areNeighbours } from "./values.js";

/** Each matches the part of a call or a clause that names its keys. */
const KEYS_OF = {
  group: /(?:group_?by|over|value_counts)\([^)]*|(?:group|partition)\s+by[^)\n]*/gi,
  join: /\b(?:left_|right_)?(?:on|by)\s*=\s*(?:\[[^\]]*|[^,)]*)|\b(?:on|using)\s[^\n]*/gi,
};
const ROUNDING = /round|toFixed|quantize/i;

/** An experiment says what in the input matters. What both sides' code does with it can then say why. */
export function readInCode(
  { name, subject = "", explanation }: Experiment,
  fault: Fault,
  code: string,
): Cause | undefined {
  const isKeyOf = (use: keyof typeof KEYS_OF): boolean =>
    code.match(KEYS_OF[use])?.some((keys) => mentions(keys, columnOf(subject))) ?? false;
  const { example, kind } = fault.mismatches[0];
  if (name === "null" && isKeyOf("join")) {
    return {
      name: "null_join_key",
      explanation: `The sides treat a null join key (${subject}) differently. pandas matches null with null; SQL does not, nor does Polars without nulls_equal=True.`,
    };
  }
  if (name === "null" && isKeyOf("group")) {
    return {
      name: "null_group_key",
      explanation: `The sides treat a null group key (${subject}) differently. pandas drops that group unless dropna=False; Polars and SQL keep it.`,
    };
  }
  if (name === "boundary" && example && areNeighbours(example) && ROUNDING.test(code)) {
    return {
      name: "rounding",
      explanation: `The sides round a tie differently: they differ by one unit in the last place, and agree once ${subject} is moved off the tie. Give both the same rounding mode, half to even or half away from zero.`,
    };
  }
  if (name === "boundary" && kind === "exception") return undefined;
  // Rows that share a group key are no tie: they are just one group.
  if (name === "ties" && isKeyOf("group")) return undefined;
  return { name, explanation };
}
