import { ParityError } from "../errors.js";
import type { CaseSpec } from "./case.js";
import type { Suite } from "./suite.js";
import { nearest } from "./validate.js";

/** What a flag, an Action input or an API option can change about a loaded suite. */
export interface Overrides {
  cases?: readonly string[];
  tags?: readonly string[];
  maxExamples?: number;
  maxFindings?: number;
  stabilityRepeats?: number;
  seed?: string;
  performance?: boolean;
  jobs?: number;
  nativeThreads?: number;
}

function select(all: CaseSpec[], { cases = [], tags = [] }: Overrides): CaseSpec[] {
  const known = { case: all.map(({ name }) => name), tag: all.flatMap((spec) => spec.tags) };
  for (const [noun, asked] of [["case", cases] as const, ["tag", tags] as const]) {
    const missing = asked.find((name) => !known[noun].includes(name));
    if (missing !== undefined)
      throw new ParityError(`No ${noun} is named "${missing}".${nearest(missing, known[noun])}`);
  }
  const selected = all
    .filter(({ name }) => cases.length === 0 || cases.includes(name))
    .filter((spec) => tags.length === 0 || spec.tags.some((tag) => tags.includes(tag)));
  if (selected.length === 0) throw new ParityError("No case has both a selected name and a selected tag.");
  return selected;
}

export function applyOverrides(suite: Suite, overrides: Overrides): Suite {
  const cases = select(suite.cases, overrides).map(({ generation, performance, ...spec }) => ({
    ...spec,
    ...(spec.system && overrides.performance === false && { system: { ...spec.system, performance: undefined } }),
    generation: {
      ...generation,
      max_examples: overrides.maxExamples ?? generation.max_examples,
      max_findings: overrides.maxFindings ?? generation.max_findings,
      stability_repeats: overrides.stabilityRepeats ?? generation.stability_repeats,
      seed: overrides.seed ?? generation.seed,
    },
    performance: { ...performance, enabled: overrides.performance ?? performance.enabled },
  }));
  return {
    ...suite,
    cases,
    jobs: overrides.jobs ?? suite.jobs,
    native_threads: overrides.nativeThreads ?? suite.native_threads,
  };
}
