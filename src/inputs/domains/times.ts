import { DataType } from "apache-arrow";
import type { Random } from "fast-check";
import { temporalLayout } from "../../values/arrow/read-cells.js";
import { ceilDiv, clamp, floorDiv, toFloat } from "../../values/numbers.js";
import {
  civilDay,
  DAY,
  HOUR,
  MICROSECOND,
  MILLISECOND,
  MINUTE,
  parseClock,
  parseIso,
  parseSpan,
  SECOND,
} from "../../values/time.js";
import { isNumeric, isTemporal, type Temporal, type Value } from "../../values/value.js";
import { isZone, wallToInstant } from "../../values/zones.js";
import { chance, pick } from "../chance.js";
import { once } from "../once.js";
import { axisValues, roundDown } from "./axis.js";
import { awkwardDayNear, awkwardDays, clockChanges, RECENT } from "./calendar.js";
import type { ValueSet } from "./value-set.js";

/** With no bounds, times stay where pandas can hold them in nanoseconds with room for arithmetic. */
const CALENDAR = [civilDay(1900, 1, 1), civilDay(2100, 12, 31)] as const;
const DEFAULT_RANGES = {
  date: CALENDAR,
  datetime: CALENDAR,
  time: [0n, DAY - 1n],
  duration: [-36_500n * DAY, 36_500n * DAY],
} as const;
const GRAINS = [1n, MICROSECOND, MILLISECOND, SECOND, MINUTE, 15n * MINUTE, HOUR, DAY];
const CLOCK_EDGES = [0n, 12n * HOUR, DAY - SECOND, 23n * HOUR + 30n * MINUTE, 30n * MINUTE, 500n * MILLISECOND];

function readTime(constant: Value): Temporal | undefined {
  if (typeof constant !== "string") return isTemporal(constant) ? constant : undefined;
  const [clock, span] = [parseClock(constant), parseSpan(constant)];
  if (clock !== undefined) return { kind: "time", ns: clock };
  return span === undefined ? parseIso(constant) : { kind: "duration", ns: span };
}

/** Dates, datetimes, times of day and durations. */
export function times(type: DataType, minimum?: Value, maximum?: Value): ValueSet {
  const [kind, storedTick] = temporalLayout(type)!;
  const tick = kind === "date" ? DAY : storedTick;
  const zone = (DataType.isTimestamp(type) && type.timezone) || undefined;
  const onCalendar = kind === "date" || kind === "datetime";
  const [earliest, latest] = DEFAULT_RANGES[kind];
  const stated = [minimum, maximum].map((bound) => (isTemporal(bound) ? bound.ns : undefined));
  const low = stated[0] ?? (stated[1] !== undefined && stated[1] < earliest ? stated[1] - 365n * DAY : earliest);
  const high = stated[1] ?? (low > latest ? low + 365n * DAY : latest);
  const inTicks = (all: bigint[]): bigint[] => all.map((ns) => floorDiv(ns, tick));
  const local = (wall: bigint): bigint => (zone ? wallToInstant(zone, wall) : wall);
  const [from, to] = onCalendar ? RECENT : [0n, 3n * DAY];
  const [usualLow, usualHigh] =
    high <= from || low >= to ? [low, high] : [clamp(from, low, high), clamp(to, low, high)];
  const changes = once(() => (zone ? clockChanges(zone, low, high, false) : []));
  const days = once(() => Array.from({ length: 14 }, (_, day) => roundDown(usualLow, DAY) + BigInt(day) * DAY));

  const onAnyDay = (clock: bigint): bigint[] =>
    kind === "datetime" ? days().map((day) => local(day + clock)) : kind === "date" ? [] : [clock];

  function distances(constant: Value): bigint[] {
    const time = readTime(constant);
    if (time) return time.kind === "duration" ? [time.ns] : [];
    const count = isNumeric(constant) ? toFloat(constant) : 0;
    if (!count || !(Math.abs(count) < 1e9)) return [];
    const units = kind === "date" ? [DAY] : [DAY, DAY, HOUR, MINUTE, SECOND];
    return units.map((unit) => (BigInt(Math.round(count * 1000)) * unit) / 1000n);
  }

  function positions(constant: Value): bigint[] {
    const time = readTime(constant);
    if (time?.kind === "time") return onAnyDay(time.ns);
    if (!onCalendar) return distances(constant);
    if (time && time.kind !== "duration") {
      const instant = time.zone === undefined ? local(time.ns) : time.ns;
      return [instant, instant, instant + DAY, instant - DAY, ...(kind === "datetime" ? [instant + 12n * HOUR] : [])];
    }
    if (typeof constant === "string") {
      const namesZone = kind === "datetime" && /^[A-Z]\w+\/[\w/+-]+$/.test(constant) && isZone(constant);
      return namesZone ? clockChanges(constant, low, high, zone === undefined) : [];
    }
    if (typeof constant !== "bigint") return [];
    if (constant > 1900n && constant < 2200n)
      return [0, 1].map((next) => local(civilDay(Number(constant) + next, 1, 1)));
    return constant > 0n && constant < 24n ? onAnyDay(constant * HOUR) : [];
  }

  function awkward(random: Random): bigint {
    if (zone && chance(random, 0.4) && changes().length > 0) return pick(random, changes());
    const instant = random.nextBoolean() ? random.nextBigInt(low, high) : random.nextBigInt(usualLow, usualHigh);
    if (chance(random, 0.25)) return instant;
    const slip = pick(random, [0n, 0n, -tick, tick]);
    if (!onCalendar) return roundDown(instant, pick(random, GRAINS)) + slip;
    const wall = awkwardDayNear(instant, random) + (kind === "date" ? 0n : pick(random, CLOCK_EDGES));
    return (random.nextBoolean() ? local(wall) : wall) + slip;
  }

  const start = onCalendar ? civilDay(2024, 1, 1) : kind === "time" ? 0n : HOUR;
  return axisValues({
    low: ceilDiv(low, tick),
    high: floorDiv(high, tick),
    wrap: zone ? (position) => ({ kind, ns: position * tick, zone }) : (position) => ({ kind, ns: position * tick }),
    locate: (value) =>
      isTemporal(value) && value.kind === kind && value.zone === zone && value.ns % tick === 0n
        ? value.ns / tick
        : undefined,
    origin: ceilDiv(start >= low && start < high ? start : low, tick),
    unit: (kind === "date" ? DAY : HOUR) / tick,
    grains: inTicks(GRAINS.filter((grain) => grain >= tick)),
    signed: kind === "duration",
    landmarks: () =>
      inTicks(
        onCalendar
          ? [...awkwardDays(low, high).map(local), 0n, -tick, usualLow + tick, ...changes().slice(0, 6)]
          : [...CLOCK_EDGES, tick, -tick, DAY, -DAY, -HOUR, DAY + HOUR],
      ),
    ordinary(random) {
      const grain = pick(random, [DAY, HOUR, HOUR, 15n * MINUTE, MINUTE, MINUTE, SECOND, SECOND, tick]);
      return floorDiv(
        roundDown(random.nextBigInt(usualLow, usualHigh), kind === "time" && grain === DAY ? HOUR : grain),
        tick,
      );
    },
    awkward: (random) => floorDiv(awkward(random), tick),
    positions: (constant) => inTicks(positions(constant)),
    distances: (constant) => inTicks(distances(constant)),
  });
}
