import { ParityError } from "../errors.js";
import type { Input } from "./input.js";
import type { Observation } from "./observation.js";
import { fieldOf, isList, isMap, listOf, mapOf, type List, type Value, type ValueMap } from "./value.js";

// A system's input is one list of events, and what it returns is one list of steps. Both are plain values, so that
// workers, evidence and baselines carry them as they do any other.

export type Named = [name: string, value: Value][];

export interface Operation {
  operation: string;
  args: Value[];
  kwargs: Named;
}

export interface Fault {
  fault: string;
  action: string;
  parameters: Named;
}

export type SystemEvent = Operation | Fault;

export const isFault = (event: SystemEvent): event is Fault => "fault" in event;

/** An event's name in a report. It comes from the config or the code, never from data. */
export const labelOf = (event: SystemEvent): string =>
  isFault(event) ? `${event.fault}:${event.action}` : event.operation;

const RECOVERY_ACTIONS = new Set(["deactivate", "recover", "restart", "clear"]);

const isRecovery = (action: string): boolean => RECOVERY_ACTIONS.has(action);

/** For each event, whether it is an operation that follows a recovery with no new fault in between. */
export function recoveryPhases(events: readonly SystemEvent[]): boolean[] {
  let recovered = false;
  return events.map((event) => {
    if (isFault(event)) recovered = isRecovery(event.action);
    return recovered && !isFault(event);
  });
}

const mapFrom = (entries: Named): ValueMap => ({ kind: "map", entries });

/** Most events are an operation with positional arguments, which is the list of its name and those. */
function valueOf(event: SystemEvent): Value {
  if (isFault(event)) return mapOf({ ...event, parameters: mapFrom(event.parameters) });
  const { operation, args, kwargs } = event;
  return kwargs.length === 0
    ? listOf([operation, ...args])
    : mapOf({ operation, args: listOf(args), kwargs: mapFrom(kwargs) });
}

function eventFrom(value: Value): SystemEvent {
  const [name, ...rest] = isList(value) ? value.items : [];
  if (typeof name === "string") return { operation: name, args: rest, kwargs: [] };
  const field = (name: string) => (isMap(value) ? fieldOf(value, name) : undefined);
  const named = (map?: Value): Named => (isMap(map) ? (map.entries as Named) : []);
  const [operation, args, fault, action] = ["operation", "args", "fault", "action"].map(field);
  if (typeof operation === "string" && isList(args))
    return { operation, args: args.items, kwargs: named(field("kwargs")) };
  if (typeof fault === "string" && typeof action === "string")
    return { fault, action, parameters: named(field("parameters")) };
  throw new ParityError("An input of a system holds something that is not an event.");
}

const knownEvents = new WeakMap<Value[], readonly SystemEvent[]>();

export function sequenceInput(events: readonly SystemEvent[], { origin, source }: Omit<Input, "values">): Input {
  const values = [listOf(events.map(valueOf))];
  knownEvents.set(values, events);
  return { values, origin, source };
}

export function eventsOf({ values }: Pick<Input, "values">): readonly SystemEvent[] {
  const [list] = values;
  if (!isList(list)) throw new ParityError("An input of a system must be a list of events.");
  if (!knownEvents.has(values)) knownEvents.set(values, list.items.map(eventFrom));
  return knownEvents.get(values)!;
}

/** An argument that stands for what an earlier step returned, or for a part of it. Each side uses its own result. */
export interface EarlierResult {
  /** Counts from 1. */
  step: number;
  /** Chooses among the parts that have the right type. */
  pick: number;
  /** Used when there is none. Without it the event is skipped. */
  otherwise?: Value;
  /** An integer is otherwise within ±2^53. */
  minimum?: bigint;
  maximum?: bigint;
}

const RESULT = "<result>";

export function resultValue(result: EarlierResult): Value {
  const entries: Named = [
    ["step", BigInt(result.step)],
    ["pick", BigInt(result.pick)],
  ];
  for (const key of ["otherwise", "minimum", "maximum"] as const) {
    if (result[key] !== undefined) entries.push([key, result[key]]);
  }
  return { kind: "map", record: RESULT, entries };
}

export function earlierResult(value: Value): EarlierResult | undefined {
  if (!isMap(value) || value.record !== RESULT) return undefined;
  const fields = Object.fromEntries(value.entries as Named);
  return { ...fields, step: Number(fields.step), pick: Number(fields.pick) };
}

/** What one side did with one event. The first step of all is the new system, before any event. */
export interface StepRecord {
  returned?: Value;
  /** The exception's type and message, and its `computed_type` if it has one. */
  raised?: List;
  /** The event needed an earlier result, and there was none. */
  skipped?: true;
  /** The system has no such operation, or none that takes these arguments. */
  missing?: "operation" | "signature";
  /** The call's containers, if it changed them. */
  changed?: Value;
  /** These two are there only when they differ from the step before. */
  state?: Value;
  side_effects?: Value;
  /** Each public name and its signature. It is recorded for the empty sequence alone. */
  interface?: ValueMap;
}

const knownSteps = new WeakMap<List, StepRecord[]>();

export function stepsOf(observation: Observation): StepRecord[] {
  const list = observation.outcome === "returned" ? observation.value : null;
  let steps = knownSteps.get(list as List);
  if (!steps) {
    if (!isList(list) || !list.items.every(isMap)) throw new ParityError("A system's record is not a list of steps.");
    steps = list.items.map(({ entries }) => {
      const step: Record<string, Value> = {};
      for (const entry of entries) step[entry[0] as string] = entry[1];
      return step;
    });
    knownSteps.set(list, steps);
  }
  return steps;
}

/** A step's outcome in the form that a function's has. A skipped step has none. */
export function outcomeOf({ returned, raised, missing }: StepRecord): Observation | undefined {
  const [type, message = "", computed_type] = (raised?.items ?? (missing ? ["NoSuchOperation", ""] : [])) as string[];
  if (type !== undefined) return { outcome: "raised", exception: { module: "", type, computed_type, message } };
  return returned === undefined ? undefined : { outcome: "returned", value: returned };
}
