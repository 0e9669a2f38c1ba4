import * as z from "zod";
import type { Shard } from "../../campaign/results.js";

/** The most jobs that one GitHub matrix holds. */
export const MAX_JOBS = 256;

export const shardSchema = z
  .object({ index: z.int().min(1), count: z.int().min(1).max(MAX_JOBS) })
  .refine(({ index, count }) => index <= count, "names a shard past the last one");

export const formatShard = ({ index, count }: Shard): string => `${index}/${count}`;

export const everyShard = (count: number): Shard[] =>
  Array.from({ length: count }, (_, before) => ({ index: before + 1, count }));

export const shardText = z
  .string()
  .regex(/^\d+\/\d+$/, 'must look like "2/4"')
  .transform((text) => ({ index: Number(text.split("/")[0]), count: Number(text.split("/")[1]) }))
  .pipe(shardSchema);
