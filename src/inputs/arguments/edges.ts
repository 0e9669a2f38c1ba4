import type { Value, ValueMap } from "../../values/value.js";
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
