import { abs, floorDiv, floorMod } from "./numbers.js";
import type { Temporal } from "./value.js";

export const MICROSECOND = 1000n;
export const MILLISECOND = 1000n * MICROSECOND;
export const SECOND = 1000n * MILLISECOND;
export const MINUTE = 60n * SECOND;
export const HOUR = 60n * MINUTE;
export const DAY = 24n * HOUR;

export const toJsDate = (ns: bigint): Date => new Date(Number(floorDiv(ns, MILLISECOND)));

/** Midnight of a calendar day. Months count from 1, and a day out of range rolls over. */
export function civilDay(year: number, month: number, day: number): bigint {
  return BigInt(new Date(0).setUTCFullYear(year, month - 1, day)) * MILLISECOND;
}

const CLOCK = /^(\d{1,2}):(\d\d)(?::(\d\d)(?:[.,](\d{1,9}))?)?$/;
const INSTANT = /^(\d{4})-(\d\d)-(\d\d)(?:[T ]([\d:.,]+) ?(Z|[+-]\d\d(?::?\d\d){0,2})?)?$/i;
const SPAN = /(\d+(?:\.\d+)?) ?(ns|us|ms|s|sec|seconds?|m|min|minutes?|h|hours?|d|days?|w|weeks?)(?![a-z])/gi;
const SPAN_UNITS: Record<string, bigint> = {
  ns: 1n,
  us: MICROSECOND,
  ms: MILLISECOND,
  s: SECOND,
  m: MINUTE,
  h: HOUR,
  d: DAY,
  w: 7n * DAY,
};

export function parseClock(text: string): bigint | undefined {
  const [, hours, minutes = "0", seconds = "0", fraction = ""] = CLOCK.exec(text) ?? [];
  if (hours === undefined || Number(hours) > 23 || Number(minutes) > 59 || Number(seconds) > 59) return undefined;
  return BigInt(
    (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds)) * 1e9 + Number(fraction.padEnd(9, "0")),
  );
}

/** A UTC offset such as `+05:30`, `-08` or `Z`. */
export function parseOffset(text: string): bigint {
  const [, sign, hours = "0", minutes = "0", seconds = "0"] = /([+-])(\d\d):?(\d\d)?:?(\d\d)?/.exec(text) ?? [];
  const size = BigInt(hours) * HOUR + BigInt(minutes) * MINUTE + BigInt(seconds) * SECOND;
  return sign === "-" ? -size : size;
}

/** ISO 8601 to the nanosecond, which `Date` cannot hold. Text with an offset gives a UTC instant. */
export function parseIso(text: string): Temporal | undefined {
  const [, year, month, day, clock, offset] = INSTANT.exec(text) ?? [];
  if (year === undefined) return undefined;
  const isInEveryMonth = Number(month) >= 1 && Number(month) <= 12 && Number(day) >= 1 && Number(day) <= 28;
  const midnight = civilDay(Number(year), Number(month), Number(day));
  if (!isInEveryMonth && toJsDate(midnight).getUTCMonth() + 1 !== Number(month)) return undefined;
  if (clock === undefined) return { kind: "date", ns: midnight };
  const sinceMidnight = parseClock(clock);
  if (sinceMidnight === undefined) return undefined;
  if (offset === undefined) return { kind: "datetime", ns: midnight + sinceMidnight };
  return { kind: "datetime", ns: midnight + sinceMidnight - parseOffset(offset), zone: "UTC" };
}

/** `90s`, `1h 30m`, `-2 days`, `PT5M` or `01:30:00`. */
export function parseSpan(text: string): bigint | undefined {
  // Python and pandas put the minus on the days alone.
  const [, daysBack, clock] = /^-(\d+) days?(?:, | \+)(.+)$/.exec(text) ?? [];
  const onwards = clock === undefined ? undefined : parseClock(clock);
  if (onwards !== undefined) return onwards - BigInt(daysBack!) * DAY;
  const [sign, unsigned] = text.startsWith("-") ? [-1n, text.slice(1)] : [1n, text];
  // In ISO durations an M before the T means months, which have no fixed length.
  if (/^P[^T]*M/i.test(unsigned)) return undefined;
  const body = /^P/i.test(unsigned) ? unsigned.replace(/[PT]/gi, " ") : unsigned;
  const rest = body.replace(SPAN, "").replace(",", "").trim();
  let total = rest === "" ? 0n : parseClock(rest);
  if (total === undefined || body.trim() === "") return undefined;
  for (const [, amount = "", name = ""] of body.toLowerCase().matchAll(SPAN)) {
    const [whole = "", fraction = ""] = amount.split(".");
    total += (BigInt(whole + fraction) * (SPAN_UNITS[name] ?? SPAN_UNITS[name[0]!]!)) / 10n ** BigInt(fraction.length);
  }
  return sign * total;
}

function formatFraction(ns: bigint): string {
  const digits = String(floorMod(ns, SECOND)).padStart(9, "0");
  return `.${digits}`.replace(/(000)+$/, "").replace(/\.$/, "");
}

export function formatClock(ns: bigint): string {
  return toJsDate(floorMod(ns, DAY)).toISOString().slice(11, 19) + formatFraction(ns);
}

export function formatDay(ns: bigint): string {
  const date = toJsDate(ns);
  return Number.isNaN(date.getTime()) ? `day ${floorDiv(ns, DAY)}` : date.toISOString().split("T")[0]!;
}

export function formatSpan(ns: bigint): string {
  const days = abs(ns) / DAY;
  return `${ns < 0n ? "-" : ""}${days > 0n ? `${days}d ` : ""}${formatClock(abs(ns))}`;
}
