import * as z from "zod";
import type { Callable } from "../../values/annotation.js";
import type { Json } from "../../values/json.js";

/** `fromJson` checks these as it decodes them. */
export const anyJson = z.custom<Json>((value) => value !== undefined);
const location = z.object({ file: z.string(), line: z.int() }).nullish();
const index = z.int().min(0);

export const failureReply = z.object({
  message: z.string(),
  detail: z.string().nullish(),
  location,
  index: index.nullish(),
});

export const runtimeReply = z.object({
  name: z.string(),
  version: z.string(),
  platform: z.string(),
  home: z.string(),
  packages: z.array(z.tuple([z.string(), z.string()])),
});

export const loadReply = z.object({
  identity: z.string().nullish(),
  location,
  module_file: z.string().nullish(),
  files: z.array(z.string()),
  lines: z.array(z.tuple([z.string(), z.int()])),
  constants: z.array(z.array(anyJson)),
  adapter: z.string().nullish(),
  adapter_reason: z.string().nullish(),
  callables: z.array(z.custom<Callable>()).optional(),
  inline_frames: z.boolean().optional(),
});

export const callsReply = z.object({
  observations: z.array(
    z.object({
      value: anyJson.optional(),
      raised: z
        .object({
          module: z.string(),
          type: z.string(),
          computed_type: z.string().optional(),
          message: z.string(),
          location,
        })
        .optional(),
      mutated: z.array(z.tuple([index, anyJson, anyJson])).optional(),
      reached: z.array(index).optional(),
    }),
  ),
});

export const tablesHeader = z.array(
  z.array(z.object({ name: z.string(), dtype: z.string().optional(), categories: z.array(anyJson).nullish() })),
);
