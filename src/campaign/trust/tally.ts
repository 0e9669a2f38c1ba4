import { EXACT_POLICY, mutationsOf } from "../../compare/observations.js";
import { hasContent } from "../../compare/values.js";
import type { Policy } from "../../config/comparison.js";
import type { Observation } from "../../values/observation.js";
import { isFrame } from "../../values/value.js";
import type { Tally, Trial } from "../results.js";

export function count(tally: Tally, { input, observed: { reference, candidate } }: Trial, policy: Policy): void {
  // A function that works in place returns nothing, and its changed input is what is compared.
  const shows = (observation: Observation, under: Policy): boolean =>
    observation.outcome === "returned" &&
    (hasContent(observation.value, under) || (policy.check_input_mutation && mutationsOf(observation).length > 0));
  const isCompared = shows(reference, policy) || shows(candidate, policy);
  tally.examples++;
  if (input.source === "search" || input.source === "generator") tally.generated++;
  if (reference.outcome === "raised" && candidate.outcome === "raised") tally.bothRaised++;
  else if (input.values.every((value) => isFrame(value) && value.rows === 0)) tally.returnedOnNoRows++;
  if (isCompared) tally.compared++;
  if (isCompared || shows(reference, EXACT_POLICY) || shows(candidate, EXACT_POLICY)) tally.withContent++;
}
