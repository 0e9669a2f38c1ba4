import type { MismatchKind, Policy } from "../config/comparison.js";
import { mapSides, type Sides } from "../config/side.js";
import { ParityError } from "../errors.js";
import { isFault, labelOf, outcomeOf, stepsOf, type StepRecord, type SystemEvent } from "../values/events.js";
import { areIdentical } from "../values/identical.js";
import type { Observation } from "../values/observation.js";
import { keyOf, rowKey } from "../values/order.js";
import { fieldOf, isMap, type Value, type ValueMap } from "../values/value.js";
import { textsIn, withoutGivenKeys } from "./given-keys.js";
import { mismatch, nameOf, oneSided, type Mismatch, type Step } from "./mismatch.js";
import { compareOutcomes, EXACT_POLICY, isReflexive } from "./observations.js";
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

function compareInterfaces(sides: Sides<ValueMap>, { acrossLanguages }: StepRules): Mismatch[] {
  const { reference, candidate } = mapSides((side) => new Map(sides[side].entries as [string, string][]));
  const names = [...new Set([...reference.keys(), ...candidate.keys()])].sort();
  return names.flatMap((label) => {
    const [left, right] = [reference.get(label), candidate.get(label)];
    // No caller depends on the lack of an operator, and another language has others.
    if (label.startsWith("__") && (acrossLanguages || left === undefined)) return [];
    if (left === undefined || right === undefined) return [oneSided("interface", [{ label }], right === undefined)];
    const classes = [left, right].map((text) => (text === "attribute" ? text : "method")) as [string, string];
    if (left === right || (acrossLanguages && classes[0] === classes[1])) return [];
    // A default may have been read from the environment, so it is a value like any other.
    const [old, now] = [left, right].map((text) => text.replace(/=«.*?»/gs, "=…"));
    const summary = old === now ? `${old} has another default value` : `reference ${old}, candidate ${now}`;
    return [{ ...mismatch("interface", [{ label }], classes, summary), example: [left, right] }];
  });
}

/** An event that neither side can take says nothing of either. */
export function refuseMissing(events: readonly SystemEvent[], observed: Sides<Observation>): void {
  const [left, right] = [stepsOf(observed.reference), stepsOf(observed.candidate)];
  const number = left.findIndex(({ missing }, at) => missing && right[at]?.missing);
  const event = events[number - 1];
  if (!event) return;
  const problem = isFault(event)
    ? "neither system has an apply_fault(event) method. Add one, or name a probe with `apply_fault`"
    : left[number]!.missing === "operation" && right[number]!.missing === "operation"
      ? "neither system has this operation"
      : "neither system's operation takes these arguments";
  throw new ParityError(`At step ${number} (${labelOf(event)}), ${problem}.`);
}

function compareCalls(number: number, steps: Sides<StepRecord>, { policy, verdicts }: StepRules): Mismatch[] {
  const { reference, candidate } = mapSides((side) => outcomeOf(steps[side]));
  if (!reference || !candidate) {
    return reference === candidate
      ? []
      : [mismatch("outcome", [], reference ? ["ran", "skipped"] : ["skipped", "ran"])];
  }
  const verdict = verdicts?.get(number);
  // An operation that returns nothing has no null to compare.
  if (verdict === undefined && steps.reference.returned === null && steps.candidate.returned === null) return [];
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

/** The same for two mismatches only if the same part differs in the same way. */
const identityOf = ({ path, summary, example = [null, null] }: Mismatch): string =>
  [...path.map((step) => ("key" in step ? keyOf(step.key) : JSON.stringify(step))), summary, rowKey(example)].join();

/** The state or the side effects of both sides, as the steps go by. */
class View {
  private values: Sides<Value> = { reference: null, candidate: null };
  /** What differs now, as it was reported. */
  private open = new Map<string, Mismatch>();

  constructor(
    readonly name: (typeof VIEWS)[number],
    private readonly policy: Policy,
  ) {}

  /** What came to differ at this step. */
  advance(number: number, steps: Sides<StepRecord>, place: (mismatch: Mismatch) => Mismatch): Mismatch[] {
    const { name, values, open } = this;
    const { [name]: reference = values.reference } = steps.reference;
    const { [name]: candidate = values.candidate } = steps.candidate;
    if (reference === values.reference && candidate === values.candidate) return [];
    this.values = { reference, candidate };
    const differences = compareValues(reference, candidate, this.policy);
    if (differences.length === 0 && open.size === 0) return [];
    const keyed = differences.map((each) => [identityOf(each), each] as const);
    this.open = new Map(keyed.map(([key, each]) => [key, open.get(key) ?? place(each)]));
    for (const [key, earlier] of open) if (!this.open.has(key)) earlier.until = number;
    return [...this.open].flatMap(([key, each]) => (open.has(key) ? [] : each));
  }
}

const argumentsOf = (event: SystemEvent): Value[] =>
  isFault(event) ? event.parameters.map(([, value]) => value) : [...event.args, ...event.kwargs.map(([, v]) => v)];

/**
 * Every way in which two runs of one sequence differ, in the order of its steps. A part of the state is reported at the
 * step that made it differ, and not again until it changes.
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
  const [left, right] = [observed.reference, observed.candidate];
  // Most runs agree to the letter.
  const isPlain =
    !rules.verdicts && isReflexive(rules.policy) && left.outcome === "returned" && right.outcome === "returned";
  if (isPlain && areIdentical(left.value, right.value)) return [];
  const exact = rules.acrossLanguages ? EXACT_ACROSS_LANGUAGES : EXACT;
  const views = VIEWS.map((name) => new View(name, exact));
  const found: Mismatch[] = [];
  let given: Set<Value> | undefined;

  records.reference.forEach((reference, number) => {
    const [steps, event] = [{ reference, candidate: records.candidate[number]! }, events[number - 1]];
    const { candidate } = steps;
    const as = (kind: MismatchKind) => (each: Mismatch) => {
      const step: Step[] = event ? [{ index: number, fixed: false }, { label: labelOf(event) }] : [];
      const view = kind === "state" || kind === "side_effects" ? [{ label: kind }] : [];
      given ??= textsIn(events.flatMap(argumentsOf));
      // What a new system has is named by its code, whatever the arguments were.
      const [[first], start] = [each.path, records.reference[0]!.state];
      const isField = kind === "state" && first && isMap(start) && fieldOf(start, nameOf(first)!) !== undefined;
      const inner = isField
        ? [first, ...withoutGivenKeys(each.path.slice(1), given)]
        : withoutGivenKeys(each.path, given);
      const path = [...step, ...view, ...inner];
      return { ...each, kind, path, step: number, within: each.path };
    };
    if (event) {
      found.push(...compareCalls(number, steps, rules).map(as("outcome")));
      if (reference.changed ?? candidate.changed) found.push(...compareChanges(steps, exact).map(as("mutation")));
    } else if (reference.interface && candidate.interface) {
      found.push(...compareInterfaces({ reference: reference.interface, candidate: candidate.interface }, rules));
    }
    for (const view of views) found.push(...view.advance(number, steps, as(view.name)));
  });
  return found;
}
