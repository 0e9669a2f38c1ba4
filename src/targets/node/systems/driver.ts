import type { Annotation, Parameter } from "../../../values/annotation.js";
import { earlierResult, isFault, type EarlierResult, type Named, type SystemEvent } from "../../../values/events.js";
import type { Value } from "../../../values/value.js";
import type { Callable } from "../calling/function-subject.js";
import type { Signatures } from "../types/signatures.js";
import { annotationAt, build } from "./building.js";

const MAX_DEPTH = 3;
const SAFE = Number.MAX_SAFE_INTEGER;
/** Only an earlier result could be this argument, and there is none. */
const UNAVAILABLE = Symbol("unavailable");

export interface DriverOptions {
  applyFault?: Callable;
  /** The arguments that the config declares, by operation. */
  declared: Record<string, Parameter[]>;
  /** Keys whose values may differ between the sides, and so are not reused. */
  ignored: readonly string[];
}

const objectOf = (named: Named) => Object.fromEntries(named.map(([name, value]) => [name, build(value)]));
const order = (left: unknown, right: unknown): number => (left! < right! ? -1 : left! > right! ? 1 : 0);

/** Turns events into calls on one system. */
export class Driver {
  /** What each step of the sequence returned, for the arguments that refer to it. */
  readonly results = new Map<number, unknown>();
  private readonly parameters = new Map<string, Parameter[]>();

  constructor(
    private readonly signatures: Signatures,
    private readonly options: DriverOptions,
  ) {}

  /** The call that an event stands for, with arguments that nothing else holds. */
  prepare(system: object, event: SystemEvent): { run: () => unknown; args: unknown[] } | "missing" | "skipped" {
    const { applyFault, declared } = this.options;
    const name = isFault(event) ? ("applyFault" in system ? "applyFault" : "apply_fault") : event.operation;
    const method: unknown = Reflect.get(system, name);
    if (isFault(event)) {
      const fault = { name: event.fault, action: event.action, parameters: objectOf(event.parameters) };
      if (applyFault) return { run: () => applyFault(system, fault), args: [] };
      return typeof method === "function" ? { run: () => method.call(system, fault) as unknown, args: [] } : "missing";
    }
    if (typeof method !== "function") return "missing";
    if (!this.parameters.has(name)) this.parameters.set(name, this.signatures.describe(name, method).parameters);
    const stated = Object.hasOwn(declared, name) ? declared[name] : undefined;
    const args = event.args.map((value, at) =>
      this.argument(value, annotationAt(at, this.parameters.get(name), stated)),
    );
    if (args.includes(UNAVAILABLE)) return "skipped";
    const named = event.kwargs.map(([key, value]) => [key, this.argument(value)]);
    if (named.length > 0) args.push(Object.fromEntries(named));
    return { run: () => method.apply(system, args) as unknown, args };
  }

  private argument(value: Value, annotation?: Annotation): unknown {
    const earlier = earlierResult(value);
    if (!earlier) return build(value, annotation);
    if (earlier.otherwise === undefined) {
      const wanted = [annotation, ...(annotation?.type === "union" ? annotation.options : [])].flatMap((each) =>
        each?.type === "handle" ? [each.name] : [],
      );
      const isWanted = (part: unknown) =>
        typeof part === "object" && part !== null && (wanted.length === 0 || isInstanceNamed(part, wanted));
      const whole = this.results.get(earlier.step);
      return isWanted(whole) ? whole : (this.choose(earlier, isWanted) ?? UNAVAILABLE);
    }
    const [fallback, { minimum = -SAFE, maximum = SAFE }] = [build(earlier.otherwise, annotation), earlier];
    const isAlike = (part: unknown) =>
      typeof part === typeof fallback &&
      (typeof part === "string" ||
        (Number.isInteger(Number(part)) && minimum <= (part as number) && (part as number) <= maximum));
    return this.choose(earlier, isAlike) ?? fallback;
  }

  private choose({ step, pick }: EarlierResult, isWanted: (part: unknown) => boolean): unknown {
    const parts = [...this.partsOf(this.results.get(step))].filter(([, part]) => isWanted(part));
    // The order of a map, a set or a normalized list may differ between sides that agree.
    parts.sort(([a, left], [b, right]) => order(a, b) || (typeof left === "object" ? 0 : order(left, right)));
    return parts[pick % parts.length]?.[1];
  }

  private *partsOf(value: unknown, label = "", depth = 0): Generator<[label: string, part: unknown]> {
    yield [label, value];
    if (depth === MAX_DEPTH || typeof value !== "object" || value === null) return;
    if (Array.isArray(value) || value instanceof Set) {
      for (const item of value) yield* this.partsOf(item, label, depth + 1);
      return;
    }
    for (const [key, item] of value instanceof Map ? (value as Map<string, unknown>) : Object.entries(value)) {
      const name = String(key);
      if (!this.options.ignored.includes(name) && !name.startsWith("_")) yield* this.partsOf(item, name, depth + 1);
    }
  }
}

export function isInstanceNamed(object: object, names: readonly string[]): boolean {
  const prototype = Object.getPrototypeOf(object) as object | null;
  return prototype !== null && (names.includes(prototype.constructor?.name) || isInstanceNamed(prototype, names));
}
