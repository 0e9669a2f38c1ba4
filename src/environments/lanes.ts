import { resolve } from "node:path";
import type { CaseSpec } from "../config/case.js";
import type { SideName } from "../config/side.js";
import type { Suite } from "../config/suite.js";
import type { Placement } from "../targets/placement.js";
import { findPython } from "./interpreter.js";

export interface EnvironmentOptions {
  /** Told of each slow step, in words that are safe for any log. */
  onSetup?: (step: string) => void;
}

/** One set of environments that every case runs in. */
export interface Lane {
  /** Null when the config declares no lanes. */
  name: string | null;
  place(spec: CaseSpec, side: SideName): Placement;
  /** The suite as evidence stores it: `prepareLanes` on that gives this lane alone again, with every ref pinned. */
  pinned: Suite;
}

export function prepareLanes(suite: Suite, _options: EnvironmentOptions): Promise<Lane[]> {
  const place = (spec: CaseSpec, side: SideName): Placement => ({
    workdir: resolve(suite.root, spec[side].workdir ?? "."),
    importRoots: [],
    python: () => findPython(spec[side].python, suite.root),
    variables: {},
  });
  return Promise.resolve([{ name: null, place, pinned: suite }]);
}
