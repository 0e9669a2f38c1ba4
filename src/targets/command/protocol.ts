import * as z from "zod";
import { formatFloat, formatValue } from "../../values/format.js";
import { isList, isMap, type Value } from "../../values/value.js";

export const PROTOCOL_VERSION = 1;

export type Operation = "runtime" | "inspect" | "execute";

const runtimeSchema = z.object({
  runtime_name: z.string(),
  runtime_version: z.string(),
  platform_system: z.string().nullish(),
  platform_machine: z.string().nullish(),
  distributions: z.array(z.object({ name: z.string(), status: z.string(), version: z.string().nullish() })).nullish(),
});

/** Fields that Parity does not read may be left out, and unknown ones are ignored. */
export const responseSchema = z.object({
  protocol_version: z.literal(PROTOCOL_VERSION),
  outcome: z.enum(["returned", "raised", "error"]),
  duration_seconds: z.number().min(0).nullish(),
  exception: z
    .object({ module: z.string().nullish(), type: z.string(), message: z.string(), details: z.unknown().optional() })
    .nullish(),
  // Without it, a pass would claim that nothing was changed.
  mutated_inputs: z.array(z.string()),
  output: z.object({ kind: z.enum(["arrow", "json"]) }).nullish(),
  runtime: runtimeSchema.nullish(),
});

export type Response = z.output<typeof responseSchema>;

/** Plain JSON, in which `2.0` is still a float and a long integer has all its digits. A date is ISO text. */
export function plainJson(value: Value): string {
  if (typeof value === "number") return formatFloat(value);
  if (isList(value)) return `[${value.items.map(plainJson).join(",")}]`;
  if (isMap(value)) return `{${value.entries.map((entry) => entry.map(plainJson).join(":")).join(",")}}`;
  return typeof value === "object" && value !== null ? JSON.stringify(formatValue(value)) : formatValue(value);
}
