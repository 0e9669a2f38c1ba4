import type { Observation } from "../../values/observation.js";
import { classOf, isFrame, isList, isMap, type Value } from "../../values/value.js";

const MAX_PARTS = 24;
const MAX_DEPTH = 3;

export const magnitude = (count: number): number => 32 - Math.clz32(count);

/** Text counts only when the code names it: a label that a branch assigns, and not data that is passed through. */
export function cellFeature(value: Value, labels: ReadonlySet<Value>): string {
  if (typeof value === "boolean" || (typeof value === "string" && labels.has(value))) return `=${value}`;
  if (typeof value !== "bigint" && typeof value !== "number") return classOf(value);
  return value > 0 ? "+" : value < 0 ? "-" : String(value);
}

function describe(
  observation: Observation,
  ofCell: (value: Value) => string,
  ofCount: (count: number) => number,
): string[] {
  if (observation.outcome === "raised")
    return [`${observation.exception.type} ${observation.exception.location?.line}`];
  const features: string[] = [];
  const visit = (value: Value, place: string, depth: number): void => {
    if (depth < MAX_DEPTH && isFrame(value)) {
      features.push(`${place}#${ofCount(value.rows)}`);
      value.columns.slice(0, MAX_PARTS).forEach((column, index) => {
        const seen = new Set<string>();
        for (let row = 0; row < Math.min(value.rows, MAX_PARTS); row++) seen.add(ofCell(column.cell(row)));
        for (const feature of seen) features.push(`${place}.${index} ${feature}`);
      });
    } else if (depth < MAX_DEPTH && isList(value)) {
      features.push(`${place}#${ofCount(value.items.length)}`);
      for (const item of value.items.slice(0, MAX_PARTS)) visit(item, `${place}[]`, depth + 1);
    } else if (depth < MAX_DEPTH && isMap(value)) {
      value.entries.slice(0, MAX_PARTS).forEach(([, item], index) => visit(item, `${place}.${index}`, depth + 1));
    } else features.push(`${place} ${ofCell(value)}`);
  };
  visit(observation.value, "", 0);
  return features;
}

/** Coarse facts about an output. One that no earlier output had hints at a path that no earlier input took. */
export const featuresOf = (observation: Observation, labels: ReadonlySet<Value>): string[] =>
  describe(observation, (value) => cellFeature(value, labels), magnitude);

/** Finer facts, for small outputs: exact counts, and numbers that the code names, such as a fee or a tier. */
export function marksOf(observation: Observation, labels: ReadonlySet<Value>): string[] {
  const isNamed = (value: Value): boolean =>
    labels.has(value) || (typeof value === "number" && Number.isInteger(value) && labels.has(BigInt(value)));
  const ofCell = (value: Value): string =>
    (typeof value === "bigint" || typeof value === "number") && isNamed(value)
      ? `=${value}`
      : cellFeature(value, labels);
  return describe(observation, ofCell, (count) => count);
}
