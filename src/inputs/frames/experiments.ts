import { DataType } from "apache-arrow";
import { rowRange } from "../../values/frame.js";
import type { Input } from "../../values/input.js";
import { floorDiv, toFloat } from "../../values/numbers.js";
import { keyOf } from "../../values/order.js";
import { DAY, formatDay } from "../../values/time.js";
import { isNumeric, isTemporal, type Temporal, type Value } from "../../values/value.js";
import { offsetAt } from "../../values/zones.js";
import type { Experiment, Need } from "../space.js";
import type { Blueprint } from "./blueprint.js";
import { cellsAt, needsOf, withoutNeed } from "./needs.js";
import { framesOf } from "./plan.js";
import { placesOf, Variants, withColumn, type Place } from "./variants.js";

const BY_TRAIT: Partial<Record<Need["trait"], [name: string, explain: (column: string) => string]>> = {
  null: [
    "null",
    (column) =>
      `The sides treat a null in ${column} differently. Look at how each filters, fills, sorts and aggregates nulls.`,
  ],
  nan: [
    "nan",
    (column) =>
      `The sides treat NaN in ${column} differently. NumPy-backed pandas reads it as missing; Polars, Arrow and SQL read it as a number.`,
  ],
  infinite: ["infinity", (column) => `The sides treat an infinite ${column} differently.`],
  negative: [
    "negative",
    (column) =>
      `The sides differ when ${column} is negative. Look at division, remainders and rounding, which may go towards zero or downwards.`,
  ],
  zero: [
    "zero",
    (column) =>
      `The sides differ when ${column} is zero. Look for a division, a sign, or a test that takes zero for missing.`,
  ],
  empty: [
    "empty",
    (column) => `The sides differ when ${column} is empty. Look for a test that takes an empty value for missing.`,
  ],
  non_ascii: [
    "unicode",
    (column) =>
      `The sides differ on text outside ASCII in ${column}. Look at case mapping, white space, and whether lengths count bytes or characters.`,
  ],
};

const MAX_COLUMNS = 12;

/** The value one small step to either side. */
function nudged(value: Value, { field }: Place, direction: 1 | -1): Value {
  if (typeof value === "bigint") return value + BigInt(direction);
  if (typeof value === "number") return value + direction * Math.max(Math.abs(value) * 1e-6, 1e-6);
  if (isTemporal(value))
    return { ...value, ns: value.ns + BigInt(direction) * (DataType.isDate(field?.type.arrow) ? DAY : 10n ** 9n) };
  return typeof value === "object" && value?.kind === "decimal"
    ? { ...value, unscaled: value.unscaled + BigInt(direction) }
    : value;
}

const isLarge = (value: Value): boolean =>
  isNumeric(value) && Math.abs(toFloat(value)) >= 2 ** 24 && Number.isFinite(toFloat(value));
const isNearClockChange = (value: Value): boolean =>
  isTemporal(value) &&
  value.zone !== undefined &&
  offsetAt(value.zone, value.ns - 2n * DAY) !== offsetAt(value.zone, value.ns + 2n * DAY);

const localDay = ({ ns, zone }: Temporal): bigint => floorDiv(ns + (zone ? offsetAt(zone, ns) : 0n), DAY);
const isAcrossMidnight = (value: Temporal): boolean => localDay(value) !== floorDiv(value.ns, DAY);

/** As "12-31". */
const dayOf = (value: Temporal): string => formatDay(localDay(value) * DAY).slice(-5);

/** Two weeks on, none of these holds and the weekday is the same. */
const CALENDAR: [name: string, when: string, advice: string, isSpecial: (day: string) => boolean][] = [
  [
    "leap_day",
    "29 February",
    "Look at how each adds years, or builds a date from its parts.",
    (day) => day === "02-29",
  ],
  [
    "year_end",
    "within days of New Year",
    "Look for a week number beside a calendar year, where the ISO year is meant.",
    (day) => day >= "12-29" || day <= "01-03",
  ],
  [
    "month_end",
    "at the end of a month",
    "Look at how each adds months when the next month is shorter.",
    (day) => day.slice(3) >= "29" && !["02", "12"].includes(day.slice(0, 2)),
  ],
];

