import type { Relationship } from "../../config/bundle.js";
import type { CaseSpec } from "../../config/case.js";
import type { Profile } from "../../config/dataset.js";
import type { Input } from "../../values/input.js";
import type { Value } from "../../values/value.js";
import { once } from "../once.js";
import { blueprintOf } from "../frames/blueprint.js";
import { draftOf } from "../frames/plan.js";
import { relationshipRules } from "../frames/relationships.js";
import type { LoadedSource } from "../frames/sources.js";
import { generate, recipeFor, type Dataset, type Recipe } from "./generate.js";
import { contentHash, HASH_PREFIX } from "./hash.js";
import { planFor, refusal, type Plan } from "./plan.js";
import { registerDataset } from "./registry.js";

export interface Entry {
  profile: Profile;
  recipe: Recipe;
  dataset: Dataset;
  input: Input;
  hash(): string;
}

/** The datasets of a case. */
export interface Catalog {
  plan: Plan;
  entries: Entry[];
  /** A dataset that no profile names, such as one with a single stress. */
  inputFor(recipe: Recipe): Input;
  /** Whether the bundle's relationships hold. */
  isValid(input: Input): boolean;
}

const recipes = new WeakMap<Value[], Recipe>();

/** What a whole dataset was made from. A part of one has no recipe. */
export const recipeOf = ({ values }: Input): Recipe | undefined => recipes.get(values);

/** Gives the first of the bundle's relationships that an input breaks. */
function relationshipCheck(
  spec: CaseSpec,
  sources: readonly LoadedSource[],
): (input: Input) => Relationship | undefined {
  const relationships = spec.input_bundle?.relationships ?? [];
  if (relationships.length === 0) return () => undefined;
  const { plans } = blueprintOf(sources, { relationships });
  return (input) => {
    const draft = draftOf(plans, input);
    return relationships.find((one) => !relationshipRules(plans, one).every((rule) => rule.holds(draft)));
  };
}

/** The cases of a pack follow one another, and share one catalog. */
let latest: { key: string; catalog: Catalog } | undefined;

function build(spec: CaseSpec, sources: readonly LoadedSource[]): Catalog {
  const plan = planFor(spec);
  const brokenBy = relationshipCheck(spec, sources);
  function inputOf({ tables }: Dataset, recipe: Recipe): Input {
    const values = sources.map(({ name, fixture }): Value => fixture ?? tables.get(name)!);
    recipes.set(values, recipe);
    const origin = sources.some(({ fixture }) => fixture) ? "private" : "generated";
    return { values, origin, source: "dataset", scope: recipe.profile };
  }
  const entries = [...new Set(plan.dataset.profiles)].map((profile) => {
    const recipe = recipeFor(plan, profile);
    const dataset = generate(plan, recipe);
    const input = inputOf(dataset, recipe);
    const broken = brokenBy(input);
    if (broken) {
      const remedy = profile === "edge" ? "Drop the relationship, or choose other features." : "Drop the relationship.";
      throw refusal(`the ${profile} profile cannot keep the bundle's ${broken.kind}. ${remedy}`);
    }
    registerDataset(input.values);
    return { profile, recipe, dataset, input, hash: once(() => contentHash(dataset)) };
  });
  return {
    plan,
    entries,
    inputFor: (recipe) => inputOf(generate(plan, recipe), recipe),
    isValid: (input) => brokenBy(input) === undefined,
  };
}

export function catalogFor(spec: CaseSpec, sources: readonly LoadedSource[]): Catalog {
  // A fixture's file may have changed since it was last read.
  if (sources.some(({ fixture }) => fixture)) return build(spec, sources);
  const { hashes, expect_rows, layout, ...shaping } = spec.dataset!;
  const key = JSON.stringify([
    shaping,
    sources.map(({ name, source }) => [name, source.schema]),
    spec.input_bundle?.relationships,
  ]);
  if (latest?.key !== key) latest = { key, catalog: build(spec, sources) };
  return latest.catalog;
}

/** Why the data is not what the config pins, for each profile of which that is so. */
export function brokenPins({ entries }: Catalog, spec: CaseSpec): string[] {
  return entries.flatMap((entry) => {
    const pinned = spec.dataset!.hashes[entry.profile];
    if (pinned === undefined || pinned === entry.hash()) return [];
    const cause =
      /^ds\d+:/.test(pinned) && !pinned.startsWith(HASH_PREFIX)
        ? "This Parity has another generator version"
        : "The schema or the dataset's keys have changed";
    return `the ${entry.profile} profile has the hash ${entry.hash()}, not the pinned one. ${cause}. If that is meant, run \`parity dataset hash\` and pin the new hash.`;
  });
}

export function checkPins(catalog: Catalog, spec: CaseSpec): void {
  const [problem] = brokenPins(catalog, spec);
  if (problem) throw refusal(problem);
}
