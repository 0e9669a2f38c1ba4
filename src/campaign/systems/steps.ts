import type { Mismatch } from "../../compare/mismatch.js";
import { mapSides, type Sides } from "../../config/side.js";
import { eventsOf, recoveryPhases, stepsOf, type StepRecord, type SystemEvent } from "../../values/events.js";
import type { Trial } from "../results.js";

/** One event, and what each side did with it. It holds values. */
export interface StepComparison {
  /** Counts from 1. */
  number: number;
  event: SystemEvent;
  /** With the state and side effects as they stood after the event, changed or not. */
  sides: Sides<StepRecord>;
  /** What began to differ at this step. */
  mismatches: Mismatch[];
  outcomeMatch: boolean;
  /** Null where the view is not observed. */
  stateMatch: boolean | null;
  sideEffectsMatch: boolean | null;
  recoveryPhase: boolean;
  matches: boolean;
}

export function stepComparisons({ input, observed, mismatches: all }: Trial): StepComparison[] {
  const [events, records] = [eventsOf(input), mapSides((side) => stepsOf(observed[side]))];
  const phases = recoveryPhases(events);
  let before = mapSides((side) => records[side][0]!);
  return events.map((event, index) => {
    const [number, previous] = [index + 1, before];
    const sides = (before = mapSides((side) => {
      const { state, side_effects } = previous[side];
      return { state, side_effects, ...records[side][number] };
    }));
    const mismatches = all.filter(({ step }) => step === number);
    // A view is reported when it comes to differ. It goes on differing until the sides agree again.
    const viewMatch = (view: "state" | "side_effects"): boolean | null =>
      sides.reference[view] === undefined
        ? null
        : !all.some(({ kind, step = 0, until = Infinity }) => kind === view && step <= number && number < until);
    const outcomeMatch = !mismatches.some(({ kind }) => kind === "outcome" || kind === "mutation");
    const [stateMatch, sideEffectsMatch] = [viewMatch("state"), viewMatch("side_effects")];
    const matches = outcomeMatch && stateMatch !== false && sideEffectsMatch !== false;
    const recoveryPhase = phases[index]!;
    return { number, event, sides, mismatches, outcomeMatch, stateMatch, sideEffectsMatch, recoveryPhase, matches };
  });
}

/** What matched at a step, as the report and the API spell it. It holds no values. */
export const matchesAt = (step: StepComparison) => ({
  outcome_match: step.outcomeMatch,
  state_match: step.stateMatch,
  side_effects_match: step.sideEffectsMatch,
  recovery_phase: step.recoveryPhase,
  matches: step.matches,
});
