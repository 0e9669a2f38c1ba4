import type { EventSpec, SystemSpec } from "../../config/system.js";
import { ParityError } from "../../errors.js";
import type { TargetInfo } from "../../targets/target.js";
import type { Annotation, Callable, Parameter } from "../../values/annotation.js";
import { isFault, labelOf, type Named, type SystemEvent } from "../../values/events.js";
import { fromJson, toJson, type Json } from "../../values/json.js";
import { distinct } from "../../values/order.js";
import type { Value } from "../../values/value.js";
import { declaredParameters, namedParameters } from "../arguments/declared.js";
import { callShape, Ungenerable, type ShapeRules } from "../arguments/shape.js";
import { labelOfAction, type Action } from "./moves.js";

/** Methods that are not called on their own. */
const NOT_OPERATIONS = /^(apply_fault|applyFault|__a?(enter|exit)__)$/;

export function givenEvent({ operation, args = [], kwargs, fault, action, parameters }: EventSpec): SystemEvent {
  const named = (table: Record<string, Json> = {}): Named =>
    Object.entries(table).map(([name, json]) => [name, fromJson(json)]);
  return operation === undefined
    ? { fault: fault!, action: action ?? "activate", parameters: named(parameters) }
    : { operation, args: args.map((json) => fromJson(json)), kwargs: named(kwargs) };
}

/** Parameters that take just the values which these events were given. */
function parametersSeenIn(events: readonly SystemEvent[], names: readonly string[]): Parameter[] {
  const calls = events.map((event) => ({
    args: isFault(event) ? [] : event.args,
    named: new Map(isFault(event) ? event.parameters : event.kwargs),
  }));
  const parameter = (name: string, seen: (Value | undefined)[], keyword: boolean): Parameter => {
    const values = distinct(seen.filter((value) => value !== undefined)).map((value) => toJson(value));
    const annotation: Annotation = { type: "literal", values };
    return { name, annotation, keyword, optional: seen.includes(undefined) };
  };
  const length = Math.max(...calls.map(({ args }) => args.length));
  const positional = Array.from({ length }, (_, index) => calls.map(({ args }) => args[index]));
  const keywords = [...new Set(calls.flatMap(({ named }) => [...named.keys()]))];
  return [
    ...positional.map((seen, index) => parameter(names[index] ?? `argument_${index + 1}`, seen, false)),
    ...keywords.map((name) =>
      parameter(
        name,
        calls.map(({ named }) => named.get(name)),
        true,
      ),
    ),
  ];
}

export interface Repertoire {
  actions: Map<string, Action>;
  /** Some arguments are drawn from those of the given sequence. */
  usesGiven: boolean;
  /** Why each operation that is never generated is not. */
  leftOut: string[];
}

/** What sequences are made of: what the case declares, or else what the reference's annotations and the given sequence show. */
export function repertoireOf(system: SystemSpec, given: readonly SystemEvent[], info: TargetInfo, rules: ShapeRules) {
  const found: Repertoire = { actions: new Map(), usesGiven: false, leftOut: [] };
  const methods = new Map((info.callables ?? []).map((callable) => [callable.name, callable]));
  const namesOf = (name: string) => methods.get(name)?.parameters.map((parameter) => parameter.name) ?? [];

  function add(event: Action["event"], parameters: readonly Parameter[]): void {
    const name = "operation" in event ? event.operation : event.fault;
    const supplies = "operation" in event ? methods.get(name)?.supplies : "nothing";
    const action = { event, shape: callShape(parameters, name, rules), supplies };
    found.actions.set(labelOfAction(action), action);
  }

  function addAsGiven(label: string): boolean {
    const events = given.filter((event) => labelOf(event) === label);
    const [first] = events;
    if (!first) return false;
    const parameters = parametersSeenIn(events, namesOf(label));
    add(isFault(first) ? { fault: first.fault, action: first.action } : { operation: label }, parameters);
    found.usesGiven ||= parameters.length > 0;
    return true;
  }

  function addAnnotated({ name, parameters, location }: Callable, isDeclared: boolean): void {
    try {
      add({ operation: name }, parameters);
    } catch (error) {
      if (!(error instanceof Ungenerable)) throw error;
      if (addAsGiven(name)) return;
      const isOwn = !name.startsWith("__") && info.files.includes(location?.file ?? "");
      if (isDeclared || (isOwn && given.length === 0)) {
        const remedy =
          "Annotate it, or list the operations to try, with their args, under [[cases.system.operations]].";
        throw new ParityError(`The reference's parameter ${error.message}. ${remedy}`);
      }
      found.leftOut.push(name);
    }
  }

  for (const { name, args, kwargs } of system.operations) {
    const method = methods.get(name);
    if (method && !args && !kwargs) addAnnotated(method, true);
    else add({ operation: name }, [...declaredParameters(args ?? [], namesOf(name)), ...namedParameters(kwargs ?? {})]);
  }
  if (system.operations.length === 0) {
    for (const method of methods.values()) if (!NOT_OPERATIONS.test(method.name)) addAnnotated(method, false);
  }
  for (const { name, actions, parameters } of system.faults) {
    for (const action of actions) add({ fault: name, action }, namedParameters(parameters));
  }
  if (system.faults.length === 0) for (const label of new Set(given.filter(isFault).map(labelOf))) addAsGiven(label);
  return found;
}
