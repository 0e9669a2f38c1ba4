import type { Random } from "fast-check";
import type { Input } from "../../values/input.js";
import { compareValues } from "../../values/order.js";
import { isNumeric, isTemporal, type ValueMap } from "../../values/value.js";
import { shuffled } from "../chance.js";
import type { Ruler } from "../space.js";
import { nthOf, partsOf, rewrite, withPart, type Change, type Part } from "./parts.js";
import type { Leaf, RecordShape } from "./shape.js";

const TRIES = 10;
const LEAVES_PER_INPUT = 4;

const isOrdered = ({ shape, value }: Part): boolean => shape.kind === "leaf" && (isNumeric(value) || isTemporal(value));

/** Moves one number or time of a call at a time. A function that takes none gets no ruler. */
export function rulerFor(shape: RecordShape, draw: (random: Random) => Input): Ruler | undefined {
  const partsIn = ({ values: [value] }: Pick<Input, "values">) => partsOf([{ shape, value: value as ValueMap }]);
  if (!partsIn({ values: [nthOf(shape, 0, true)] }).some(isOrdered)) return undefined;
  const moved = (input: Input, index: number, value: Part["value"]): Input => ({
    ...input,
    values: [withPart([{ shape, value: input.values[0] as ValueMap }], index, value)[0]!.value],
  });

  /** Beside an extreme value, no ordinary one would move the result. */
  function small(random: Random): Input {
    const input = draw(random);
    const tamed: Change = (leaf, value) =>
      isOrdered({ shape: leaf, value }) ? (leaf as Leaf).domain.nth(random.nextInt(0, 20)) : undefined;
    return { ...input, values: [rewrite([{ shape, value: input.values[0] as ValueMap }], tamed)[0]!.value] };
  }

  function extremes(input: Input, random: Random): Input[] {
    const ordered = [...partsIn(input).entries()].filter(([, part]) => isOrdered(part));
    return shuffled(random, ordered)
      .slice(0, LEAVES_PER_INPUT)
      .flatMap(([index, part]) => {
        const { domain } = part.shape as Leaf;
        const values = [domain.simplest, ...Array.from({ length: TRIES }, () => domain.ordinary(random))];
        return [0, -1].map((end) => moved(input, index, values.sort(compareValues).at(end)!));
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
