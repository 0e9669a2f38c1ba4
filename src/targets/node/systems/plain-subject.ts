import type { Parameter } from "../../../values/annotation.js";
import type { Named } from "../../../values/events.js";
import type { Value, ValueMap } from "../../../values/value.js";
import { FunctionSubject, type Callable, type FunctionOptions } from "../calling/function-subject.js";
import { annotationAt, build } from "./building.js";

/** A function of plain arguments. Its one input maps each argument's name to its value. */
export class PlainSubject extends FunctionSubject {
  /** `parameters` are those of the code, and then those of the config. */
  constructor(
    target: Callable,
    options: FunctionOptions,
    private readonly parameters: (readonly Parameter[] | undefined)[],
  ) {
    super(target, options);
  }

  override inputsFrom([call]: Value[]): unknown[] {
    const entries = (call as ValueMap).entries as Named;
    return [new Map(entries.map(([name, value], at) => [name, build(value, annotationAt(at, ...this.parameters))]))];
  }

  /** Python's keyword-only arguments, whose names end in `=`, are passed as one object. */
  override argumentsFor([call]: unknown[]): unknown[] {
    const entries = [...(call as Map<string, unknown>)];
    const named = entries.flatMap(([name, value]) => (name.endsWith("=") ? [[name.slice(0, -1), value]] : []));
    const positional = entries.flatMap(([name, value]) => (name.endsWith("=") ? [] : [value]));
    return super.argumentsFor(named.length > 0 ? [...positional, Object.fromEntries(named)] : positional);
  }
}
