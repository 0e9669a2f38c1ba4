import type { CaseSpec } from "../../config/case.js";
import type { Input } from "../../values/input.js";
import { isFrame, type Value } from "../../values/value.js";
import { randomFor } from "../chance.js";
import { once } from "../once.js";
import type { InputSpace, Sampler } from "../space.js";
import { blueprintOf } from "./blueprint.js";
import { edgeInputs } from "./edges.js";
import { experimentsOn } from "./experiments.js";
import { beyondFixture, hasNeed, needsOf, withoutNeed } from "./needs.js";
import { draftOf, framesOf } from "./plan.js";
import type { Rule } from "./rules.js";
import { FrameSampler } from "./sampler.js";
import { shrinkFrames } from "./shrink.js";
import type { LoadedSource } from "./sources.js";
import { totalRows } from "./variants.js";

/** The frames that a case's schemas and fixtures allow. `holds` refuses values that a target cannot be given. */
export function frameSpace(
  spec: CaseSpec,
  sources: readonly LoadedSource[],
  holds?: (value: Value) => boolean,
): InputSpace {
  const { search, adversarial_examples: adversarial } = spec.generation;
  const options = { relationships: spec.input_bundle?.relationships, rowKeys: spec.comparison.row_keys, holds };
  // A fixture that passes on its own needs no schema inferred.
  const blueprint = once(() => blueprintOf(sources, options));
  const samplerFor = (constants: readonly Value[][]): Sampler => new FrameSampler(blueprint(), constants);
  const plainSampler = once(() => samplerFor([]));

  function fixtureInput(): Input {
    // Inputs of a bundle that have no fixture are drawn.
    const drawn = sources.every(({ fixture }) => fixture)
      ? []
      : plainSampler().draw(randomFor("beside fixtures")).values;
    return { values: sources.map(({ fixture }, at) => fixture ?? drawn[at]!), origin: "private", source: "fixture" };
  }

  function contains(input: Input): boolean {
    const { plans, rules } = blueprint();
    if (input.values.length !== plans.length || !input.values.every(isFrame)) return false;
    const headerOf = (columns: readonly { name: string; type: { name: string } }[]) =>
      JSON.stringify(columns.map(({ name, type }) => [name, type.name]));
    const hasHeader = plans.every(({ fields, fixture }, at) =>
      [fields, fixture?.columns ?? fields].map(headerOf).includes(headerOf(framesOf(input)[at]!.columns)),
    );
    if (!hasHeader || input.source === "fixture") return hasHeader;
    const draft = draftOf(plans, input);
    const cellsFit = plans.every(({ fields }, at) =>
      fields.every(({ domain }, column) =>
        draft[at]![column]!.every((cell) => domain.contains(cell) || domain.examples.includes(cell)),
      ),
    );
    return cellsFit && rules.every((rule) => rule.holds(draft));
  }

  /** A drawn input may not fit the fixtures beside it, as a parent that lacks their keys. */
  function brokenBy(input: Input): Rule | undefined {
    if (sources.every(({ fixture }) => fixture)) return undefined;
    const { plans, rules } = blueprint();
    const draft = draftOf(plans, input);
    return rules.find((rule) => !rule.survivesRemoval && !rule.holds(draft));
  }

  const whole = sources.some(({ fixture }) => fixture) ? fixtureInput() : undefined;
  const broken = whole && brokenBy(whole);
  return {
    given: whole && !broken ? [whole] : [],
    notes: broken && [
      `The fixtures were not run whole: beside the drawn inputs it does not hold that ${broken.description}. Give every input a fixture.`,
    ],
    names: sources.flatMap(({ name, source, fixture }) => [
      name,
      ...[...(source.schema?.columns ?? []), ...(fixture?.columns ?? [])].map((column) => column.name),
    ]),
    edges: () => (search || adversarial ? edgeInputs(blueprint(), !adversarial) : []),
    sampler: search ? samplerFor : undefined,
    contains,
    size: totalRows,
    shrink: (input, stillDiffers) =>
      shrinkFrames(blueprint(), input, stillDiffers, search && input.source !== "fixture" ? plainSampler() : undefined),
    needs: (witness) => needsOf(blueprint(), witness),
    has: (input, need) => hasNeed(blueprint(), input, need),
    without: (input, need) => withoutNeed(blueprint(), input, need),
    experiments: (witness) => experimentsOn(blueprint(), witness),
    beyondFixture: (witness) => beyondFixture(blueprint(), witness),
  };
}
