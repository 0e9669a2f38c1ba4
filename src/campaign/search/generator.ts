import { isJavaScript } from "../../config/side.js";
import { seedOf } from "../../inputs/chance.js";
import { bindingFor } from "../../inputs/generated.js";
import { bindingOf, contextFor } from "../../targets/context.js";
import { runNodeGenerator } from "../../targets/node/generator.js";
import { runGenerator } from "../../targets/python/generator.js";
import type { Binding } from "../../values/input.js";
import type { Value } from "../../values/value.js";
import type { Job } from "../inquiry.js";

/** The examples of a case's `generation.generator`, and how they are passed. */
export async function generate(
  job: Job,
  target: string,
  seed: string,
): Promise<{ examples: Value[]; binding: Binding }> {
  const { suite, spec, lane, options } = job;
  const context = contextFor(suite, spec, "reference", lane.place(spec, "reference"), options.variables);
  const run = isJavaScript(target) ? runNodeGenerator : runGenerator;
  const examples = await run(context, target, spec.generation.max_examples, seedOf(seed, spec.name));
  return { examples, binding: spec.input_bundle ? bindingOf(spec) : bindingFor(examples) };
}
