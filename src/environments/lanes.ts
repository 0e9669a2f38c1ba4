import type { CaseSpec } from "../config/case.js";
import type { SideName } from "../config/side.js";
import type { Suite } from "../config/suite.js";
import type { Placement } from "../targets/placement.js";
import { ordinaryPlacement } from "./interpreter.js";
import type { EnvironmentOptions } from "./options.js";

export type { EnvironmentOptions };

/** One set of environments that every case runs in. */
export interface Lane {
  /** Null when the config declares no lanes. */
  name: string | null;
  place(spec: CaseSpec, side: SideName): Placement;
  /** The suite as evidence stores it: `prepareLanes` on that gives this lane alone again, with every ref pinned. */
  pinned: Suite;
}

/** Every run starts here, so nothing more is loaded unless an environment is asked for. */
export async function prepareLanes(suite: Suite, options: EnvironmentOptions): Promise<Lane[]> {
  const asked = [suite.environments, suite.lanes?.length, options.lanes?.length, options.provision, options.python];
  if (asked.some(Boolean) || options.against !== undefined)
    return (await import("./prepare.js")).prepare(suite, options);
  return [{ name: null, place: (spec, side) => ordinaryPlacement(suite, spec[side], options), pinned: suite }];
}
