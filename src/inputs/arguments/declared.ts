import type { ArgumentSpec } from "../../config/system.js";
import type { Annotation, Parameter } from "../../values/annotation.js";

const TEXT: Annotation = { type: "scalar", dtype: "string" };
const WHOLE: Annotation = { type: "scalar", dtype: "int32" };

function withoutNull(spec: ArgumentSpec): Annotation {
  const { name, nullable, optional, items, keys, values, fields, ...scalar } = spec;
  const lengths = { min_length: spec.min_length, max_length: spec.max_length };
  const inner = (part: ArgumentSpec | undefined, otherwise: Annotation) => (part ? annotationOf(part) : otherwise);
  if (fields) return { type: "record", fields: namedParameters(fields) };
  if (spec.dtype === "dict") return { type: "map", key: inner(keys, TEXT), value: inner(values, WHOLE), ...lengths };
  if (spec.dtype === "set" || items) return { type: spec.dtype as "set", item: inner(items, TEXT), ...lengths };
  return { type: "scalar", ...scalar };
}

function annotationOf(spec: ArgumentSpec): Annotation {
  if (!spec.nullable) return withoutNull(spec);
  const present = withoutNull({ ...spec, examples: spec.examples.filter((example) => example !== null) });
  return { type: "union", options: [present, { type: "literal", values: [null] }] };
}

/** A config's positional arguments. One with no name takes that of the code's parameter, if `names` has it. */
export const declaredParameters = (specs: readonly ArgumentSpec[], names: readonly string[] = []): Parameter[] =>
  specs.map((spec, index) => ({
    name: spec.name ?? names[index] ?? `argument_${index + 1}`,
    annotation: annotationOf(spec),
    optional: spec.optional,
  }));

export const namedParameters = (specs: Record<string, ArgumentSpec>): Parameter[] =>
  Object.entries(specs).map(([name, spec]) => ({
    name,
    annotation: annotationOf(spec),
    optional: spec.optional,
    keyword: true,
  }));
