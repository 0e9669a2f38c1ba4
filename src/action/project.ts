import { resolve } from "node:path";
import { applyOverrides } from "../config/selection.js";
import { loadSuiteFor, type Suite } from "../config/suite.js";
import { gateSuite, readManifest, type Manifest } from "../gates/migration/manifest.js";
import type { Inputs } from "./inputs.js";

/** A path that an input gave. The step itself stays in the workspace, where the toolkit expects it. */
export const pathOf = (inputs: Inputs, path: string): string => resolve(inputs["working-directory"], path);

export interface Project {
  /** The cases to run, with the inputs' overrides. */
  suite: Suite;
  /** The config as it is written. */
  whole: Suite;
  manifest?: Manifest;
}

export function loadProject(inputs: Inputs, seed?: string): Project {
  const whole = loadSuiteFor(pathOf(inputs, inputs.config), inputs);
  const manifest = inputs.manifest === undefined ? undefined : readManifest(pathOf(inputs, inputs.manifest), whole);
  const suite = applyOverrides(whole, {
    cases: inputs.cases,
    tags: inputs.tags,
    maxExamples: inputs["max-examples"],
    maxFindings: inputs["max-findings"],
    stabilityRepeats: inputs["stability-repeats"],
    performance: inputs.performance,
    seed,
  });
  return { suite: manifest ? gateSuite(suite, manifest) : suite, whole, manifest };
}
