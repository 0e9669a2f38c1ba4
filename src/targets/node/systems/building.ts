import type { Annotation, Parameter } from "../../../values/annotation.js";
import { isList, isMap, type Value } from "../../../values/value.js";
import { toJs } from "../calling/to-js.js";

const optionsOf = (annotation: Annotation | undefined): Annotation[] =>
  annotation?.type === "union" ? annotation.options.flatMap(optionsOf) : annotation ? [annotation] : [];

const either = (options: Annotation[]): Annotation => ({ type: "union", options });

/** A member of a Python enum, such as `RED='red'`, is given as its value. */
function enumValue(text: string): unknown {
  const code = /^\w+=(.*)$/s.exec(text)?.[1];
  return code === undefined ? text : /^['"]/.test(code) ? code.slice(1, -1) : Number(code);
}

/** A fresh argument, in the form that its type asks for: a `bigint` or a number, a `Map` or an object. */
export function build(value: Value, annotation?: Annotation): unknown {
  if (value === null || (typeof value !== "object" && typeof value !== "bigint")) return value;
  const options = optionsOf(annotation);
  if (typeof value === "bigint") {
    return options.some((each) => each.type === "scalar" && each.dtype === "bigint") ? value : toJs(value);
  }
  if (isList(value)) {
    const typeAt = (index: number) =>
      either(
        options.flatMap((each) => ("item" in each ? each.item : "items" in each ? (each.items[index] ?? []) : [])),
      );
    const items = value.items.map((item, index) => build(item, typeAt(index)));
    const wanted = options.find(({ type }) => type === "set" || type === "list")?.type;
    return (options.length === 1 ? (wanted ?? value.kind) : value.kind) === "set" ? new Set(items) : items;
  }
  if (!isMap(value)) return value.kind === "opaque" && value.type !== "undefined" ? enumValue(value.text) : toJs(value);
  const map = options.find((each) => each.type === "map");
  const fields = options.flatMap((each) => (each.type === "record" ? each.fields : []));
  const entries = value.entries.map(([key, item]): [unknown, unknown] => [
    build(key, map?.key),
    build(item, fields.find(({ name }) => name === key)?.annotation ?? map?.value),
  ]);
  const isKeyed = map ? map.keyed : entries.some(([key]) => typeof key !== "string");
  return isKeyed ? new Map(entries) : Object.fromEntries(entries);
}

/** The type of a positional argument, by the code and by the config. */
export const annotationAt = (index: number, ...lists: (readonly Parameter[] | undefined)[]): Annotation | undefined =>
  lists
    .map((list = []) => (list[index] ?? list.find(({ rest }) => rest))?.annotation)
    .find((annotation) => annotation && annotation.type !== "unknown");
