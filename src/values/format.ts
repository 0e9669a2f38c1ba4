import { formatDecimal } from "./numbers.js";
import { formatClock, formatDay, formatSpan } from "./time.js";
import type { Temporal, Value } from "./value.js";
import { formatOffset, isZone, offsetAt } from "./zones.js";

export const formatCount = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

export const plural = (count: number, noun: string, nouns = `${noun}s`): string =>
  `${formatCount(count)} ${count === 1 ? noun : nouns}`;

export function formatFloat(value: number): string {
  if (Object.is(value, -0)) return "-0.0";
  const text = String(value);
  return /^-?\d+$/.test(text) ? `${text}.0` : text;
}

function formatTemporal({ kind, ns, zone }: Temporal): string {
  if (kind === "date") return formatDay(ns);
  if (kind === "time") return formatClock(ns);
  if (kind === "duration") return formatSpan(ns);
  if (zone === undefined) return `${formatDay(ns)}T${formatClock(ns)}`;
  const offset = isZone(zone) && !formatDay(ns).startsWith("day") ? offsetAt(zone, ns) : 0n;
  return `${formatDay(ns + offset)}T${formatClock(ns + offset)}${formatOffset(offset)}`;
}

/** One line for a person to read. Text is quoted, so that `""`, `" "` and `null` look different. */
export function formatValue(value: Value): string {
  if (typeof value === "number") return formatFloat(value);
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value !== "object" || value === null) return String(value);
  switch (value.kind) {
    case "decimal":
      return formatDecimal(value);
    case "bytes":
      return `0x${Buffer.from(value.bytes).toString("hex")}`;
    case "opaque":
      return `${value.type}(${value.text})`;
    case "list":
      return `[${value.items.map(formatValue).join(", ")}]`;
    case "tuple":
      return `(${value.items.map(formatValue).join(", ")})`;
    case "set":
      return `{${value.items.map(formatValue).join(", ")}}`;
    case "map":
      return `${value.record ?? ""}{${value.entries.map((entry) => entry.map(formatValue).join(": ")).join(", ")}}`;
    case "frame":
      return `<${value.form} of ${plural(value.rows, "row")}>`;
    default:
      return formatTemporal(value);
  }
}