/** Changes to a witness that each test one explanation. The more specific come first. */
export function experimentsOn(blueprint: Blueprint, witness: Input): Experiment[] {
  const [variants, needs] = [new Variants(blueprint, witness), needsOf(blueprint, witness)];
  const ofTraits = needs.flatMap((need): Experiment[] => {
    const [name, explain] = BY_TRAIT[need.trait] ?? [];
    return name
      ? [
          {
            name,
            subject: need.subject,
            explanation: explain!(need.subject),
            inputs: withoutNeed(blueprint, witness, need).slice(-1),
          },
        ]
      : [];
  });
  const isOdd = (place: Place) =>
    cellsAt(witness, place).some((cell) => keyOf(cell) !== keyOf(place.field?.domain.simplest ?? cell));
  const places = placesOf(blueprint, witness).toSorted((a, b) => Number(isOdd(b)) - Number(isOdd(a)));
  const ofColumns = places.slice(0, MAX_COLUMNS).flatMap((place) => {
    const [{ subject, field }, cells] = [place, cellsAt(witness, place)];
    const trying = (
      name: string,
      explanation: string,
      ...changes: ((cell: Value, row: number) => Value)[]
    ): Experiment => {
      const columns = changes.map((change) => cells.map(change));
      const isUsable = (changed: Value[]) =>
        changed.every((cell, row) => cell === cells[row] || field?.domain.contains(cell)) &&
        changed.some((cell, row) => cell !== cells[row]);
      const inputs = columns.filter(isUsable).map((changed) => withColumn(witness, place, changed));
      return {
        name,
        subject,
        explanation,
        inputs: inputs.length === changes.length && inputs.every((input) => variants.isValid(input)) ? inputs : [],
      };
    };
    const isRepeated = new Set(cells.map(keyOf)).size < cells.length;
    const isParticular = needs.some((need) => need.subject === subject && need.trait !== "null");
    return [
      trying(
        "magnitude",
        `The sides differ only when ${subject} is large. One of them overflows, or loses digits by going through a float.`,
        (cell) => (isLarge(cell) ? (field?.domain.simplest ?? cell) : cell),
      ),
      trying(
        "time_zone",
        `The sides differ when ${subject} is near a change of the clocks. One of them counts in wall time and the other in elapsed time.`,
        (cell) => (isNearClockChange(cell) && isTemporal(cell) ? { ...cell, ns: cell.ns + 21n * DAY } : cell),
      ),
      trying(
        "time_zone",
        `The sides differ when ${subject} falls on another day in its own time zone than in UTC. One of them takes the date in UTC.`,
        (cell) =>
          isTemporal(cell) && isAcrossMidnight(cell) ? { ...cell, ns: localDay(cell) * DAY + DAY / 2n } : cell,
      ),
      ...CALENDAR.map(([name, when, advice, isSpecial]) =>
        trying(name, `The sides differ when ${subject} is ${when}. ${advice}`, (cell) =>
          isTemporal(cell) && cell.kind.startsWith("date") && isSpecial(dayOf(cell))
            ? { ...cell, ns: cell.ns + 14n * DAY }
            : cell,
        ),
      ),
      ...(isParticular
        ? [
            trying(
              "boundary",
              `The sides differ at one exact value of ${subject}, and agree just above and below it. Compare < with <=, and which end of a range is closed.`,
              (cell) => nudged(cell, place, 1),
              (cell) => nudged(cell, place, -1),
            ),
          ]
        : []),
      ...(isRepeated
        ? [
            trying(
              "ties",
              `The sides differ when rows share a value of ${subject}. Look at how each groups, breaks ties and picks among duplicates.`,
              (cell, row) => (cell === null ? cell : (field?.domain.nth(row) ?? cell)),
            ),
          ]
        : []),
    ];
  });
  const frames = framesOf(witness);
  const reversed =
    frames.length === 1 && frames[0]!.rows > 1
      ? variants.keeping(witness, 0, rowRange(0, frames[0]!.rows).reverse())
      : undefined;
  const order = {
    name: "input_order",
    explanation:
      "The difference depends on the order of the input's rows. One side sorts, or assumes sorted input, and the other does not.",
    inputs: reversed && variants.isValid(reversed) ? [reversed] : [],
  };
  return [...ofTraits, ...ofColumns, order].filter(({ inputs }) => inputs.length > 0);
}
