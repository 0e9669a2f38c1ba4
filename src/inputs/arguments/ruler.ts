import type { Random } from "fast-check";
import type { Input } from "../../values/input.js";
import { toFloat } from "../../values/numbers.js";
import { sortOrder } from "../../values/order.js";
import { isNumeric, isTemporal, type Value, type ValueMap } from "../../values/value.js";
import { pick, shuffled } from "../chance.js";
import type { Ruler } from "../space.js";
import type { Pickers } from "./habits.js";
import { nthOf, partsOf, rewrite, withPart, type Change, type Part } from "./parts.js";
import type { Leaf, RecordShape } from "./shape.js";

const TRIES = 10;
const LEAVES_PER_INPUT = 4;
/** How far from the simplest the other values lie. A product can meet any threshold exactly when they are all 1. */
const SPREADS = [0, 1, 4, 20];

/** Further out, bisection would end before it had come back to the threshold. */
const isOnScale = (value: Value): boolean => !isNumeric(value) || Math.abs(toFloat(value)) < 1e9;

const isOrdered = ({ shape, value }: Part): boolean => shape.kind === "leaf" && (isNumeric(value) || isTemporal(value));

/** Moves one number or time of a call at a time. A function that takes none gets no ruler. */
export function rulerFor(shape: RecordShape, pickers: Pickers, draw: (random: Random) => Input): Ruler | undefined {
  const partsIn = ({ values: [value] }: Pick<Input, "values">) => partsOf([{ shape, value: value as ValueMap }]);
  if (!partsIn({ values: [nthOf(shape, 0, true)] }).some(isOrdered)) return undefined;
  const moved = (input: Input, index: number, value: Value): Input => ({
    ...input,
    values: [withPart([{ shape, value: input.values[0] as ValueMap }], index, value)[0]!.value],
  });

  /** Beside an extreme value, no ordinary one would move the result. */
  function small(random: Random): Input {
    const [input, spread] = [draw(random), pick(random, SPREADS)];
    const tamed: Change = (leaf, value) =>
      isOrdered({ shape: leaf, value }) ? (leaf as Leaf).domain.nth(random.nextInt(0, spread)) : undefined;
    return { ...input, values: [rewrite([{ shape, value: input.values[0] as ValueMap }], tamed)[0]!.value] };
  }

  function extremes(input: Input, random: Random): Input[] {
    const ordered = [...partsIn(input).entries()].filter(([, part]) => isOrdered(part));
    return shuffled(random, ordered)
      .slice(0, LEAVES_PER_INPUT)
      .flatMap(([index, part]) => {
        const { domain } = part.shape as Leaf;
        const ordinary = Array.from({ length: TRIES }, () => domain.ordinary(random));
        // The code's constants tell the scale of a threshold that lies beyond ordinary values.
        const hinted = pickers.spelledFor(part.shape as Leaf).flatMap((constant) => domain.fit(constant));
        const values = [domain.simplest, ...ordinary, ...hinted.filter(isOnScale)];
        return [0, -1].map((end) => moved(input, index, values.sort(sortOrder).at(end)!));
      });
  }

  function between(first: Input, second: Input): Input | undefined {
    const [from, to] = [partsIn(first), partsIn(second)];
    const index = from.findIndex((part, at) => isOrdered(part) && !Object.is(part.value, to[at]?.value));
    if (index < 0 || from.length !== to.length) return undefined;
    const middle = (from[index]!.shape as Leaf).domain.midpoint(from[index]!.value, to[index]!.value);
    return middle === undefined ? undefined : moved(first, index, middle);
  }

  return { small, extremes, between };
}
