import { DataType } from "apache-arrow";
import type { ColumnSpec } from "../../config/columns.js";
import type { DatasetSpec } from "../../config/dataset.js";
import { ParityError } from "../../errors.js";
import { ArrowColumn } from "../../values/arrow/column.js";
import { parseDtype } from "../../values/arrow/dtype.js";
import { temporalLayout } from "../../values/arrow/read-cells.js";
import { columnType } from "../../values/arrow/types.js";
import { assemble } from "../../values/arrow/write-cells.js";
import { cast } from "../../values/cast.js";
import { fromJson } from "../../values/json.js";
import { MICROSECOND, MILLISECOND, parseIso, parseSpan, SECOND } from "../../values/time.js";
import { isTemporal } from "../../values/value.js";
import { isZone, offsetAt, transitions, wallToInstant } from "../../values/zones.js";

/** Times here are whole seconds since the epoch. */
export const [HOUR, DAY, WEEK] = [3600, 86_400, 604_800];

const MONDAY = Date.UTC(2026, 0, 5) / 1000;
const DEFAULT_ZONE = "America/Chicago";
const MAX_JITTER = 60;
const EPOCH_UNITS: Record<string, bigint> = { s: SECOND, ms: MILLISECOND, us: MICROSECOND, ns: 1n };

export interface Clock {
  step: number;
  /** How many readings an entity has on a clean grid. */
  slots: number;
  /** The furthest that jitter moves a reading. */
  jitter: number;
  /** Where the working day is, in the edge profile. */
  zone: string;
  /** The same for the basic profile, which is in UTC unless a zone is named. */
  basicZone: string;
  start: number;
  /** A change of the zone's clocks, the start of a grid that holds it, and one on the same weekday that holds none. */
  change?: { at: number; start: number; quietStart: number };
}

const seconds = (ns: bigint): number => Number(ns / SECOND);
const nanoseconds = (time: number): bigint => BigInt(time) * SECOND;
const changesIn = (zone: string, from: number, to: number): number[] =>
  transitions(zone, nanoseconds(from), nanoseconds(to)).map(seconds);

/** A time column is a datetime, a date, or an integer that counts its `unit` since the epoch. */
function layoutOf({ name, dtype, timezone, unit }: ColumnSpec): [DataType, tick: bigint] {
  const type = parseDtype(dtype, timezone);
  if (DataType.isTimestamp(type) || DataType.isDate(type)) return [type, temporalLayout(type)![1]];
  const tick = EPOCH_UNITS[unit ?? "ms"];
  if (DataType.isInt(type) && type.bitWidth === 64 && tick) return [type, tick];
  throw new ParityError(
    `dataset: the time column "${name}" must be a datetime, a date, or an int64 in s, ms, us or ns.`,
  );
}

function boundsOf(column: ColumnSpec): [earliest: number, latest: number] {
  const [type, tick] = layoutOf(column);
  const read = (bound: string | number | undefined): number | undefined => {
    const value = bound === undefined ? undefined : cast(fromJson(bound), type);
    return isTemporal(value) ? seconds(value.ns) : typeof value === "bigint" ? seconds(value * tick) : undefined;
  };
  return [read(column.minimum) ?? -Infinity, read(column.maximum) ?? Infinity];
}

/** The default Monday, or the nearest one from which the dataset lies within the column's bounds. */
function defaultStart(earliest: number, lastStart: number): number {
  const weeks = Math.min(Math.max(0, Math.ceil((earliest - MONDAY) / WEEK)), Math.floor((lastStart - MONDAY) / WEEK));
  return Math.max(MONDAY + weeks * WEEK, earliest);
}

function findChange(
  zone: string,
  { days, seed }: DatasetSpec,
  from: number,
  fits: (start: number) => boolean,
): Clock["change"] {
  // An even seed takes the next change and an odd one the last, so that both a short day and a long one can be had.
  const [later, earlier] = [changesIn(zone, from, from + 53 * WEEK), changesIn(zone, from - 53 * WEEK, from).reverse()];
  for (const at of seed % 2 === 0 ? [...later, ...earlier] : [...earlier, ...later]) {
    const start = (Math.floor(at / DAY) - Math.min(2, Math.floor(days / 2))) * DAY;
    const away = Math.ceil(days / 7) * WEEK;
    if (fits(start))
      return { at, start, quietStart: fits(start - away) ? start - away : fits(start + WEEK) ? start + WEEK : from };
  }
  return undefined;
}

export function clockFor(dataset: DatasetSpec, column: ColumnSpec): Clock {
  const named = dataset.timezone ?? column.timezone ?? "UTC";
  if (!isZone(named)) throw new ParityError(`dataset: "${named}" is not an IANA time zone.`);
  const [[, tick], [earliest, latest]] = [layoutOf(column), boundsOf(column)];
  const step = seconds(parseSpan(dataset.step)!);
  const slots = Math.floor((dataset.days * DAY) / step);
  if (slots < 2) throw new ParityError("dataset: the step must fit into its days at least twice.");
  const jitter = tick > SECOND ? 0 : Math.min(MAX_JITTER, Math.floor(step / 4));
  const lastStart = latest - (slots - 1) * step;
  const given = dataset.start === undefined ? undefined : parseIso(dataset.start)!;
  const instant = given && (given.zone ? given.ns : wallToInstant(column.timezone ?? "UTC", given.ns));
  const start = instant === undefined ? defaultStart(earliest, lastStart) : seconds(instant);
  const fits = (first: number): boolean => first >= earliest && first <= lastStart;
  if (!fits(start)) throw new ParityError(`dataset: its days do not fit between the bounds of "${column.name}".`);
  if (nanoseconds(step) % tick !== 0n || nanoseconds(start) % tick !== 0n) {
    throw new ParityError(`dataset: "${column.name}" holds dates, so the step and the start must be whole days.`);
  }
  const hasChanges = dataset.timezone !== undefined || changesIn(named, start, start + 53 * WEEK).length > 0;
  const zone = hasChanges ? named : DEFAULT_ZONE;
  return { step, slots, jitter, zone, basicZone: named, start, change: findChange(zone, dataset, start, fits) };
}

/** What the zone's clocks show at each slot. */
export function localTimes({ step, slots }: Clock, start: number, zone: string): Float64Array {
  const changes = changesIn(zone, start, start + slots * step);
  let offset = seconds(offsetAt(zone, nanoseconds(start)));
  return new Float64Array(slots).map((_, slot) => {
    const time = start + slot * step;
    while (time >= (changes[0] ?? Infinity)) offset = seconds(offsetAt(zone, nanoseconds(changes.shift()!)));
    return time + offset;
  });
}

export function timeColumn(column: ColumnSpec, times: Float64Array): ArrowColumn {
  const [type, tick] = layoutOf(column);
  const data = new (type.ArrayType as new (length: number) => Record<number, number | bigint>)(times.length);
  const perSecond = SECOND / tick;
  times.forEach((time, row) => (data[row] = DataType.isDate(type) ? Math.floor(time / DAY) : BigInt(time) * perSecond));
  return new ArrowColumn(column.name, columnType(type), assemble({ type, length: times.length, nullCount: 0, data }));
}
