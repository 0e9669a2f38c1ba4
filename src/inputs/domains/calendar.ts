import type { Random } from "fast-check";
import { clamp } from "../../values/numbers.js";
import { civilDay, DAY, HOUR, MINUTE, toJsDate } from "../../values/time.js";
import { offsetAt, transitions } from "../../values/zones.js";
import { pick } from "../chance.js";

export const RECENT = [civilDay(2019, 1, 1), civilDay(2029, 1, 1)] as const;

/** Month and day. Day 0 is the last of the month before, and the days around New Year belong to odd ISO weeks. */
const AWKWARD_DAYS = [
  [3, 0],
  [12, 31],
  [1, 1],
  [1, 31],
  [12, 30],
  [1, 3],
  [2, 28],
  [3, 1],
  [3, 31],
  [12, 29],
  [1, 2],
] as const;

const yearOf = (ns: bigint): number => toJsDate(ns).getUTCFullYear();

/** The awkward days of a leap year in the range, and of the year after it; then the centuries' last days of February. */
export function awkwardDays(low: bigint, high: bigint): bigint[] {
  const year = clamp(2020, yearOf(low), yearOf(high));
  const leap = [0, 1, 2, 3, -1, -2, -3]
    .map((offset) => year + offset)
    .find((other) => other % 4 === 0 && civilDay(other, 2, 29) >= low && civilDay(other, 2, 29) <= high);
  const days = [leap ?? year, (leap ?? year) + 1].flatMap((chosen) =>
    AWKWARD_DAYS.map(([month, day]) => civilDay(chosen, month, day)),
  );
  return [...days, ...[1900, 2000, 2100].map((century) => civilDay(century, 3, 0))];
}

/** An awkward day, or the start or end of a month, in the year of an instant. */
export function awkwardDayNear(instant: bigint, random: Random): bigint {
  const [month, day] = random.nextBoolean()
    ? pick(random, AWKWARD_DAYS)
    : [random.nextInt(1, 12), random.nextInt(0, 1)];
  return civilDay(yearOf(instant), month, day);
}

/**
 * Times around a zone's changes of offset, over at most two years of the range. With `walls` they also come as the
 * clock shows them, for columns that hold local time with no zone.
 */
export function clockChanges(zone: string, low: bigint, high: bigint, walls: boolean): bigint[] {
  const start = clamp(civilDay(2023, 1, 1), low, high - 730n * DAY > low ? high - 730n * DAY : low);
  const around = [0n, 15n, 30n, 45n, 60n, 90n, 12n * 60n, 24n * 60n].flatMap((minutes) => [minutes, -minutes]);
  return transitions(zone, start, clamp(start + 730n * DAY, low, high)).flatMap((instant) => {
    const readings = walls ? [instant, instant + offsetAt(zone, instant - HOUR)] : [instant];
    return readings.flatMap((time) => around.map((minutes) => time + minutes * MINUTE));
  });
}
