import type { Value, ValueMap } from "../../values/value.js";
import { recordOf } from "./parts.js";
import { isNothing, type Leaf, type RecordShape, type Shape } from "./shape.js";

/** Each way to take one item from every list, unless there are more ways than `limit`. */
function combinations<T>(lists: (T[] | undefined)[], limit: number): T[][] | undefined {
  let found: T[][] = [[]];
  for (const list of lists) {
    if (!list || found.length * list.length > limit) return undefined;
    found = found.flatMap((start) => list.map((item) => [...start, item]));
  }
  return found;
}

function everyLeafValue(leaf: Leaf, limit: number): Value[] | undefined {
  const { domain } = leaf;
  if (isNothing(leaf)) return [null];
  if (domain.size > limit) return undefined;
  const values = Array.from({ length: domain.size }, (_, index) => domain.nth(index));
  // `nth` steps over the cents of a decimal and the seconds of a time.
  return values.every((value) => value !== undefined) ? [...values, ...domain.examples] : undefined;
}

/** Every call that a function can be given, if there are no more of them than `limit`. Some may come twice. */
export function everyRecord(shape: RecordShape, limit: number): ValueMap[] | undefined {
  const choices = shape.fields.map((field): (Value | undefined)[] | undefined => {
    const values = everyValue(field.shape, limit);
    return values && field.optional ? [undefined, ...values] : values;
  });
  return combinations(choices, limit)?.map((values) => {
    const chosen = new Map(shape.fields.map((field, index) => [field, values[index]]));
    return recordOf(
      shape,
      (field) => chosen.get(field) !== undefined,
      (field) => chosen.get(field)!,
    );
  });
}

function everyValue(shape: Shape, limit: number): Value[] | undefined {
  switch (shape.kind) {
    case "leaf":
      return everyLeafValue(shape, limit);
    case "union": {
      const options = shape.options.map((option) => everyValue(option, limit));
      return options.every((values) => values !== undefined) ? options.flat() : undefined;
    }
    case "fixed": {
      const choices = shape.items.map((item) => everyValue(item, limit));
      return combinations(choices, limit)?.map((items) => ({ kind: "tuple", items }));
    }
    case "record":
      return everyRecord(shape, limit);
    default:
      return undefined;
  }
}
