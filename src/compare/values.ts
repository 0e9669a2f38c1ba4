import type { Policy } from "../config/comparison.js";
import { plural } from "../values/format.js";
import { CellColumn, type Frame } from "../values/frame.js";
import { COMPUTED_CLASS } from "../values/observation.js";
import { ArrowColumn } from "../values/arrow/column.js";
import {
  classOf,
  isFrame,
  isList,
  isMap,
  kindOf,
  listOf,
  type List,
  type Value,
  type ValueMap,
} from "../values/value.js";
import { areOtherClasses, cellsEqual, indexByKey } from "./cells.js";
import { isIgnored, policyFor, renamed } from "./columns.js";
import { compareFrames, valueMismatch } from "./frames.js";
import { mismatch, oneSided, type Mismatch, type Step } from "./mismatch.js";
import { inOneForm } from "./row-objects.js";

/** An array or a plain series as nested lists, to compare it with a list. */
function asList(frame: Frame): List {
  const nest = (cells: readonly Value[], [length = 0, ...inner]: number[]): List => {
    const size = cells.length / length;
    const part = (index: number): Value => nest(cells.slice(index * size, (index + 1) * size), inner);
    return listOf(inner.length === 0 ? [...cells] : Array.from({ length }, (_, index) => part(index)));
  };
  return nest(frame.columns[0]!.cells, frame.dims ?? [frame.rows]);
}

const isVector = (value: Value): value is Frame =>
  isFrame(value) && value.form !== "frame" && value.columns.length === 1;
const shapeOf = (frame: Frame): string => (frame.dims ?? [frame.rows]).join(" × ");

function unnamed(frame: Frame): Frame {
  const [column] = frame.columns;
  const bare =
    column instanceof ArrowColumn
      ? new ArrowColumn("", column.type, column.data, column.offset, column.length)
      : new CellColumn("", column!.type, column!.cells);
  return { ...frame, columns: [bare] };
}

function compareTabular(reference: Frame, candidate: Frame, policy: Policy, path: Step[]): Mismatch[] {
  if (reference.form === "array" || candidate.form === "array") {
    if (!isVector(reference) || !isVector(candidate)) return [mismatch("type", path, [reference.form, candidate.form])];
    const isFlat = [reference, candidate].every(({ dims }) => (dims?.length ?? 1) === 1);
    if (!isFlat && shapeOf(reference) !== shapeOf(candidate)) {
      return [
        mismatch("shape", path, ["array", "array"], `reference ${shapeOf(reference)}, candidate ${shapeOf(candidate)}`),
      ];
    }
    return compareFrames(unnamed(reference), unnamed(candidate), policy, path);
  }
  // A series with a data index is how pandas spells a frame of keys and one value.
  if (isVector(reference) !== isVector(candidate) && reference.form !== candidate.form) {
    return [mismatch("type", path, [reference.form, candidate.form])];
  }
  return compareFrames(reference, candidate, policy, path);
}

function compareLists(reference: List, candidate: List, policy: Policy, path: Step[]): Mismatch[] {
  const [left, right] = [reference.items, candidate.items];
  if (left.length !== right.length) {
    const classes: [string, string] = left.length > right.length ? ["longer", "shorter"] : ["shorter", "longer"];
    return [
      mismatch("shape", path, classes, `reference has ${plural(left.length, "item")}, candidate ${right.length}`),
    ];
  }
  const fixed = reference.kind === "tuple";
  return left.flatMap((item, index) => compareValues(item, right[index]!, policy, [...path, { index, fixed }]));
}

const shownClassOf = ({ record, computed }: ValueMap): string => (computed ? COMPUTED_CLASS : record!);

function compareMaps(reference: ValueMap, candidate: ValueMap, policy: Policy, path: Step[]): Mismatch[] {
  if (policy.dtype !== "ignore" && areOtherClasses(reference, candidate)) {
    return [mismatch("type", path, [shownClassOf(reference), shownClassOf(candidate)])];
  }
  const entriesOf = ({ entries }: ValueMap, rename: (name: string) => string) =>
    indexByKey(
      entries
        .map(([key, value], position) => ({ key: typeof key === "string" ? rename(key) : key, value, position }))
        .filter(({ key }) => typeof key !== "string" || !isIgnored(key, policy)),
      ({ key }) => key,
    );
  const [left, right] = [entriesOf(reference, (name) => name), entriesOf(candidate, (name) => renamed(name, policy))];
  const found = [...left].flatMap(([id, { key, value, position }]) => {
    const [twin, here] = [right.get(id), [...path, { key, position }]];
    if (!twin) return [oneSided("key", here, true)];
    return compareValues(value, twin.value, typeof key === "string" ? policyFor(key, policy) : policy, here);
  });
  const extra = [...right].filter(([id]) => !left.has(id));
  return [...found, ...extra.map(([, { key, position }]) => oneSided("key", [...path, { key, position }], false))];
}

const formOf = (value: Value): string =>
  isFrame(value) ? value.form : isMap(value) && value.record ? "record" : kindOf(value);
const isContainer = (value: Value): boolean => isFrame(value) || isList(value) || isMap(value);

export function compareValues(reference: Value, candidate: Value, policy: Policy, path: Step[] = []): Mismatch[] {
  if (isFrame(reference) && reference.fromRows && isList(candidate))
    [reference, candidate] = inOneForm(reference, candidate);
  if (isFrame(candidate) && candidate.fromRows && isList(reference))
    [candidate, reference] = inOneForm(candidate, reference);
  if (
    policy.dtype === "strict" &&
    reference !== null &&
    candidate !== null &&
    formOf(reference) !== formOf(candidate)
  ) {
    return [
      mismatch(isContainer(reference) || isContainer(candidate) ? "type" : "dtype", path, [
        formOf(reference),
        formOf(candidate),
      ]),
    ];
  }
  if (isFrame(reference) && isFrame(candidate)) return compareTabular(reference, candidate, policy, path);
  if (isVector(reference) && isList(candidate)) return compareValues(asList(reference), candidate, policy, path);
  if (isList(reference) && isVector(candidate)) return compareValues(reference, asList(candidate), policy, path);
  if (isMap(reference) && isMap(candidate)) return compareMaps(reference, candidate, policy, path);
  if (isList(reference) && isList(candidate) && (reference.kind === "set") === (candidate.kind === "set")) {
    if (reference.kind !== "set") return compareLists(reference, candidate, policy, path);
  } else if (isContainer(reference) || isContainer(candidate)) {
    return [mismatch("type", path, [classOf(reference), classOf(candidate)])];
  }
  return cellsEqual(reference, candidate, policy) ? [] : [valueMismatch(reference, candidate, path)];
}

/** Whether comparing this value looks at any cell at all. */
export function hasContent(value: Value, policy: Policy): boolean {
  if (isFrame(value)) return value.rows > 0 && value.columns.some(({ name }) => !isIgnored(name, policy));
  if (isList(value)) return value.items.some((item) => hasContent(item, policy));
  if (!isMap(value)) return value !== null;
  return value.entries.some(
    ([key, item]) => (typeof key !== "string" || !isIgnored(key, policy)) && hasContent(item, policy),
  );
}
