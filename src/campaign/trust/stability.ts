import { renamed } from "../../compare/columns.js";
import type { Mismatch } from "../../compare/mismatch.js";
import { formatPath } from "../../compare/vocabulary.js";
import type { Policy } from "../../config/comparison.js";
import { SIDES, type SideName } from "../../config/side.js";
import { shownPath } from "../../targets/context.js";
import { TargetFailure } from "../../targets/target.js";
import type { Input } from "../../values/input.js";
import type { Inquiry } from "../inquiry.js";
import type { Trial } from "../results.js";

type Subject = Pick<Inquiry, "pair" | "isKnown">;

/** The case's own leeway, for comparing one side with itself. */
export function ownPolicy(policy: Policy, side: SideName): Policy {
  const ownNames = (name: string): string[] => [
    name,
    ...(side === "candidate" ? Object.keys(policy.rename).filter((own) => renamed(own, policy) === name) : []),
  ];
  const always = { null_equal: true, nan_equal: true };
  const columns = Object.entries(policy.columns).flatMap(([name, cells]) =>
    ownNames(name).map((own) => [own, { ...cells, ...always }] as const),
  );
  return {
    ...policy,
    ...always,
    rename: {},
    // Repeated keys are a difference between the sides, and no sign of instability.
    row_order: policy.row_order === "keyed" ? "ignore" : policy.row_order,
    row_keys: [],
    ignored_columns: policy.ignored_columns.flatMap(ownNames),
    columns: Object.fromEntries(columns),
  };
}

export class Instability extends TargetFailure {}

function instability({ pair, isKnown }: Subject, side: SideName, input: Input, changes: Mismatch[]): TargetFailure {
  const at = pair.targets[side].info.location;
  const location = at && { ...at, file: shownPath(at.file, pair.contexts[side]) };
  const start = `The ${side}${location ? ` (${location.file}:${location.line})` : ""} is unstable: on the same input it`;
  const path = formatPath(changes[0]!.path, isKnown);
  const message = changes.every(({ kind }) => kind === "row_order")
    ? `${start} returned the same rows in another order. Sort them, or set row_order = "ignore" if the order has no meaning.`
    : `${start} gave a different result${path === "$" ? "" : ` in ${path}`}. Look for a clock, randomness, threads, or state that is kept between calls.`;
  return new Instability(message, undefined, location, input);
}

/** Throws if a side gave two different answers to one input. */
export function refuseChange(inquiry: Subject, { input, observed }: Trial, again: Trial["observed"]): void {
  const { pair } = inquiry;
  // Which exception it is matters only when the other side raises one too.
  const leeway = SIDES.every((side) => observed[side].outcome === "raised") ? {} : { exceptions: "raised" as const };
  for (const side of SIDES) {
    const both = { reference: observed[side], candidate: again[side] };
    const changes = pair.compare(input, both, { ...ownPolicy(pair.spec.comparison, side), ...leeway }, true);
    if (changes.length > 0) throw instability(inquiry, side, input, changes);
  }
}

export async function checkStability(inquiry: Subject, trials: readonly Trial[]): Promise<void> {
  const inputs = trials.map(({ input }) => input);
  for (let call = 1; call < inquiry.pair.spec.generation.stability_repeats; call++) {
    (await inquiry.pair.observe(inputs)).forEach((again, index) => refuseChange(inquiry, trials[index]!, again));
  }
}
