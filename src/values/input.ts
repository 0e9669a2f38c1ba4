import type { Value } from "./value.js";

export const INPUT_SOURCES = ["fixture", "edge", "search", "generator", "dataset", "given"] as const;
export const ORIGINS = ["generated", "private"] as const;

/** One example: what both sides are called with. */
export interface Input {
  /** One for each name in the case's binding. */
  values: Value[];
  /** `generated` came from a declared schema alone. A fixture or a user's generator makes it `private`, shrunk or not. */
  origin: (typeof ORIGINS)[number];
  source: (typeof INPUT_SOURCES)[number];
  /** Names the part of the case that the input belongs to, for a known difference's `scope`. */
  scope?: string;
  /** The stream of the search that drew it, or drew what it was made from. */
  stream?: StreamId;
}

/** All that it takes to draw a stream's inputs again, from the same code. */
export interface StreamId {
  seed: string;
  /** Counts from 1. */
  number: number;
  length: number;
}

/** How an input's values are passed to a target. */
export interface Binding {
  kind: "single" | "positional" | "keyword";
  names: string[];
}

/** The names of a system's and of a plain function's single input. */
export const [EVENTS, ARGUMENTS] = ["events", "arguments"];

export const isSingle = ({ kind, names }: Binding, name: string): boolean => kind === "single" && names[0] === name;
