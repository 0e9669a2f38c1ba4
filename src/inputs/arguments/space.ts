import type { Random } from "fast-check";
import type { CaseSpec } from "../../config/case.js";
import type { Sides } from "../../config/side.js";
import { ParityError } from "../../errors.js";
import type { TargetInfo } from "../../targets/target.js";
import type { Parameter } from "../../values/annotation.js";
import type { Input } from "../../values/input.js";
import { isMap, type Value, type ValueMap } from "../../values/value.js";
import { distinctInputs, keyOfInput } from "../key.js";
import type { InputSpace, Sampler } from "../space.js";
import { Dealer } from "./dealer.js";
import { declaredParameters } from "./declared.js";
import { constantCalls, edgeCalls } from "./edges.js";
import { everyRecord } from "./enumerate.js";
import { Pickers } from "./habits.js";
import { argumentNeeds, hasArgumentNeed, withoutArgumentNeed } from "./needs.js";
import { fits, isCollection, itemsOf, partsOf, type Call } from "./parts.js";
import { rulerFor } from "./ruler.js";
import { narrowingNotes, rulesFor } from "./rules.js";
import { callShape, Ungenerable, type RecordShape, type ShapeRules } from "./shape.js";
import { ArgumentShrinker } from "./shrink.js";

const EDGE_CALLS = 80;
/** How often a call that its stream has already made is drawn again. */
const REDRAWS = 4;
/** A larger `max_examples` is spent on streams, which shards can share. */
const MOST_ENUMERATED = 10_000;

const EXHAUSTED = "The arguments have so few values that a list of every combination takes the place of the search.";

/** The parameters that the case's static arguments leave open. */
function openParameters(spec: CaseSpec, parameters: readonly Parameter[]): Parameter[] {
  const isGiven = ({ name }: Parameter) =>
    [spec.static_kwargs, spec.reference_kwargs, spec.candidate_kwargs].some((table) => Object.hasOwn(table, name));
  const firstGiven = parameters.findIndex(isGiven);
  const open = parameters
    .map((parameter, index) => (firstGiven >= 0 && index > firstGiven ? { ...parameter, keyword: true } : parameter))
    .filter((parameter) => !isGiven(parameter) && !(parameter.rest && parameter.keyword));
  if (spec.static_args.length === 0) return open;
  // Static arguments follow the generated ones, so none of those may be left out.
  const leading = open.filter(({ keyword, rest }) => !keyword && !rest).slice(0, -spec.static_args.length);
  return [...leading.map((each) => ({ ...each, optional: false })), ...open.filter(({ keyword }) => keyword)];
}

function shapeFor(spec: CaseSpec, { callables }: TargetInfo, rules: ShapeRules): RecordShape {
  const parameters = callables?.[0]?.parameters;
  const frames = "a fixture, a schema, an input_bundle or generation.generator";
  if (!parameters) throw new ParityError(`The case needs ${frames}.`);
  const names = parameters.filter(({ keyword, rest }) => !keyword && !rest).map(({ name }) => name);
  try {
    const chosen = spec.arguments ? declaredParameters(spec.arguments, names) : openParameters(spec, parameters);
    return callShape(chosen, "", rules);
  } catch (error) {
    if (!(error instanceof Ungenerable)) throw error;
    throw new ParityError(
      `The reference's parameter ${error.message}. Annotate it, or declare the case's \`arguments\`. ` +
        `A function of frames needs ${frames}.`,
    );
  }
}

/** The arguments of a plain function. An input is one map, from each argument's name to its value. */
export function argumentSpace(spec: CaseSpec, infos: Sides<TargetInfo>): InputSpace {
  const rules = rulesFor(infos, false);
  const shape = shapeFor(spec, infos.reference, rules);
  const { search, adversarial_examples: adversarial, max_examples } = spec.generation;
  const callsOf = ({ values: [value] }: Input): Call[] => [{ shape, value: value as ValueMap }];
  const like = (input: Input, [call]: Call[]): Input => ({ ...input, values: [call!.value] });
  const inputOf = (value: ValueMap, source: Input["source"]): Input => ({
    values: [value],
    origin: "generated",
    source,
  });
  const edges = edgeCalls(shape, adversarial ? EDGE_CALLS : 0);
  const every = search ? everyRecord(shape, Math.min(max_examples, MOST_ENUMERATED)) : undefined;

  function edgeInputs(constants: readonly Value[][]): Input[] {
    const calls = every ?? [...edges, ...constantCalls(shape, new Pickers(constants), adversarial ? EDGE_CALLS : 0)];
    return distinctInputs(calls.map((value) => inputOf(value, "edge")));
  }

  function samplerFor(constants: readonly Value[][]): Sampler {
    const pickers = new Pickers(constants);
    const draw = (random: Random) => inputOf(new Dealer(pickers, random).call(shape), "search");
    function vary(input: Input, random: Random): Input {
      const dealer = new Dealer(pickers, random);
      dealer.remember(partsOf(callsOf(input)));
      return like({ ...input, source: "search" }, dealer.vary(callsOf(input)));
    }
    const drawn = new Set<string>();
    function unrepeated(make: () => Input): Input {
      for (let attempt = 0; ; attempt++) {
        const input = make();
        if (drawn.size < drawn.add(keyOfInput(input)).size || attempt === REDRAWS) return input;
      }
    }
    return {
      draw: (random) => unrepeated(() => draw(random)),
      vary: (input, random) => unrepeated(() => vary(input, random)),
      ruler: rulerFor(shape, pickers, draw),
    };
  }

  return {
    given: [],
    names: partsOf(edges.map((value) => ({ shape, value }))).flatMap((part) => part.shape.subject.split(".")),
    notes: [...narrowingNotes(rules), ...(every && shape.fields.length > 0 ? [EXHAUSTED] : [])],
    edges: edgeInputs,
    sampler: search && !every ? samplerFor : undefined,
    contains: ({ values }) => values.length === 1 && isMap(values[0]) && fits(shape, values[0]),
    size: (input) =>
      partsOf(callsOf(input)).reduce(
        (sum, part) => sum + (isCollection(part.shape) ? itemsOf(part.value).length : 0),
        1,
      ),
    async shrink(input, stillDiffers) {
      const test = (candidates: Call[][]) => stillDiffers(candidates.map((calls) => like(input, calls)));
      return like(input, await new ArgumentShrinker(callsOf(input), test).run());
    },
    needs: (witness) => argumentNeeds(callsOf(witness)),
    has: (input, need) => hasArgumentNeed(callsOf(input), need),
    without: (input, need) => withoutArgumentNeed(callsOf(input), need).map((calls) => like(input, calls)),
  };
}
