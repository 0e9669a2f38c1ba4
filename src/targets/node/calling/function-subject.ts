import { types } from "node:util";
import type { Binding } from "../../../values/input.js";
import type { Mutation, Observation, RaisedException } from "../../../values/observation.js";
import { isFrame, type Value } from "../../../values/value.js";
import { describeException, Failure } from "./failure.js";
import { ArrowNeeded, fromJs, type FromJsOptions } from "./from-js.js";
import { JsTable, toJs, type ToJsOptions } from "./to-js.js";
import { isUnchanged } from "./unchanged.js";

export type Callable = (...args: unknown[]) => unknown;

/** Runs the user's own code under a meter. */
export type Invoke = (call: () => unknown) => Promise<void>;

/** Whatever can be given an input and observed: a function, a query, a system. It throws a `Failure` if it cannot tell. */
export interface Subject {
  observe(values: Value[]): Promise<Observation> | Observation;
  /** Makes the same call through `invoke` and drops the output. It gives back what was raised, if anything was. */
  rehearse?(values: Value[], invoke: Invoke): Promise<RaisedException | undefined>;
}

export interface FunctionOptions {
  binding: Binding;
  args: Value[];
  /** Passed as one object, after everything else. */
  kwargs: Record<string, Value>;
  /** Whether to look for changes to the inputs. */
  watch: boolean;
  canonicalizer?: Callable;
  /** How the input at each position is given to the function. */
  inputs?: (index: number) => ToJsOptions;
  output?: FromJsOptions;
}

/** Lazy work is part of the call, so that its exceptions are the target's own. */
export async function settle(pending: unknown): Promise<unknown> {
  const result = await pending;
  if (!types.isGeneratorObject(result) && !types.isMapIterator(result) && !types.isSetIterator(result)) return result;
  const items: unknown[] = [];
  for await (const item of result as AsyncIterable<unknown>) items.push(item);
  return items;
}

/** A class, or a function from before classes, is called with `new`. */
export function makerOf(value: Callable, call: Callable): Callable {
  const methods = Object.getOwnPropertyNames((value.prototype as object | undefined) ?? {}).length > 1;
  const isClass = methods || /^class\b/.test(Function.prototype.toString.call(value));
  return isClass ? (...args) => Reflect.construct(value, args) as unknown : call;
}

/** Calls a live function and says what it did. It knows nothing of processes. */
export class FunctionSubject implements Subject {
  constructor(
    public target: Callable,
    private readonly options: FunctionOptions,
  ) {}

  inputsFrom(values: Value[]): unknown[] {
    return values.map((value, index) => toJs(value, this.options.inputs?.(index)));
  }

  /** Arguments are made for each call, so that what one call does to them cannot reach the next. */
  argumentsFor(inputs: unknown[]): unknown[] {
    const { binding, args, kwargs } = this.options;
    const named = Object.entries(kwargs).map(([name, value]) => [name, toJs(value)]);
    if (binding.kind === "keyword") named.unshift(...binding.names.map((name, index) => [name, inputs[index]]));
    const positional = [...(binding.kind === "keyword" ? [] : inputs), ...args.map((value) => toJs(value))];
    return named.length > 0 ? [...positional, Object.fromEntries(named)] : positional;
  }

  async observe(values: Value[]): Promise<Observation> {
    const areRows = !this.options.inputs && values.every(isFrame);
    const tables = areRows ? values.map((frame) => new JsTable(frame)) : undefined;
    const inputs = tables?.map((table) => table.rows()) ?? this.inputsFrom(values);
    const changes = () =>
      !this.options.watch || tables?.every((table, at) => table.isIntactIn(inputs[at] as unknown[]))
        ? undefined
        : this.changes(values, inputs);
    const [{ target }, args] = [this, this.argumentsFor(inputs)];
    let result: unknown;
    try {
      result = await settle(target(...args));
    } catch (error) {
      return { outcome: "raised", exception: describeException(error), mutated: changes() };
    }
    const mutated = changes();
    if (this.options.canonicalizer) result = await canonical(this.options.canonicalizer, result);
    return { outcome: "returned", value: await this.read(result), mutated };
  }

  async rehearse(values: Value[], invoke: Invoke): Promise<RaisedException | undefined> {
    const [{ target }, args] = [this, this.argumentsFor(this.inputsFrom(values))];
    return invoke(() => settle(target(...args))).then(() => undefined, describeException);
  }

  private async read(result: unknown): Promise<Value> {
    try {
      return fromJs(result, this.options.output);
    } catch (error) {
      if (!(error instanceof ArrowNeeded)) throw error;
      return fromJs(result, { ...this.options.output, readTable: (await import("./arrow-tables.js")).frameFromTable });
    }
  }

  private changes(values: Value[], inputs: unknown[]): Mutation[] | undefined {
    const changes = this.inputsFrom(values).flatMap((before, index) => {
      if (isUnchanged(before, inputs[index])) return [];
      const read = (value: unknown) => fromJs(value, { ...this.options.output, undefinedIsNull: false });
      return [{ index, before: read(before), after: read(inputs[index]) }];
    });
    return changes.length > 0 ? changes : undefined;
  }
}

async function canonical(canonicalizer: Callable, result: unknown): Promise<unknown> {
  try {
    return await settle(canonicalizer(result));
  } catch (error) {
    throw Failure.causedBy("failed in its canonicalizer", error);
  }
}
