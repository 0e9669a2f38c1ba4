import type { Json } from "./json.js";
import type { SourceLocation } from "./observation.js";

/** The type of an argument, as a config declares it or as a worker reads it from the code. */
export type Annotation =
  | ({ type: "scalar"; dtype: string } & Lengths & Restrictions)
  | { type: "literal"; values: Json[] }
  | { type: "union"; options: Annotation[] }
  /** A `tuple` here has any length. One with a type for each place is `fixed`. */
  | ({ type: "list" | "set" | "tuple"; item: Annotation } & Lengths)
  | { type: "fixed"; items: Annotation[] }
  /** `keyed` is a JavaScript `Map`, as opposed to an object. */
  | ({ type: "map"; key: Annotation; value: Annotation; keyed?: boolean } & Lengths)
  | { type: "record"; name?: string; fields: Parameter[] }
  /** An object that only the system itself can make, so an earlier result must supply it. */
  | { type: "handle"; name: string }
  /** Where a recursive type was cut off. */
  | { type: "never" }
  | { type: "unknown"; text: string };

export interface Lengths {
  min_length?: number;
  max_length?: number;
}

export interface Restrictions {
  minimum?: number | string;
  maximum?: number | string;
  categories?: Json[];
  examples?: Json[];
  regex?: string;
  timezone?: string;
}

export interface Parameter {
  name: string;
  annotation: Annotation;
  optional?: boolean;
  /** It can only be passed by name. */
  keyword?: boolean;
  /** It takes any number of arguments, each of which has the annotation. */
  rest?: boolean;
}

/** A function, or an operation of a system. */
export interface Callable {
  name: string;
  parameters: Parameter[];
  location?: SourceLocation | null;
  /** The one family of arguments that its declared result can become, or none at all. Without this it may be any. */
  supplies?: "integer" | "string" | "nothing";
  /** For each variable with which the code's work grows, how large it may be without a hang. */
  limits?: Record<string, number>;
}
