import { compareSteps, refuseMissing } from "../../compare/steps.js";
import { isJavaScript, mapSides, SIDES, type Sides } from "../../config/side.js";
import { systemOf } from "../../config/system.js";
import type { CaseSpec } from "../../config/case.js";
import { ParityError } from "../../errors.js";
import type { Target } from "../../targets/target.js";
import { eventsOf, isFault, stepsOf } from "../../values/events.js";
import type { Input } from "../../values/input.js";
import type { Observation } from "../../values/observation.js";
import type { Value } from "../../values/value.js";
import type { Comparer } from "../pair.js";

/** The numbers of the steps at which both sides returned, and the two values. */
function returnedPairs(input: Input, observed: Sides<Observation>): [number: number, pair: [Value, Value]][] {
  const { reference, candidate } = mapSides((side) => stepsOf(observed[side]));
  return eventsOf(input).flatMap((event, index): [number, [Value, Value]][] => {
    const [left, right] = [reference[index + 1]?.returned, candidate[index + 1]?.returned];
    return isFault(event) || left === undefined || right === undefined ? [] : [[index + 1, [left, right]]];
  });
}

/** Compares two systems step by step. The user's own `compare` runs in a worker, once for each batch. */
export function stepComparer(spec: CaseSpec): Comparer {
  const hasCompare = systemOf(spec).compare !== undefined;
  const acrossLanguages = isJavaScript(spec.reference.factory) !== isJavaScript(spec.candidate.factory);
  const verdicts = new WeakMap<Sides<Observation>, Map<number, boolean>>();

  async function prepare(inputs: readonly Input[], observations: Sides<Observation>[], targets: Sides<Target>) {
    const judge = SIDES.map((side) => targets[side]).find((target) => target.judge !== undefined);
    if (!judge) throw new ParityError("system.compare is not in the language of either side.");
    const asked = observations.map((observed, index) => returnedPairs(inputs[index]!, observed));
    const answers = await judge.judge!(asked.flat().map(([, pair]) => pair));
    let next = 0;
    asked.forEach((pairs, index) => {
      verdicts.set(observations[index]!, new Map(pairs.map(([number]) => [number, answers[next++]!])));
    });
  }

  return {
    prepare: hasCompare ? prepare : undefined,
    compare(input, observed, policy, isOneSide) {
      if (!isOneSide) refuseMissing(eventsOf(input), observed);
      // What `compare` overlooks, such as a random id, may change from run to run.
      const excused = hasCompare && isOneSide ? returnedPairs(input, observed) : undefined;
      const own = excused ? new Map(excused.map(([number]) => [number, true])) : verdicts.get(observed);
      return compareSteps(eventsOf(input), observed, { policy, acrossLanguages, verdicts: own });
    },
  };
}
