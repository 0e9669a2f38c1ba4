import type { Mismatch } from "../compare/mismatch.js";
import type { CaseSpec } from "../config/case.js";
import type { Policy } from "../config/comparison.js";
import { forBothSides, mapSides, SIDES, type SideName, type Sides } from "../config/side.js";
import type { Suite } from "../config/suite.js";
import { isSystem } from "../config/system.js";
import type { Lane } from "../environments/lanes.js";
import { ParityError } from "../errors.js";
import { bindingOf, contextFor } from "../targets/context.js";
import { openTarget } from "../targets/open.js";
import type { Runtime } from "../targets/runtime.js";
import { TargetFailure, type ObserveOptions, type Target, type TargetContext } from "../targets/target.js";
import { ARGUMENTS, isSingle, type Binding, type Input } from "../values/input.js";
import type { Observation } from "../values/observation.js";
import type { RunOptions } from "./options.js";
import type { Trial } from "./results.js";

export interface PairOptions extends Pick<RunOptions, "variables" | "openTarget" | "pool"> {
  /** For a case whose config does not say how its inputs are passed. */
  binding?: Binding;
  /** Called before any user code is imported. It throws to refuse the runtime. */
  checkRuntime?: (side: SideName, runtime: Runtime) => void;
}

export interface Comparer {
  /** Asks a worker whatever `compare` will need to know of these observations. */
  prepare?(inputs: readonly Input[], observations: Sides<Observation>[], targets: Sides<Target>): Promise<void>;
  /** With `isOneSide`, the two observations are runs of the same side. */
  compare(input: Input, observed: Sides<Observation>, policy: Policy, isOneSide: boolean): Mismatch[];
}

/** Loaded while the workers start, since it brings Arrow with it. */
async function comparerFor(spec: CaseSpec, binding: Binding): Promise<Comparer> {
  if (isSystem(spec)) return (await import("./systems/comparer.js")).stepComparer(spec);
  const { compareObservations } = await import("../compare/observations.js");
  if (isSingle(binding, ARGUMENTS)) return { compare: (await import("../compare/given-keys.js")).comparePlainCalls };
  return { compare: (_, observed, policy) => compareObservations(observed, policy, binding.names) };
}

/** Both sides of a case, running. */
export class Pair {
  private constructor(
    readonly spec: CaseSpec,
    readonly binding: Binding,
    readonly contexts: Sides<TargetContext>,
    readonly targets: Sides<Target>,
    private readonly comparer: Comparer,
  ) {}

  static async open(suite: Suite, spec: CaseSpec, lane: Lane, options: PairOptions = {}): Promise<Pair> {
    const { binding = bindingOf(spec), pool, checkRuntime, variables } = options;
    const contexts = mapSides((side): TargetContext => ({
      ...contextFor(suite, spec, side, lane.place(spec, side), variables),
      binding,
      pool,
      checkRuntime: checkRuntime && ((runtime) => checkRuntime(side, runtime)),
    }));
    const opening = mapSides(async (side) => (options.openTarget ?? openTarget)(contexts[side]));
    try {
      const [targets, comparer] = await Promise.all([
        forBothSides((side) => opening[side]),
        comparerFor(spec, binding),
      ]);
      return new Pair(spec, binding, contexts, targets, comparer);
    } catch (error) {
      await Promise.allSettled(SIDES.map(async (side) => (await opening[side]).close()));
      throw error;
    }
  }

  /** Outputs that cannot be compared leave the case undecided, as a crash does. */
  compare(input: Input, observed: Sides<Observation>, policy = this.spec.comparison, isOneSide = false): Mismatch[] {
    try {
      return this.comparer.compare(input, observed, policy, isOneSide);
    } catch (error) {
      throw error instanceof ParityError ? new TargetFailure(error.message, error.detail, undefined, input) : error;
    }
  }

  async observe(inputs: readonly Input[], options?: Sides<ObserveOptions>): Promise<Sides<Observation>[]> {
    if (inputs.length === 0) return [];
    const observations = await forBothSides((side) => this.targets[side].observe(inputs, options?.[side]));
    return inputs.map((_, index) => mapSides((side) => observations[side][index]!));
  }

  /** Runs a batch of inputs on both sides at once. */
  async trial(inputs: readonly Input[], options?: Sides<ObserveOptions>): Promise<Trial[]> {
    const observations = await this.observe(inputs, options);
    await this.comparer.prepare?.(inputs, observations, this.targets);
    return observations.map((observed, index) => {
      const input = inputs[index]!;
      return { input, observed, mismatches: this.compare(input, observed) };
    });
  }

  async close(): Promise<void> {
    await forBothSides((side) => this.targets[side].close());
  }
}
