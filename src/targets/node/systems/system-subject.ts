import { eventsOf, isFault, type SystemEvent } from "../../../values/events.js";
import type { Observation } from "../../../values/observation.js";
import { keyOf } from "../../../values/order.js";
import { listOf, mapOf, type Value } from "../../../values/value.js";
import { describeException, Failure } from "../calling/failure.js";
import { fromJs } from "../calling/from-js.js";
import { settle, type Callable, type Invoke, type Subject } from "../calling/function-subject.js";
import type { Signatures } from "../types/signatures.js";
import { build } from "./building.js";
import { Driver, isInstanceNamed, type DriverOptions } from "./driver.js";
import { Surface } from "./public.js";

export interface SystemOptions extends DriverOptions {
  /** True for the public fields. */
  state: Callable | boolean;
  sideEffects?: Callable;
  /** Applied to each returned value, in turn. */
  normalizers: Callable[];
  compare?: Callable;
  /** Whether to look for changes to the arguments. */
  watch: boolean;
  undefinedIsNull?: boolean;
  /** Told as each step starts. Step 0 makes the system. */
  onStep?: (number: number) => void;
}

type Step = Record<string, Value>;

const SHARED = "has a factory that returned the same object twice. It must make a fresh system for each sequence.";
const UNSTEADY =
  "made two systems that start in different states: they share mutable data, such as a static field, or hold a time " +
  "or a random value. Mend that, or leave it out with a `state` probe.";

async function probed(what: string, probe: () => unknown): Promise<unknown> {
  try {
    return await settle(probe());
  } catch (error) {
    throw Failure.causedBy(`failed in ${what}`, error);
  }
}

/** Applies each sequence of events to a fresh system, and says what it did. It knows nothing of processes. */
export class SystemSubject implements Subject {
  readonly surface: Surface;
  /** Classes whose objects operations take as arguments. They need no visible state to be returned. */
  handles: string[] = [];
  private readonly driver: Driver;
  private readonly made = new WeakSet<object>();
  private readonly views: [name: string, read: (system: object) => unknown][] = [];
  private system?: object;
  private firstState?: string;

  constructor(
    private readonly factory: () => unknown,
    signatures: Signatures,
    private readonly options: SystemOptions,
  ) {
    [this.surface, this.driver] = [new Surface(signatures), new Driver(signatures, options)];
    const { state, sideEffects } = options;
    if (state) this.views.push(["state", state === true ? (system) => this.publicState(system) : state]);
    if (sideEffects) this.views.push(["side_effects", sideEffects]);
  }

  async make(): Promise<object> {
    this.options.onStep?.(0);
    const system = await probed("its factory", this.factory);
    if (Object(system) !== system) {
      throw new Failure(`has a factory that returned ${(system ?? null) ? "a plain value" : "nothing"}, not a system.`);
    }
    if (this.made.has(system as object)) throw new Failure(SHARED);
    this.made.add((this.system = system as object));
    this.driver.results.clear();
    return this.system;
  }

  async observe(values: Value[]): Promise<Observation> {
    const [events, system] = [eventsOf({ values }), await this.make()];
    const seen = new Map<string, string>();
    const start: Step =
      events.length > 0 ? {} : { interface: { kind: "map", entries: this.surface.interface(system) } };
    const steps = [await this.look(system, start, seen)];
    if ((this.firstState ??= seen.get("state")) !== seen.get("state")) throw new Failure(UNSTEADY);
    for (const [index, event] of events.entries()) {
      this.options.onStep?.(index + 1);
      steps.push(await this.look(system, await this.apply(system, event, index + 1), seen));
    }
    return { outcome: "returned", value: listOf(steps) };
  }

  /** Only the events' own calls go through `invoke`. An exception is behaviour, and takes time like any other. */
  async rehearse(values: Value[], invoke: Invoke): Promise<undefined> {
    const system = await this.make();
    for (const [index, event] of eventsOf({ values }).entries()) {
      this.options.onStep?.(index + 1);
      const call = this.driver.prepare(system, event);
      if (typeof call === "string") continue;
      await invoke(async () => {
        try {
          this.driver.results.set(index + 1, await settle(call.run()));
        } catch (error) {
          if (error instanceof Failure) throw error;
        }
      });
    }
  }

  /** What the user's `compare` says of two returned values. */
  async judge(pair: Value[]): Promise<boolean> {
    return Boolean(await probed("`compare`", () => this.options.compare!(...pair.map((value) => build(value)))));
  }

  private publicState(system: object): object {
    return new Map(this.surface.state(system));
  }

  private read(value: unknown): Value {
    const isTool = (object: object) => isInstanceNamed(object, this.handles);
    return fromJs(value, {
      undefinedIsNull: this.options.undefinedIsNull,
      system: this.system,
      fieldsOf: (object) => this.surface.fieldsOf(object, isTool),
    });
  }

  /** Adds each view of the system that has changed since the step before. */
  private async look(system: object, step: Step, seen: Map<string, string>): Promise<Value> {
    for (const [name, probe] of this.views) {
      const view = this.readView(name, await probed(`its ${name} probe`, () => probe(system)));
      const key = keyOf(view);
      if (seen.get(name) !== key) step[name] = view;
      seen.set(name, key);
    }
    return mapOf(step);
  }

  private readView(name: string, view: unknown): Value {
    try {
      return this.read(view === this.system ? this.publicState(this.system!) : view);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      const cause = error.message.replace(/^returned |(, which.*|\.)$/g, "");
      const remedy =
        name === "state" && this.options.state === true
          ? "Give a `state` probe that returns plain values, or set `state = false`."
          : `Have the \`${name}\` probe return plain values.`;
      throw new Failure(`has ${name.replace("_", " ")} that cannot be observed: ${cause}. ${remedy}`);
    }
  }

  private async apply(system: object, event: SystemEvent, number: number): Promise<Step> {
    const call = this.driver.prepare(system, event);
    if (typeof call === "string") return call === "missing" ? { missing: "operation" } : { skipped: true };
    const isData = (value: unknown) => typeof value === "object" && value && !isInstanceNamed(value, this.handles);
    const watched = this.options.watch ? call.args.filter(isData) : [];
    const before = watched.length > 0 && keyOf(this.read(watched));
    const step: Step = {};
    let result: unknown;
    try {
      this.driver.results.set(number, (result = await settle(call.run())));
    } catch (error) {
      const { type, message, computed_type } = describeException(error);
      step.raised = listOf(computed_type === undefined ? [type, message] : [type, message, computed_type]);
    }
    if (!step.raised) step.returned = isFault(event) ? null : await this.normal(result);
    if (before && keyOf(this.read(watched)) !== before) step.changed = this.read(watched);
    return step;
  }

  private async normal(returned: unknown): Promise<Value> {
    let result = returned;
    for (const normalize of this.options.normalizers) result = await probed("`normalize`", () => normalize(result));
    return this.read(result);
  }
}
