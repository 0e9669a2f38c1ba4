import type { CaseSpec } from "../../config/case.js";
import { STRESSES, type Stress } from "../../config/dataset.js";
import type { Input } from "../../values/input.js";
import type { Value } from "../../values/value.js";
import { framesOf } from "../frames/plan.js";
import type { LoadedSource } from "../frames/sources.js";
import { frameSpace } from "../frames/space.js";
import type { Experiment, InputSpace, Need, StillDiffers } from "../space.js";
import { catalogFor, checkPins, recipeOf } from "./catalog.js";
import { explainStresses } from "./explanations.js";
import type { Recipe } from "./generate.js";
import { showsStress } from "./marks.js";
import { bisectStresses, keepingStamps, limitedTo, narrowBy, onlyWhere } from "./narrow.js";
import { refusal } from "./plan.js";

const isStress = (trait: string): trait is Stress => STRESSES.includes(trait as Stress);

/** The seeded datasets of a case. They take the place of search, and a witness is cut out of one of them. */
export async function datasetSpace(
  spec: CaseSpec,
  sources: readonly LoadedSource[],
  /** Settles once both sides have started. The data is made meanwhile. */
  heldBySides: () => Promise<((value: Value) => boolean) | undefined>,
): Promise<InputSpace> {
  if (spec.generation.generator) throw refusal("it cannot be used beside generation.generator.");
  const catalog = catalogFor(spec, sources);
  checkPins(catalog, spec);
  const { plan, entries } = catalog;
  const { dataset } = plan;
  const frames = frameSpace(
    { ...spec, generation: { ...spec.generation, search: false } },
    sources,
    await heldBySides(),
  );
  /** Of each input that was cut from a dataset: that dataset's stresses, and whether each is known to be needed. */
  const cuts = new WeakMap<Value[], Recipe & { isBisected?: boolean }>();
  const columnOf = (subject: string): string | undefined =>
    [dataset.entity, dataset.time].find(
      (name) => subject === name || sources.some((one) => subject === `${one.name}.${name}`),
    );
  const blamed = ({ values }: Input): readonly Stress[] =>
    cuts.get(values)?.isBisected ? cuts.get(values)!.stresses : [];

  /** Every entity has the same times, so a time counts as repeated only within one entity. */
  const stressIn = ({ subject, trait }: Need): Stress | undefined =>
    isStress(trait) ? trait : trait === "repeated" && columnOf(subject) === dataset.time ? "duplicates" : undefined;

  /** A saved witness does not say what it came from. Starting again from its dataset gives it the same signature. */
  async function wholeOf(input: Input, stillDiffers: StillDiffers): Promise<Input> {
    const isKnown = recipeOf(input) ?? cuts.get(input.values);
    const whole = isKnown ? undefined : entries.find(({ profile }) => profile === input.scope)?.input;
    return whole && (await stillDiffers([whole])) === 0 ? whole : input;
  }

  /** The fewest entities that still differ, under the fewest stresses. */
  async function bisect(input: Input, stillDiffers: StillDiffers): Promise<[Input, Recipe?]> {
    const recipe = recipeOf(input);
    const calm = recipe?.stresses.length ? catalog.inputFor({ ...recipe, stresses: [] }) : undefined;
    if (calm && (await stillDiffers([calm])) === 0) return bisect(calm, stillDiffers);
    let best = await narrowBy(input, dataset.entity, stillDiffers);
    if (!recipe) return [best];
    const stresses = await bisectStresses(recipe.stresses, async (some) => {
      const candidate = limitedTo(best, dataset.entity, catalog.inputFor({ ...recipe, stresses: some }));
      const differs = (await stillDiffers([candidate])) === 0;
      if (differs) best = candidate;
      return differs;
    });
    return [best, { ...recipe, stresses }];
  }

  /** Dropping rows from the middle makes gaps, and with them perhaps another difference, so that comes last. */
  async function shrink(input: Input, stillDiffers: StillDiffers): Promise<Input> {
    const leastRows = framesOf(input).map(({ rows }, at) => Math.min(sources[at]!.source.schema?.min_rows ?? 0, rows));
    const whileValid = onlyWhere(
      stillDiffers,
      (candidate) => framesOf(candidate).every(({ rows }, at) => rows >= leastRows[at]!) && catalog.isValid(candidate),
    );
    const [start, recipe] = await bisect(await wholeOf(input, stillDiffers), whileValid);
    // A witness that had lost the stress would show some other difference than the one that it is said to.
    const keepsCause = onlyWhere(whileValid, (candidate) =>
      (recipe?.stresses ?? []).every((stress) => showsStress(candidate, stress, plan) !== false),
    );
    const stretch = await narrowBy(start, dataset.time, keepsCause);
    const shrunk = await frames.shrink(stretch, keepingStamps(stretch, dataset, keepsCause));
    const witness = { ...shrunk, values: [...shrunk.values] };
    if (recipe) cuts.set(witness.values, { ...recipe, isBisected: true });
    return witness;
  }

  function has(input: Input, need: Need): boolean {
    const stress = stressIn(need);
    if (!stress) return frames.has(input, need);
    const recipe = recipeOf(input) ?? cuts.get(input.values);
    return showsStress(input, stress, plan) ?? recipe?.stresses.includes(stress) ?? false;
  }

  function without(input: Input, need: Need): Input[] {
    const [recipe, stress] = [recipeOf(input), stressIn(need)];
    if (recipe && stress) {
      const rest = catalog.inputFor({ ...recipe, stresses: recipe.stresses.filter((one) => one !== stress) });
      return catalog.isValid(rest) ? [rest] : [];
    }
    if (isStress(need.trait)) return [];
    if (recipe?.stresses.includes("nulls") && need.trait === "null") {
      const filled = without(input, { subject: "", trait: "nulls" }).filter((rest) => !has(rest, need));
      if (filled.length > 0) return filled;
    }
    const variants = frames.without(input, need);
    const origin = recipe ?? cuts.get(input.values);
    for (const { values } of variants) if (origin) cuts.set(values, { ...origin, isBisected: false });
    return variants;
  }

  function needs(witness: Input): Need[] {
    const stresses = blamed(witness).map((trait): Need => ({ subject: "", trait }));
    // Which readings a stress happened to fall on depends on the seed, and a signature must not.
    const isTelling = ({ subject, trait }: Need): boolean =>
      columnOf(subject) === undefined && (stresses.length === 0 || trait === "null");
    return [...stresses, ...frames.needs(witness).filter(isTelling)];
  }

  function experiments(witness: Input): Experiment[] {
    const stresses = blamed(witness);
    if (stresses.length === 0) return frames.experiments!(witness).filter(({ subject = "" }) => !columnOf(subject));
    const inputs = [catalog.inputFor({ profile: "edge", stresses: [] })];
    return [{ name: stresses.join("+"), explanation: explainStresses(stresses), inputs }];
  }

  return {
    given: entries.map(({ input }) => input),
    names: frames.names,
    edges: () => [],
    // Planted readings lie outside their bounds, so a witness is held only to the columns and their types.
    contains: (input) => frames.contains!({ ...input, source: "fixture" }),
    size: (input) => frames.size(input),
    shrink,
    needs,
    has,
    without,
    experiments,
  };
}
