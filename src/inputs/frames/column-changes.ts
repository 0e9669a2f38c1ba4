import { floorDiv, toFloat } from "../../values/numbers.js";
import { keyOf } from "../../values/order.js";
import { DAY, formatDay, SECOND } from "../../values/time.js";
import { isNumeric, isTemporal, type Temporal, type Value } from "../../values/value.js";
import { offsetAt } from "../../values/zones.js";
import type { Domain } from "../domains/domain.js";

type Change = (cell: Value, row: number) => Value;

/** If the difference goes away under each of these changes to one column, the explanation holds. */
export type ColumnChange = [name: string, explanation: string, ...changes: Change[]];

/** The cells with each tie kept, but at the value to which `apart` moved one of its cells. */
export function stillTied(cells: readonly Value[], apart: readonly Value[]): Value[] {
  const moved = new Map(cells.map((cell, row) => [keyOf(cell), apart[row]!]));
  return cells.map((cell) => moved.get(keyOf(cell)) ?? null);
}

/** The value one small step to either side. */
function nudged(value: Value, direction: 1 | -1): Value {
  if (typeof value === "bigint") return value + BigInt(direction);
  if (typeof value === "number") return value + direction * Math.max(Math.abs(value) * 1e-6, 1e-6);
  if (isTemporal(value)) return { ...value, ns: value.ns + BigInt(direction) * (value.kind === "date" ? DAY : SECOND) };
  return typeof value === "object" && value?.kind === "decimal"
    ? { ...value, unscaled: value.unscaled + BigInt(direction) }
    : value;
}

/** The last digits are kept, so that a fault of rounding is not taken for one of size. */
function madeSmall(value: Value, domain: Domain): Value {
  const size = isNumeric(value) ? Math.abs(toFloat(value)) : 0;
  if (!(size >= 2 ** 24 && size < Infinity)) return value;
  const tail = typeof value === "bigint" ? value % 10_000n : typeof value === "number" ? value % 10_000 : null;
  return tail !== null && domain.contains(tail) ? tail : domain.simplest;
}

/** Moves each repeat just past the value before it, so that little but the tie changes. */
function untied(cells: readonly Value[], domain: Domain): Change {
  const taken = new Set(cells.map(keyOf));
  const latest = new Map<string, Value>();
  const apart = cells.map((cell, row) => {
    const before = latest.get(keyOf(cell));
    const tries = before === undefined || cell === null ? [] : [domain.after(before), domain.nth(cells.length + row)];
    const moved = tries.find((value) => value !== undefined && !taken.has(keyOf(value))) ?? cell;
    taken.add(keyOf(moved));
    latest.set(keyOf(cell), moved);
    return moved;
  });
  return (_, row) => apart[row]!;
}

const localDay = ({ ns, zone }: Temporal): bigint => floorDiv(ns + (zone ? offsetAt(zone, ns) : 0n), DAY);

const moving =
  (applies: (time: Temporal) => boolean, to: (time: Temporal) => bigint): Change =>
  (cell) =>
    isTemporal(cell) && cell.kind.startsWith("date") && applies(cell) ? { ...cell, ns: to(cell) } : cell;

/** `day` is written as "12-31". Two weeks on it is no longer special, and the weekday is the same. */
const offDay = (isSpecial: (day: string) => boolean): Change =>
  moving(
    (time) => isSpecial(formatDay(localDay(time) * DAY).slice(-5)),
    ({ ns }) => ns + 14n * DAY,
  );

const ofTimes = (column: string): ColumnChange[] => [
  [
    "time_zone",
    `The sides differ when ${column} is near a change of the clocks. One of them counts in wall time and the other in elapsed time.`,
    moving(
      ({ ns, zone }) => zone !== undefined && offsetAt(zone, ns - 2n * DAY) !== offsetAt(zone, ns + 2n * DAY),
      ({ ns }) => ns + 21n * DAY,
    ),
  ],
  [
    "time_zone",
    `The sides differ when ${column} falls on another day in its own time zone than in UTC. One of them takes the date in UTC.`,
    moving(
      (time) => localDay(time) !== floorDiv(time.ns, DAY),
      (time) => localDay(time) * DAY + DAY / 2n,
    ),
  ],
  [
    "leap_day",
    `The sides differ when ${column} is 29 February. Look at how each adds years, or builds a date from its parts.`,
    offDay((day) => day === "02-29"),
  ],
  [
    "year_end",
    `The sides differ when ${column} is within days of New Year. Look for a week number beside a calendar year, where the ISO year is meant.`,
    offDay((day) => day >= "12-29" || day <= "01-03"),
  ],
  [
    "month_end",
    `The sides differ when ${column} is at the end of a month. Look at how each adds months when the next month is shorter.`,
    offDay((day) => /^(?!02|12)..-(29|3.)/.test(day)),
  ],
];

/** `isParticular` says that the witness needs this column's value. The more specific explanations come first. */
export function changesTo(
  column: string,
  cells: readonly Value[],
  domain: Domain,
  isParticular: boolean,
): ColumnChange[] {
  const changes: ColumnChange[] = [
    [
      "magnitude",
      `The sides differ only when ${column} is large. One of them overflows, or loses digits by going through a float.`,
      (cell) => madeSmall(cell, domain),
    ],
    ...ofTimes(column),
  ];
  const eitherWay = (from: number) =>
    ([1, -1] as const).map(
      (direction): Change =>
        (cell, row) =>
          row >= from ? nudged(cell, direction) : cell,
    );
  if (isParticular) {
    const explanation = `The sides differ at one exact value of ${column}, and agree just above and below it. Compare < with <=, and which end of a range is closed.`;
    changes.push(["boundary", explanation, ...eitherWay(0)]);
  }
  if (new Set(cells.map(keyOf)).size < cells.length) {
    const explanation = `The sides differ when rows share a value of ${column}. Look at how each breaks ties and picks among duplicates.`;
    changes.push(["ties", explanation, untied(cells, domain)]);
  } else if (cells.length > 1) {
    const explanation = `The sides differ at one exact gap or total of ${column} across rows, and agree just above and below it. Compare < with <=, and which end of a window is closed.`;
    changes.push(["boundary", explanation, ...eitherWay(cells.length - 1)]);
  }
  return changes;
}
