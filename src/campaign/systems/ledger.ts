import { hasContent } from "../../compare/values.js";
import { EXACT_POLICY } from "../../compare/observations.js";
import type { Mismatch } from "../../compare/mismatch.js";
import { eventsOf, isFault, recoveryPhases, stepsOf, type StepRecord } from "../../values/events.js";
import type { Tally, Trial } from "../results.js";
import { emptySystemResult, type OperationUse } from "./result.js";

const showsSomething = ({ returned = null, state, side_effects, changed }: StepRecord): boolean =>
  (state ?? side_effects ?? changed) !== undefined || hasContent(returned, EXACT_POLICY);

/** Keeps count of what the sequences of a search did. */
export class Ledger {
  readonly result = emptySystemResult();
  private readonly uses = new Map<string, OperationUse>();

  /** `isOpen` tells a mismatch from a known difference. */
  constructor(private readonly isOpen: (mismatch: Mismatch, trial: Trial) => boolean) {}

  /** A sequence has raised when none of its operations returned, and has content when one showed or changed something. */
  count(tally: Tally, trial: Trial): void {
    const { input, observed, mismatches } = trial;
    const events = eventsOf(input);
    if (events.length === 0) return void (this.result.start = trial);
    const [reference, candidate] = [stepsOf(observed.reference), stepsOf(observed.candidate)];
    const phases = events.some(isFault) ? recoveryPhases(events) : [];
    const differing = new Set(mismatches.filter((each) => this.isOpen(each, trial)).map(({ step }) => step));
    let [hasReturned, isTelling] = [false, false];
    events.forEach((event, index) => {
      const [left, right] = [reference[index + 1]!, candidate[index + 1]!];
      if (isFault(event) || (left.skipped && right.skipped)) return;
      const returns = left.returned !== undefined || right.returned !== undefined;
      const use = this.useOf(event.operation);
      use.calls++;
      use.returned += Number(returns);
      hasReturned ||= returns;
      isTelling ||= showsSomething(left) || showsSomething(right);
      if (!phases[index]) return;
      this.result.recovery.steps++;
      this.result.recovery.differing += Number(differing.has(index + 1));
    });
    tally.examples++;
    tally.generated += Number(input.source === "search");
    tally.bothRaised += Number(!hasReturned);
    tally.withContent += Number(isTelling);
    tally.compared += Number(isTelling);
    this.offer(trial);
  }

  private offer(trial: Trial): void {
    const { original } = this.result;
    const lengthOf = ({ input }: Trial): number => (input.source === "given" ? Infinity : eventsOf(input).length);
    if (!original || lengthOf(trial) > lengthOf(original)) this.result.original = trial;
  }

  private useOf(name: string): OperationUse {
    if (!this.uses.has(name)) {
      this.uses.set(name, { name, calls: 0, returned: 0 });
      this.result.operations = [...this.uses.values()];
    }
    return this.uses.get(name)!;
  }
}
