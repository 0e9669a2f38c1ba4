import * as z from "zod";
import { parseIso, parseSpan, SECOND } from "../values/time.js";

export const PROFILES = ["basic", "edge"] as const;
export type Profile = (typeof PROFILES)[number];

export const STRESSES = ["nulls", "gap", "jitter", "duplicates", "out_of_order", "dst", "planted"] as const;
export type Stress = (typeof STRESSES)[number];

const layout = z.enum(["wide", "long"]);

const signalSchema = z.strictObject({
  role: z.string().optional().describe("The column's name, unless it is set."),
  shape: z.enum(["daily", "occupancy", "steady", "counter"]).optional(),
  normal: z
    .tuple([z.number(), z.number()])
    .refine(([low, high]) => low <= high, "must be [low, high]")
    .optional(),
});

const isStep = (text: string): boolean => {
  const span = parseSpan(text);
  return span !== undefined && span > 0n && span % SECOND === 0n;
};

const datasetSchema = z.strictObject({
  entity: z.string(),
  time: z.string(),
  entities: z.int().min(1).default(8),
  days: z.int().min(1).default(7),
  step: z.string().refine(isStep, 'must be a whole number of seconds, such as "30s", "5m" or "1h"').default("5m"),
  profiles: z
    .array(z.enum(PROFILES))
    .min(1)
    .default([...PROFILES]),
  features: z.array(z.enum(STRESSES)).min(1).optional(),
  seed: z.int().min(0).default(0),
  start: z
    .string()
    .refine((text) => parseIso(text) !== undefined, "must be a date or a time, such as 2026-01-05T00:00:00Z")
    .optional(),
  timezone: z.string().optional(),
  layout: layout.default("wide"),
  signals: z.record(z.string(), signalSchema).default({}),
  hashes: z.partialRecord(z.enum(PROFILES), z.string()).default({}),
  expect_rows: z.int().min(1).optional(),
});

export type DatasetSpec = z.output<typeof datasetSchema>;
export type SignalSpec = z.output<typeof signalSchema>;

const count = z.int().min(0).optional();
export const pinnedCountsSchema = z.strictObject({ compared: count, matched: count, known_divergent: count });
export type PinnedCounts = z.output<typeof pinnedCountsSchema>;

/** What `[[packs]]` writes into each case that it makes. */
export const membershipSchema = z.strictObject({
  name: z.string(),
  rule: z.string(),
  engine: z.string(),
  rules: z.int(),
  expect: pinnedCountsSchema,
});

export type Membership = z.output<typeof membershipSchema>;

/** The keys of a case that runs on datasets. */
export const datasetCaseShape = { dataset: datasetSchema.optional(), pack: membershipSchema.optional() };

/** The keys with which a side says how it wants its frames. */
export const datasetSideShape = {
  units: z.record(z.string(), z.string()).optional(),
  layout: layout.optional(),
  sorted: z.boolean().optional(),
  deduplicated: z.boolean().optional(),
};
