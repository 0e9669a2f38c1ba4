import { generate } from "../../campaign/search/generator.js";
import type { CaseSpec } from "../../config/case.js";
import { forBothSides, mapSides, SIDES, type SideName } from "../../config/side.js";
import type { Suite } from "../../config/suite.js";
import type { Lane } from "../../environments/lanes.js";
import { asParityError } from "../../errors.js";
import { openSpace } from "../../inputs/open.js";
import { checkProtocol } from "../../targets/command/conformance.js";
import { bindingOf, contextFor } from "../../targets/context.js";
import { openTarget } from "../../targets/open.js";
import type { TargetContext, TargetInfo } from "../../targets/target.js";
import { plural } from "../../values/format.js";
import type { Input } from "../../values/input.js";
import type { Check } from "./schema.js";

const SEED = "0";
const GENERATED_EXAMPLES = 10;

function unready(subject: Check["subject"], error: unknown): Check {
  const { message, detail } = asParityError(error);
  return { subject, ready: false, summary: message, detail, warnings: [] };
}

async function load(context: TargetContext): Promise<TargetInfo> {
  const target = await openTarget(context);
  await target.close();
  return target.info;
}

async function examineSide(context: TargetContext, info: TargetInfo, sample?: Input): Promise<Check> {
  const { name, version, platform, distributions } = info.runtime;
  const speaks = context.spec[context.side].command !== undefined && sample !== undefined;
  const facts = [
    `${name} ${version}`,
    ...distributions.map((each) => `${each.name} ${each.version ?? "not installed"}`),
    ...(info.adapter ? [`takes ${info.adapter} input`] : []),
    ...(speaks ? ["speaks protocol version 1"] : []),
  ];
  const warnings = speaks ? await checkProtocol(context, sample) : [];
  const runtime = { name, version, platform, distributions };
  return { subject: context.side, ready: true, summary: facts.join(", "), runtime, warnings };
}

/** Loads each side and makes the first inputs. Only a command is called, since nothing else shows that it works. */
export async function examineCase(suite: Suite, declared: CaseSpec, lane: Lane): Promise<Check[]> {
  const spec = { ...declared, generation: { ...declared.generation, max_examples: GENERATED_EXAMPLES } };
  const { generator } = spec.generation;
  const job = { suite, spec, lane, options: {}, position: 0 };
  const generating = generator === undefined ? undefined : generate(job, generator, SEED);
  const binding = (await generating?.catch(() => undefined))?.binding ?? bindingOf(spec);
  const contextOf = (side: SideName) => ({ ...contextFor(suite, spec, side, lane.place(spec, side)), binding });
  const loading = mapSides(async (side) => load(contextOf(side)));
  const infos = forBothSides((side) => loading[side]);
  const sideError = await infos.then(
    () => undefined,
    (error: unknown) => error,
  );
  let [inputs, sample]: [Check[], Input | undefined] = [[], undefined];
  try {
    const { examples } = (await generating) ?? {};
    const space = await openSpace({ spec, root: suite.root, binding, infos, examples });
    const edges = spec.generation.adversarial_examples || space.given.length === 0 ? space.edges([]) : [];
    sample = space.given[0] ?? edges.find((input) => space.size(input) > 0) ?? edges[0];
    const summary = `${space.given.length} given, ${plural(edges.length, "edge case")}`;
    inputs = [{ subject: "inputs", ready: true, summary, warnings: [] }];
  } catch (error) {
    // Inputs depend on what the sides can take, so they cannot be judged while a side does not load.
    if (error !== sideError) inputs = [unready("inputs", error)];
  }
  const sides = SIDES.map((side) =>
    loading[side].then((info) => examineSide(contextOf(side), info, sample)).catch((error) => unready(side, error)),
  );
  return [...(await Promise.all(sides)), ...inputs];
}
