import { earlierResult, resultValue } from "../../values/events.js";
import { keyOf } from "../../values/order.js";
import { isList, isMap, type List, type Value, type ValueMap } from "../../values/value.js";
import type { Collection, Field, RecordShape, Shape } from "./shape.js";

/** The arguments of a function, or of one event. */
export interface Call {
  shape: RecordShape;
  value: ValueMap;
}

/** A value anywhere inside a call. */
export interface Part {
  shape: Shape;
  value: Value;
}

export const isCollection = (shape: Shape): shape is Collection => "item" in shape;

export function itemsOf(value: Value): Value[] {
  if (isMap(value)) return value.entries.map((items) => ({ kind: "tuple", items }));
  return isList(value) ? value.items : [];
}

/** A set or a map keeps the first of its equal members or keys. */
export function collect({ kind }: Collection, items: Value[]): Value {
  if (kind === "list" || kind === "tuple") return { kind, items };
  const seen = new Set<string>();
  const kept = items.filter((item) => seen.size < seen.add(keyOf(kind === "map" ? itemsOf(item)[0]! : item)).size);
  return kind === "set"
    ? { kind, items: kept }
    : { kind, entries: kept.map((pair) => itemsOf(pair) as [Value, Value]) };
}

/** The fields that `isWanted` accepts, as far as a call can leave out the others. */
export function recordOf(shape: RecordShape, isWanted: (field: Field) => boolean, make: (field: Field) => Value) {
  const record: ValueMap = { kind: "map", entries: [], record: shape.name };
  let isCut = false;
  for (const field of shape.fields) {
    if (field.optional && ((isCut && field.positional) || !isWanted(field))) isCut ||= field.positional;
    else record.entries.push([field.key, make(field)]);
  }
  return record;
}

/** Values from the simplest on. With `full`, a record has its optional fields too. */
export function nthOf(shape: Shape, index = 0, full = false): Value {
  switch (shape.kind) {
    case "leaf":
      return shape.domain.nth(index) ?? shape.domain.simplest;
    case "union":
      return nthOf(shape.options[0]!, index, full);
    case "fixed":
      return { kind: "tuple", items: shape.items.map((item) => nthOf(item, index, full)) };
    case "record":
      return recordOf(
        shape,
        () => full,
        (field) => nthOf(field.shape, index, full),
      );
    case "handle":
      return resultValue({ step: 0, pick: 0 });
    default:
      return collect(
        shape,
        Array.from({ length: shape.least }, (_, at) => nthOf(shape.item, index + at, full)),
      );
  }
}

const fieldNamed = (shape: RecordShape, name: Value) => shape.fields.find(({ key }) => key === name);

export function fits(shape: Shape, value: Value): boolean {
  const earlier = earlierResult(value);
  if (earlier) return earlier.otherwise === undefined ? isHandle(shape) : fits(shape, earlier.otherwise);
  switch (shape.kind) {
    case "leaf":
      return shape.domain.contains(value) || shape.domain.examples.includes(value);
    case "union":
      return shape.options.some((option) => fits(option, value));
    case "handle":
      return false;
    case "fixed":
      return (
        isList(value) &&
        value.items.length === shape.items.length &&
        value.items.every((item, index) => fits(shape.items[index]!, item))
      );
    case "record":
      return (
        isMap(value) &&
        value.record === shape.name &&
        shape.fields.every(({ key, optional }) => optional || value.entries.some(([name]) => name === key)) &&
        value.entries.every(([key, item]) => fieldNamed(shape, key) && fits(fieldNamed(shape, key)!.shape, item))
      );
    default: {
      const items = itemsOf(value);
      const isKind = shape.kind === "map" ? isMap(value) : isList(value) && value.kind === shape.kind;
      const { min, max, item } = shape;
      return isKind && items.length >= min && items.length <= max && items.every((each) => fits(item, each));
    }
  }
}

const isHandle = (shape: Shape): boolean =>
  shape.kind === "handle" || (shape.kind === "union" && shape.options.some(isHandle));

/** Gives a part's replacement, or undefined to go on into it. */
export type Change = (shape: Shape, value: Value) => Value | undefined;

/** A given value need not be of its shape. What the shape does not describe is left as it is. */
function rewritten(shape: Shape, value: Value, change: Change): Value {
  const changed = change(shape, value);
  if (changed !== undefined) return changed;
  const inner = (part: Shape | undefined, item: Value) => (part ? rewritten(part, item, change) : item);
  if (shape.kind === "union") {
    return inner(
      shape.options.find((option) => fits(option, value)),
      value,
    );
  }
  if (shape.kind === "leaf" || earlierResult(value)) return value;
  if (shape.kind === "record" && isMap(value)) {
    return { ...value, entries: value.entries.map(([key, item]) => [key, inner(fieldNamed(shape, key)?.shape, item)]) };
  }
  if (shape.kind === "fixed" && isList(value)) {
    return { ...value, items: value.items.map((item, index) => inner(shape.items[index], item)) } satisfies List;
  }
  if (!isCollection(shape) || !(shape.kind === "map" ? isMap(value) : isList(value))) return value;
  const whole = collect(
    shape,
    itemsOf(value).map((item) => inner(shape.item, item)),
  );
  return itemsOf(whole).length < shape.min ? value : whole;
}

export const rewrite = <C extends Call>(calls: readonly C[], change: Change): C[] =>
  calls.map((call) => ({ ...call, value: rewritten(call.shape, call.value, change) as ValueMap }));

/** Outer parts come before those inside them. */
export function partsOf(calls: readonly Call[]): Part[] {
  const parts: Part[] = [];
  const note: Change = (shape, value) => void parts.push({ shape, value });
  for (const { shape, value } of calls) rewritten(shape, value, note);
  return parts;
}

/** The calls with another value for the part at this index of `partsOf`. */
export function withPart<C extends Call>(calls: readonly C[], index: number, value: Value): C[] {
  let at = 0;
  return rewrite(calls, () => (at++ === index ? value : undefined));
}
