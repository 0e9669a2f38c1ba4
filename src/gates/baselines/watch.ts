import type { Trial } from "../../campaign/results.js";
import type { InputSpace } from "../../inputs/space.js";
import type { Input } from "../../values/input.js";
import { CheckoutInputs } from "./checkout-inputs.js";
import { rebuild } from "./recipe.js";
import type { Redrawn } from "./redraw.js";
import type { Entry } from "./store.js";

/** How far this run got with an entry's input. */
export type Attempt = Trial | "not run" | "gone" | "not drawn again";

/** How many differing inputs are kept, to be held against the baseline. */
const MAX_DIFFERING = 2000;

/** Follows one case through a run: it hands over the baseline's inputs, and sees what becomes of them. */
export class CaseWatch {
  /** Missing until both sides have started. */
  space?: InputSpace;
  checkout?: CheckoutInputs;
  readonly differing: Pick<Trial, "input" | "mismatches">[] = [];
  private readonly maxDiffering: number;
  private readonly attempts = new Map<Entry, Attempt>();
  private readonly outdated = new Set<Entry>();
  private readonly awaited = new Map<Input, Entry[]>();

  constructor(
    readonly entries: readonly Entry[],
    private readonly redrawn: ReadonlyMap<Entry, Redrawn>,
    saves: boolean,
  ) {
    this.maxDiffering = saves || entries.length > 0 ? MAX_DIFFERING : 0;
  }

  savedInputs(space: InputSpace): Input[] {
    this.space = space;
    const checkout = (this.checkout = new CheckoutInputs(space));
    for (const entry of this.entries) {
      const { input, isSame, isOutdated } = this.inputOf(entry, checkout);
      if (isOutdated) this.outdated.add(entry);
      const fits = input !== undefined && (space.contains?.(input) ?? true);
      if (fits) this.awaited.set(input, [...(this.awaited.get(input) ?? []), ...(isSame ? [entry] : [])]);
      if (isSame === false) this.attempts.set(entry, "not drawn again");
      else if (isSame && !fits) this.attempts.set(entry, "gone");
    }
    return [...this.awaited.keys()];
  }

  note(trials: readonly Trial[]): void {
    for (const trial of trials) {
      const { input, mismatches } = trial;
      for (const entry of this.awaited.get(input) ?? []) this.attempts.set(entry, trial);
      if (mismatches.length > 0 && this.differing.length < this.maxDiffering)
        this.differing.push({ input, mismatches });
    }
  }

  attemptAt = (entry: Entry): Attempt => this.attempts.get(entry) ?? "not run";

  /** Whether its input ran, and the next run could make that again from the entry as it is. */
  ranAsStored = (entry: Entry): boolean => typeof this.attemptAt(entry) !== "string" && !this.outdated.has(entry);

  private inputOf(entry: Entry, checkout: CheckoutInputs): Redrawn {
    const input = entry.witness.kind === "search" ? undefined : rebuild(entry.witness, checkout);
    return (!input && this.redrawn.get(entry)) || { input, isSame: true };
  }
}
