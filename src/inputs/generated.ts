import type { CaseSpec } from "../config/case.js";
import { ParityError } from "../errors.js";
import type { Binding, Input } from "../values/input.js";
import { fieldOf, isFrame, isMap, type Value } from "../values/value.js";
import { blueprintOf } from "./frames/blueprint.js";
import { framesOf } from "./frames/plan.js";
import { shrinkRows } from "./frames/shrink-rows.js";
import { frameSpace } from "./frames/space.js";
import { totalRows } from "./frames/variants.js";
import type { InputSpace, Need } from "./space.js";

/** How a generator's examples are passed, when the config does not say. */
export function bindingFor([first]: readonly Value[]): Binding {
  if (first === undefined) throw new ParityError("The generator gave no examples.");
  if (!isMap(first)) return { kind: "single", names: ["input"] };
  return { kind: "keyword", names: first.entries.map(([name]) => name).filter((name) => typeof name === "string") };
}

function inputOf(example: Value, index: number, { kind, names }: Binding): Input {
  const values =
    kind === "single"
      ? [example]
      : isMap(example) && example.entries.length === names.length
        ? names.map((name) => fieldOf(example, name))
        : [];
  if (values.length > 0 && values.every(isFrame)) return { values, origin: "private", source: "generator" };
  const wanted = kind === "single" ? "a frame" : `a dict of the frames ${names.join(", ")}`;
  throw new ParityError(`Example ${index + 1} of the generator is not ${wanted}.`);
}

/**
 * The examples of a user's generator, after any fixtures. Only the generator knows which cells are valid, so a witness
 * loses rows and keeps its cells.
 */
export function generatedSpace(
  spec: CaseSpec,
  examples: readonly Value[],
  binding: Binding,
  declared?: InputSpace,
): InputSpace {
  const inputs = examples.map((example, index) => inputOf(example, index, binding));
  const sourcesOf = (input: Input) =>
    framesOf(input).map((fixture, at) => ({ name: binding.names[at]!, source: {}, fixture }));
  const blueprintFor = (input: Input) =>
    blueprintOf(sourcesOf(input), { relationships: spec.input_bundle?.relationships });
  const spaceFor = (input: Input) => frameSpace(spec, sourcesOf(input));
  const nulls = (witness: Input): Need[] =>
    sourcesOf(witness).flatMap(({ name, fixture }) =>
      fixture.columns.map((column): Need => ({
        subject: binding.kind === "single" ? column.name : `${name}.${column.name}`,
        trait: "null",
      })),
    );
  return {
    given: [...(declared?.given ?? []), ...inputs],
    names: [
      ...binding.names,
      ...(declared?.names ?? []),
      ...inputs.slice(0, 1).flatMap((input) => spaceFor(input).names),
    ],
    edges: () => [],
    size: totalRows,
    shrink: (input, stillDiffers) => shrinkRows(blueprintFor(input), input, stillDiffers),
    needs: (witness) => nulls(witness).filter((need) => spaceFor(witness).has(witness, need)),
    has: (input, need) => spaceFor(input).has(input, need),
    without: (input, need) =>
      spaceFor(input)
        .without(input, need)
        .filter((variant) => totalRows(variant) < totalRows(input)),
  };
}
