import * as z from "zod";
import type { Mismatch, Step } from "../compare/mismatch.js";
import { MISMATCH_KINDS } from "../config/comparison.js";
import { anyJson } from "../targets/worker/replies.js";
import { INPUT_SOURCES, ORIGINS, type Input } from "../values/input.js";
import { fromJson, toJson, type FrameDecoder, type FrameEncoder } from "../values/json.js";
import type { Observation } from "../values/observation.js";

// Inputs, observations and mismatches as JSON. Values are tagged, and frames are references to files beside it.

const index = z.int().min(0);
export const locationSchema = z.object({ file: z.string(), line: z.int() });

export const storedInputSchema = z.object({
  values: z.array(anyJson),
  origin: z.enum(ORIGINS),
  source: z.enum(INPUT_SOURCES),
  scope: z.string().optional(),
});

export type StoredInput = z.output<typeof storedInputSchema>;

export const storeInput = ({ values, origin, source, scope }: Input, frames?: FrameEncoder): StoredInput => ({
  values: values.map((value) => toJson(value, frames)),
  origin,
  source,
  scope,
});

export const loadInput = (stored: StoredInput, frames?: FrameDecoder): Input => ({
  ...stored,
  values: stored.values.map((json) => fromJson(json, frames)),
});

const mutated = z.array(z.object({ index, before: anyJson, after: anyJson })).optional();
const exception = z.object({
  module: z.string(),
  type: z.string(),
  computed_type: z.string().optional(),
  message: z.string(),
  location: locationSchema.nullish(),
});

export const storedObservationSchema = z.discriminatedUnion("outcome", [
  z.object({ outcome: z.literal("returned"), value: anyJson, mutated }),
  z.object({ outcome: z.literal("raised"), exception, mutated }),
]);

export type StoredObservation = z.output<typeof storedObservationSchema>;

export function storeObservation(observation: Observation, frames: FrameEncoder): StoredObservation {
  const outcome =
    observation.outcome === "returned"
      ? { outcome: observation.outcome, value: toJson(observation.value, frames) }
      : // The line is named by a path of this machine, and is no part of the behaviour.
        { outcome: observation.outcome, exception: { ...observation.exception, location: undefined } };
  const changes = observation.mutated?.map(({ index, before, after }) => ({
    index,
    before: toJson(before, frames),
    after: toJson(after, frames),
  }));
  return { ...outcome, mutated: changes };
}

export function loadObservation(stored: StoredObservation, frames: FrameDecoder): Observation {
  const changes = stored.mutated?.map(({ index, before, after }) => ({
    index,
    before: fromJson(before, frames),
    after: fromJson(after, frames),
  }));
  return stored.outcome === "returned"
    ? { outcome: "returned", value: fromJson(stored.value, frames), mutated: changes }
    : { ...stored, mutated: changes };
}

const pathSchema = z.array(
  z.union([
    z.object({ column: z.string(), position: z.int() }),
    z.object({ key: anyJson, position: z.int(), isData: z.boolean().optional() }),
    z.object({ index, fixed: z.boolean() }),
    z.object({ label: z.string() }),
  ]),
);

const storePath = (path: Step[]): z.output<typeof pathSchema> =>
  path.map((step) => ("key" in step ? { ...step, key: toJson(step.key) } : step));
const loadPath = (path: z.output<typeof pathSchema>): Step[] =>
  path.map((step) => ("key" in step ? { ...step, key: fromJson(step.key) } : step));

export const storedMismatchSchema = z.object({
  kind: z.enum(MISMATCH_KINDS),
  path: pathSchema,
  step: index.optional(),
  until: index.optional(),
  within: pathSchema.optional(),
  shownPath: z.string(),
  column: z.string().optional(),
  classes: z.tuple([z.string(), z.string()]),
  summary: z.string(),
  count: index,
  size: z.number().optional(),
  rows: z.array(z.tuple([z.int(), z.int()])).optional(),
});

type StoredMismatch = z.output<typeof storedMismatchSchema>;
export type ShownMismatch = Mismatch & Pick<StoredMismatch, "shownPath" | "column">;

/** The example is left out, since both outputs are stored whole. JSON has no infinite size. */
export const storeMismatch = ({ example, path, within, size, ...rest }: ShownMismatch): StoredMismatch => ({
  ...rest,
  path: storePath(path),
  within: within && storePath(within),
  size: Number.isFinite(size) ? size : undefined,
});

export const loadMismatch = (stored: StoredMismatch): ShownMismatch => ({
  ...stored,
  path: loadPath(stored.path),
  within: stored.within && loadPath(stored.within),
});
