import { resolve } from "node:path";
import type { RunOptions } from "../../campaign/options.js";
import type { CaseResult, Finding } from "../../campaign/results.js";
import { SIDES } from "../../config/side.js";
import type { Suite } from "../../config/suite.js";
import { digestOf } from "../../environments/cache.js";
import { readText } from "../../environments/files.js";
import { redactMismatches } from "../../report/redact.js";
import { spelledIn } from "./public-values.js";
import { recipeFor } from "./recipe.js";
import type { Entry, Search } from "./store.js";
import type { CaseWatch } from "./watch.js";

/** A finding against one commit says nothing of the same difference against another: it may be the change undone. */
export function referenceOf({ spec, sides }: CaseResult, suite: Suite, { against }: RunOptions): string {
  const { git, package: release } = suite.environments?.reference ?? {};
  const { target, factory, command } = spec.reference;
  return digestOf([target, factory, command, (against ?? git) === undefined ? release : sides?.reference.commit]);
}

/** The config, and the files that the two targets stand in. */
function sourceOf({ sides, findings }: CaseResult, { root, file }: Suite): string {
  const lines = [...SIDES.map((side) => sides?.[side].location), ...findings.flatMap(({ suspects }) => suspects)];
  const files = new Set([file, ...lines.map((line) => line?.file)]);
  return [...files].map((name) => name && readText(resolve(root, name))).join("\n");
}

/** Gives the function that makes the baseline's entry for one of a case's findings. */
export function entryMaker(result: CaseResult, watch: CaseWatch, suite: Suite, options: RunOptions) {
  const { spec, seed } = result;
  const isSpelled = spelledIn(sourceOf(result, suite));
  const searchFor = ({ original: { input } }: Finding): Search => ({
    kind: "search",
    seed,
    examples: spec.generation.max_examples,
    stream: input.stream,
    fingerprint: watch.checkout!.fingerprint(input),
  });
  return (finding: Finding): Entry => {
    const { signature, symptom, input, original, mismatches } = finding;
    const { column, ...mismatch } = redactMismatches(mismatches)[0]!;
    // What a generator gives may change with the seed, so no recipe can point into it.
    const recipe =
      input.source === "generator"
        ? undefined
        : (recipeFor(input, watch.checkout!, isSpelled) ?? recipeFor(original.input, watch.checkout!, isSpelled));
    const reference = referenceOf(result, suite, options);
    return { case: spec.name, signature, symptom, mismatch, reference, witness: recipe ?? searchFor(finding) };
  };
}
