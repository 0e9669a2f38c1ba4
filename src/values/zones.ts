import { abs, floorDiv } from "./numbers.js";
import { DAY, formatClock, parseOffset, SECOND, toJsDate } from "./time.js";

const formats = new Map<string, Intl.DateTimeFormat>();

function formatFor(timeZone: string): Intl.DateTimeFormat {
  let format = formats.get(timeZone);
  if (!format)
    formats.set(timeZone, (format = new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" })));
  return format;
}

export function isZone(name: string): boolean {
  try {
    offsetAt(name, 0n);
    return true;
  } catch {
    return false;
  }
}

/** How far the zone's clocks are ahead of UTC at an instant. */
export function offsetAt(zone: string, instant: bigint): bigint {
  if (zone === "UTC" || /^[+-]\d\d/.test(zone)) return parseOffset(zone);
  return parseOffset(formatFor(zone).format(toJsDate(instant)).split("GMT")[1] ?? "");
}

export function formatOffset(offset: bigint): string {
  return (offset < 0n ? "-" : "+") + formatClock(abs(offset)).replace(/:00$/, "");
}

/** The instant at which the zone's clocks show a wall time: the earlier one in a fold, and past the gap in a gap. */
export function wallToInstant(zone: string, wall: bigint): bigint {
  const [before, after] = [offsetAt(zone, wall - DAY), offsetAt(zone, wall + DAY)];
  if (before === after || offsetAt(zone, wall - before) === before) return wall - before;
  return offsetAt(zone, wall - after) === after ? wall - after : wall - before;
}

/** The instants between two others at which the zone's offset changes. */
export function transitions(zone: string, from: bigint, to: bigint): bigint[] {
  const found: bigint[] = [];
  const step = 14n * DAY;
  for (let start = floorDiv(from, SECOND) * SECOND; start < to; start += step) {
    const offset = offsetAt(zone, start);
    if (offsetAt(zone, start + step) === offset) continue;
    let [low, high] = [start, start + step];
    while (high - low > SECOND) {
      const middle = low + ((high - low) / SECOND / 2n) * SECOND;
      if (offsetAt(zone, middle) === offset) low = middle;
      else high = middle;
    }
    if (high <= to) found.push(high);
  }
  return found;
}
