import { distinct } from "../../values/order.js";
import type { Value, ValueMap } from "../../values/value.js";
import type { Pickers } from "./habits.js";
import { collect, isCollection, itemsOf, nthOf, partsOf, withPart, type Call, type Part } from "./parts.js";
import type { RecordShape } from "./shape.js";

function edgesOf({ shape, value }: Part, count: number): Value[] {
  if (shape.kind === "leaf") {
    const { examples } = shape.domain;
    return [...examples, ...shape.domain.edges().slice(examples.length, count)];
  }
  if (shape.kind === "union") return shape.options.slice(1).map((option) => nthOf(option, 0, true));
  if (!isCollection(shape)) return [];
  const [first, second] = [0, 1].map((index) => nthOf(shape.item, index, true)) as [Value, Value];
  return [[], [first, first], [first, second], [second, first]]
    .map((items) => collect(shape, items))
    .filter((other) => {
      const { length } = itemsOf(other);
      return length >= shape.min && length <= shape.max && length !== itemsOf(value).length;
    });
}

/** The simplest call, and then one awkward part at a time, in about `budget` calls. Declared examples are all there. */
export function edgeCalls(shape: RecordShape, budget: number): ValueMap[] {
  const full: Call[] = [{ shape, value: nthOf(shape, 0, true) as ValueMap }];
  const parts = partsOf(full);
  const count = Math.ceil(budget / Math.max(1, parts.filter((part) => part.shape.kind === "leaf").length));
  return [
    ...(shape.fields.some(({ optional }) => optional) ? [nthOf(shape) as ValueMap] : []),
    full[0]!.value,
    ...parts.flatMap((part, index) => edgesOf(part, count).map((edge) => withPart(full, index, edge)[0]!.value)),
  ];
}

/** Each of the code's constants in each place that can take it, beside two choices of the other arguments. */
export function constantCalls(shape: RecordShape, pickers: Pickers, budget: number): ValueMap[] {
  const calls = [0, 1].flatMap((nth) => {
    const full: Call[] = [{ shape, value: nthOf(shape, nth, true) as ValueMap }];
    return partsOf(full).flatMap((part, index) =>
      // The most telling constants come last.
      (part.shape.kind === "leaf" ? distinct(pickers.spelledFor(part.shape).toReversed()) : []).map(
        (constant, rank) => ({
          rank,
          make: () => withPart(full, index, constant)[0]!.value,
        }),
      ),
    );
  });
  return calls
    .sort((left, right) => left.rank - right.rank)
    .slice(0, budget)
    .map(({ make }) => make());
}
