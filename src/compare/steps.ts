import type { MismatchKind, Policy } from "../config/comparison.js";
import { mapSides, type Sides } from "../config/side.js";
import { ParityError } from "../errors.js";
import { isFault, labelOf, outcomeOf, stepsOf, type StepRecord, type SystemEvent } from "../values/events.js";
import type { Observation } from "../values/observation.js";
import type { Value, ValueMap } from "../values/value.js";
import { textsIn, withoutGivenKeys } from "./given-keys.js";
import { mismatch, oneSided, type Mismatch, type Step } from "./mismatch.js";
import { compareOutcomes, EXACT_POLICY } from "./observations.js";
import { compareValues } from "./values.js";

export interface StepRules {
  /** For returned values and exceptions. State and side effects are always exact. */
  policy: Policy;
  /** Two languages spell signatures differently, and JavaScript cannot tell 1 from 1.0. */
  acrossLanguages: boolean;
  /** The user's own verdict on what two steps returned, by step number. It replaces the policy's. */
  verdicts?: ReadonlyMap<number, boolean>;
}

const VIEWS = ["state", "side_effects"] as const;
const EXACT: Policy = { ...EXACT_POLICY, signed_zero_equal: true };
const EXACT_ACROSS_LANGUAGES: Policy = { ...EXACT, dtype: "compatible" };

/** The step at which a mismatch was seen, counting events from 1. The interface and the new system are at 0. */
export const stepOf = ({ path: [first] }: Pick<Mismatch, "path">): number =>
  first && "index" in first ? first.index : 0;

function compareInterfaces(sides: Sides<ValueMap>, { acrossLanguages }: StepRules): Mismatch[] {
  const { reference, candidate } = mapSides((side) => new Map(sides[side].entries as [string, string][]));
  const names = [...new Set([...reference.keys(), ...candidate.keys()])].sort();
  return names.flatMap((label) => {
    const [left, right] = [reference.get(label), candidate.get(label)];
    if (acrossLanguages && label.startsWith("__")) return [];
    if (left === undefined || right === undefined) return [oneSided("interface", [{ label }], right === undefined)];
    const classes = [left, right].map((text) => (text === "attribute" ? text : "method")) as [string, string];
    if (left === right || (acrossLanguages && classes[0] === classes[1])) return [];
    // A default may have been read from the environment, so it is a value like any other.
    const [old, now] = [left, right].map((text) => text.replace(/=«.*?»/gs, "=…"));
    const summary = old === now ? `${old} has another default value` : `reference ${old}, candidate ${now}`;
    return [{ ...mismatch("interface", [{ label }], classes, summary), example: [left, right] }];
  });
}

function refuseMissing(event: SystemEvent, number: number, { reference, candidate }: Sides<StepRecord>): void {
  if (!reference.missing || !candidate.missing) return;
  const problem = isFault(event)
    ? "neither system has an apply_fault(event) method. Add one, or name a probe with `apply_fault`"
    : reference.missing === "operation" && candidate.missing === "operation"
      ? "neither system has this operation"
      : "neither system's operation takes these arguments";
  throw new ParityError(`At step ${number} (${labelOf(event)}), ${problem}.`);
}

function compareCalls(number: number, steps: Sides<StepRecord>, { policy, verdicts }: StepRules): Mismatch[] {
  const { reference, candidate } = mapSides((side) => outcomeOf(steps[side]));
  if (!reference || !candidate) {
    return reference === candidate ? [] : [mismatch("outcome", [], reference ? ["ran", "skipped"] : ["skipped", "ran"])];
  }
  const verdict = verdicts?.get(number);
  if (verdict === undefined) return compareOutcomes(reference, candidate, policy);
  return verdict ? [] : [mismatch("outcome", [], ["returned", "returned"], "`compare` says that the values differ")];
}

function compareChanges({ reference, candidate }: Sides<StepRecord>, exact: Policy): Mismatch[] {
  const [left = null, right = null] = [reference.changed, candidate.changed];
  if (compareValues(left, right, exact).length === 0) return [];
  const classes = [left, right].map((after) => (after ? "changed" : "unchanged")) as [string, string];
  const who = left && right ? "the sides" : `only the ${left ? "reference" : "candidate"}`;
  const summary = left && right ? `${who} change an argument differently` : `${who} changes an argument`;
  return [mismatch("mutation", [], classes, summary)];
}

const placeOf = ({ path }: Mismatch): string =>
  JSON.stringify(path, (key, value: unknown) =>
    key === "position" ? undefined : typeof value === "bigint" ? String(value) : value,
  );

/**
 * Every way in which two runs of one sequence differ, in the order of its steps. A part of the state is reported at the
 * step that made it differ, and not again while it stays so.
 */
export function compareSteps(
  events: readonly SystemEvent[],
  observed: Sides<Observation>,
  rules: StepRules,
): Mismatch[] {
  const records = mapSides((side) => stepsOf(observed[side]));
  if (records.reference.length !== events.length + 1 || records.candidate.length !== events.length + 1) {
    throw new ParityError("A system's record does not have one step for each event.");
  }
  const exact = rules.acrossLanguages ? EXACT_ACROSS_LANGUAGES : EXACT;
  const views = VIEWS.map((name) => ({ name, left: null as Value, right: null as Value, open: new Set<string>() }));
  const found: Mismatch[] = [];
  let given: Set<Value> | undefined;

  records.reference.forEach((reference, number) => {
    const [steps, event] = [{ reference, candidate: records.candidate[number]! }, events[number - 1]];
    const { candidate } = steps;
    const add = (kind: MismatchKind, mismatches: Mismatch[]): void => {
      for (const each of mismatches) {
        const step: Step[] = event ? [{ index: number, fixed: false }, { label: labelOf(event) }] : [];
        const view = kind === "state" || kind === "side_effects" ? [{ label: kind }] : [];
        given ??= textsIn(events.flatMap(argumentsOf));
        found.push({ ...each, kind, path: [...step, ...view, ...withoutGivenKeys(each.path, given)] });
      }
    };
    if (event) {
      refuseMissing(event, number, steps);
      add("outcome", compareCalls(number, steps, rules));
      if (reference.changed ?? candidate.changed) add("mutation", compareChanges(steps, exact));
    } else if (reference.interface && candidate.interface) {
      found.push(...compareInterfaces({ reference: reference.interface, candidate: candidate.interface }, rules));
    }
    for (const view of views) {
      const [left, right] = [reference[view.name], candidate[view.name]];
      if (left === undefined && right === undefined) continue;
      if (left !== undefined) view.left = left;
      if (right !== undefined) view.right = right;
      const differences = compareValues(view.left, view.right, exact);
      if (differences.length === 0 && view.open.size === 0) continue;
      const wasOpen = view.open;
      view.open = new Set(differences.map((each) => placeOf(each) + each.classes.join()));
      add(
        view.name,
        differences.filter((each) => !wasOpen.has(placeOf(each) + each.classes.join())),
      );
    }
  });
  return found;
}

const argumentsOf = (event: SystemEvent): Value[] =>
  isFault(event) ? event.parameters.map(([, value]) => value) : [...event.args, ...event.kwargs.map(([, v]) => v)];
