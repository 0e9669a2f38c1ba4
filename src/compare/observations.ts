import { comparisonSchema, type Policy } from "../config/comparison.js";
import type { Sides } from "../config/side.js";
import { realTypeOf, type Mutation, type Observation, type RaisedException } from "../values/observation.js";
import { EXACT_CELLS } from "./cells.js";
import { mismatch, type Mismatch } from "./mismatch.js";
import { compareValues } from "./values.js";

/** No tolerance and no leeway: for what must not change at all. */
export const EXACT_POLICY: Policy = comparisonSchema.parse({
  ...EXACT_CELLS,
  dtype: "strict",
  signed_zero_equal: false,
});

const outcomeOf = (observation: Observation): string =>
  observation.outcome === "raised" ? `raised ${observation.exception.type}` : "returned";

/** An object's address in a message changes from run to run, and means nothing. */
const textOf = ({ message }: RaisedException): string => message.replace(/ at 0x[0-9a-f]+/gi, "");

/** Under most policies every value equals itself. Keys may be missing or repeated, and `rename` applies to one side. */
export const isReflexive = (policy: Policy): boolean =>
  policy.row_order !== "keyed" &&
  Object.keys(policy.rename).length === 0 &&
  [policy, ...Object.values(policy.columns)].every((cells) => cells.null_equal !== false && cells.nan_equal !== false);

export function compareOutcomes(reference: Observation, candidate: Observation, policy: Policy): Mismatch[] {
  if (reference.outcome === "returned" && candidate.outcome === "returned") {
    if (reference.value === candidate.value && isReflexive(policy)) return [];
    return compareValues(reference.value, candidate.value, policy);
  }
  const classes: [string, string] = [outcomeOf(reference), outcomeOf(candidate)];
  if (reference.outcome === "returned" || candidate.outcome === "returned") return [mismatch("exception", [], classes)];
  if (!policy.check_exceptions || policy.exceptions === "raised") return [];
  if (realTypeOf(reference.exception) !== realTypeOf(candidate.exception)) return [mismatch("exception", [], classes)];
  if (policy.exceptions === "type" || textOf(reference.exception) === textOf(candidate.exception)) return [];
  return [mismatch("exception", [], classes, `both ${classes[0]}, with different messages`)];
}

/** The inputs that the call really changed. */
export function mutationsOf(observation: Observation): Mutation[] {
  return (
    observation.mutated?.filter(({ before, after }) => compareValues(before, after, EXACT_POLICY).length > 0) ?? []
  );
}

function compareMutations(
  { reference, candidate }: Sides<Observation>,
  policy: Policy,
  names: readonly string[],
): Mismatch[] {
  if (!policy.check_input_mutation || !(reference.mutated ?? candidate.mutated)) return [];
  const changes = [mutationsOf(reference), mutationsOf(candidate)];
  return names.flatMap((label, index) => {
    const [left, right] = changes.map((side) => side.find((mutation) => mutation.index === index));
    const found = (classes: [string, string], summary: string) => [mismatch("mutation", [{ label }], classes, summary)];
    if (left && right) {
      const alike = compareValues(left.after, right.after, { ...policy, row_order: "strict" }).length === 0;
      return alike ? [] : found(["changed", "changed"], "both sides change the input that they are given, differently");
    }
    if (left) return found(["changed", "unchanged"], "only the reference changes the input that it is given");
    return right ? found(["unchanged", "changed"], "only the candidate changes the input that it is given") : [];
  });
}

/** `names` are those of the inputs. */
export function compareObservations(
  observed: Sides<Observation>,
  policy: Policy,
  names: readonly string[],
): Mismatch[] {
  return [
    ...compareOutcomes(observed.reference, observed.candidate, policy),
    ...compareMutations(observed, policy, names),
  ];
}
