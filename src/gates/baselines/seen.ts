import type { CaseResult, Trial } from "../../campaign/results.js";
import { symptomOf } from "../../compare/signature.js";
import { sha256OfJson } from "../../sha256.js";
import { rowKey } from "../../values/order.js";
import type { CheckoutInputs } from "./checkout-inputs.js";
import type { Baseline, Seen } from "./store.js";
import type { CaseWatch } from "./watch.js";

// What a baseline can say when its commit cannot be run: which inputs differed, how, and in how many cells.

type Differing = Pick<Trial, "input" | "mismatches">;

const DIGEST_DIGITS = 16;

/** A run with another seed draws other inputs, so what it saw is kept beside what the usual run did. */
export const seenUnder = (caseName: string, isExploring: boolean): string =>
  isExploring ? `${caseName} explored` : caseName;

/** Undefined for a private input that has no fingerprint: a plain digest could be tried against guesses. */
function countsOf({ input, mismatches }: Differing, checkout: CheckoutInputs): [string, number][] | undefined {
  const identity =
    input.origin === "generated" && !checkout.isGiven(input) ? rowKey(input.values) : checkout.fingerprint(input);
  if (identity === undefined) return undefined;
  return mismatches.map((each) => [
    sha256OfJson([identity, symptomOf(each, () => false), each.step]).slice(0, DIGEST_DIGITS),
    each.count,
  ]);
}

export function seenIn({ findings }: CaseResult, { differing, checkout }: CaseWatch): Seen {
  const witnesses = findings.flatMap((finding) => [finding, finding.original]);
  const counts = [...differing, ...witnesses].flatMap((each) => countsOf(each, checkout!) ?? []);
  // Of two mismatches that are alike, the larger comes last and so is kept.
  return Object.fromEntries(counts.sort(([, left], [, right]) => left - right));
}

/** The inputs that differ in this run, but not in a way that the baseline saw. */
export function unseenIn({ spec }: CaseResult, { differing, checkout }: CaseWatch, { seen }: Baseline): Differing[] {
  const before = { ...seen[seenUnder(spec.name, true)], ...seen[seenUnder(spec.name, false)] };
  return differing.filter((each) => !countsOf(each, checkout!)?.every(([id, count]) => count <= (before[id] ?? 0)));
}
