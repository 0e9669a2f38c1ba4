import { earlierResult, isFault, labelOf, resultValue, type Named, type SystemEvent } from "../../values/events.js";
import type { Value } from "../../values/value.js";
import type { Call } from "../arguments/parts.js";
import type { Maker } from "../arguments/sources.js";

/** Something that can happen to a system: an operation, or one action of a fault. */
export interface Action extends Maker {
  event: { operation: string } | { fault: string; action: string };
}

/** An event, with its arguments in the form in which a function's are drawn and shrunk. */
export interface Move extends Call {
  action: Action;
}

export const labelOfAction = ({ event }: Action): string => labelOf(event as SystemEvent);

export function eventOf({ action: { event }, value }: Move): SystemEvent {
  const [args, named]: [Value[], Named] = [[], []];
  for (const [key, item] of value.entries as Named) {
    if (key.endsWith("=")) named.push([key.slice(0, -1), item]);
    else args.push(item);
  }
  return "operation" in event
    ? { operation: event.operation, args, kwargs: named }
    : { fault: event.fault, action: event.action, parameters: named };
}

/** A given event may be of none of the actions. Then its arguments stay as they are. */
export function moveOf(event: SystemEvent, actions: ReadonlyMap<string, Action>): Move {
  const action: Action = actions.get(labelOf(event)) ?? {
    event: isFault(event) ? { fault: event.fault, action: event.action } : { operation: event.operation },
    shape: { kind: "record", subject: labelOf(event), fields: [] },
    supplies: "nothing",
  };
  const keys = action.shape.fields.filter(({ positional }) => positional).map(({ key }) => key);
  const [args, named] = isFault(event) ? [[], event.parameters] : [event.args, event.kwargs];
  const entries: Named = [
    ...args.map((value, index): Named[number] => [keys[index] ?? String(index), value]),
    ...named.map(([name, value]): Named[number] => [`${name}=`, value]),
  ];
  return { action, shape: action.shape, value: { kind: "map", entries } };
}

/**
 * A new sequence of the moves at these positions, and of new moves. An argument that stands for an earlier result
 * follows its step, and falls back on its own value if the step has gone.
 */
export function arranged(moves: readonly Move[], order: readonly (number | Move)[]): Move[] {
  const steps = new Map<number, number>();
  return order.map((chosen, index) => {
    const move = typeof chosen === "number" ? moves[chosen]! : chosen;
    const followed = ([key, value]: [Value, Value]): [Value, Value] => {
      const earlier = earlierResult(value);
      if (!earlier) return [key, value];
      const step = steps.get(earlier.step) ?? 0;
      return [
        key,
        step === 0 && earlier.otherwise !== undefined ? earlier.otherwise : resultValue({ ...earlier, step }),
      ];
    };
    const entries = move.value.entries.map(followed);
    if (typeof chosen === "number") steps.set(chosen + 1, index + 1);
    return { ...move, value: { ...move.value, entries } };
  });
}

export const omitting = (moves: readonly Move[], ...dropped: number[]): Move[] =>
  arranged(
    moves,
    [...moves.keys()].filter((index) => !dropped.includes(index)),
  );
