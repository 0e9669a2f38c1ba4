import type { Frame } from "./frame.js";

/** Everything that goes into or comes out of a target. A `bigint` is an integer and a `number` is a float. */
export type Value =
  null | boolean | bigint | number | string | Decimal | Temporal | Bytes | Opaque | List | ValueMap | Frame;

export interface Decimal {
  kind: "decimal";
  unscaled: bigint;
  scale: number;
}

/** Nanoseconds since the epoch, since midnight or in total. A datetime with a zone is a UTC instant. */
export interface Temporal {
  kind: "date" | "datetime" | "time" | "duration";
  ns: bigint;
  zone?: string;
}

export interface Bytes {
  kind: "bytes";
  bytes: Uint8Array;
}

/** A value that its type and text define wholly, such as a UUID or an enum member. */
export interface Opaque {
  kind: "opaque";
  type: string;
  text: string;
}

export interface List {
  kind: "list" | "tuple" | "set";
  items: Value[];
}

/** A dict, or with `record` the fields of an object of that class. */
export interface ValueMap {
  kind: "map";
  entries: [key: Value, value: Value][];
  record?: string;
  /** No source spells the record's name, so no report may show it. */
  computed?: true;
}

export type Kind = "null" | "boolean" | "integer" | "float" | "string" | Extract<Value, object>["kind"];
export type Numeric = bigint | number | Decimal;

export function kindOf(value: Value): Kind {
  switch (typeof value) {
    case "boolean":
      return "boolean";
    case "bigint":
      return "integer";
    case "number":
      return "float";
    case "string":
      return "string";
    default:
      return value === null ? "null" : value.kind;
  }
}

const isTagged = (value: Value | undefined): value is Extract<Value, object> =>
  typeof value === "object" && value !== null;

export const isFrame = (value: Value | undefined): value is Frame => isTagged(value) && value.kind === "frame";
export const isMap = (value: Value | undefined): value is ValueMap => isTagged(value) && value.kind === "map";
export const isList = (value: Value | undefined): value is List => isTagged(value) && "items" in value;
export const isTemporal = (value: Value | undefined): value is Temporal => isTagged(value) && "ns" in value;
export const isBytes = (value: Value | undefined): value is Bytes => isTagged(value) && value.kind === "bytes";
export const isNumeric = (value: Value | undefined): value is Numeric =>
  typeof value === "bigint" || typeof value === "number" || (isTagged(value) && value.kind === "decimal");

export const listOf = (items: Value[]): List => ({ kind: "list", items });
export const mapOf = (fields: Record<string, Value>): ValueMap => ({ kind: "map", entries: Object.entries(fields) });
export const fieldOf = (map: ValueMap, key: string): Value | undefined =>
  map.entries.find(([name]) => name === key)?.[1];

/** What a report may say about a value: its class, never its content. */
export function classOf(value: Value): string {
  if (Number.isNaN(value)) return "NaN";
  if (value === Infinity || value === -Infinity) return "infinity";
  if (isNumeric(value)) return "number";
  if (isFrame(value)) return value.form;
  if (isTemporal(value) && value.zone !== undefined) return "zoned datetime";
  return kindOf(value);
}
