import type { Allowance } from "../../config/case.js";
import type { Tally } from "../results.js";

export const optOut = (allowance: Allowance): string => `If that is meant, set allow = ["${allowance}"] in the case.`;

function alwaysRaised(allow: readonly Allowance[], inputs: string, raised?: string): string | undefined {
  if (allow.includes("always_raises")) return undefined;
  const what = raised ? `an exception (${raised})` : "an exception";
  return `Both sides raised ${what} on ${inputs}, so no result was compared. Check that the input has what the code needs. ${optOut("always_raises")}`;
}

/** Why a search that found no difference proves nothing, if so. `raised` is the class of an exception that both sides raised. */
export function emptyPass(tally: Tally, allow: readonly Allowance[], raised?: string): string | undefined {
  const { examples, bothRaised, returnedOnNoRows, withContent, compared } = tally;
  if (examples === 0) return "Nothing was compared: the case has no input. Give it a fixture, or turn the search on.";
  if (bothRaised === examples) return alwaysRaised(allow, "every input", raised);
  // Broken code may still get through an empty frame.
  if (bothRaised > 0 && bothRaised + returnedOnNoRows === examples)
    return alwaysRaised(allow, "every input that has rows", raised);
  if (withContent === 0) {
    if (allow.includes("always_empty")) return undefined;
    return `Both sides returned nothing or an empty result on every input, so no value was compared. Give a fixture, categories or examples that get through the code's filters. ${optOut("always_empty")}`;
  }
  return compared === 0 ? "Every column of the output is in ignored_columns, so no value was compared." : undefined;
}
