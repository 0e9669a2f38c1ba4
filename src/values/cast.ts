import { DataType, Precision } from "apache-arrow";
import { temporalLayout } from "./arrow/read-cells.js";
import { childTypes, columnType } from "./arrow/types.js";
import { formatValue } from "./format.js";
import { abs, atScale, parseDecimal, pow10, toDecimal, toFloat, withoutTrailingZeros } from "./numbers.js";
import { DAY, parseClock, parseIso, parseSpan, SECOND } from "./time.js";
import { fieldOf, isBytes, isList, isMap, isNumeric, isTemporal, listOf, type Temporal, type Value } from "./value.js";
import { wallToInstant } from "./zones.js";

const SPECIAL_FLOATS: Record<string, number> = { nan: NaN, inf: Infinity, infinity: Infinity };

export function integerRange(bits: number, signed: boolean): [bigint, bigint] {
  return signed ? [-(1n << BigInt(bits - 1)), (1n << BigInt(bits - 1)) - 1n] : [0n, (1n << BigInt(bits)) - 1n];
}

export function parseFloatText(text: string): number | undefined {
  if (/^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text)) return Number(text);
  const [, sign, word] = /^([+-]?)(nan|inf|infinity)$/i.exec(text) ?? [];
  return word ? (sign === "-" ? -1 : 1) * SPECIAL_FLOATS[word.toLowerCase()]! : undefined;
}

/** The value as a cell of the type, or undefined when the type cannot hold it. Text is read in its ISO spelling. */
export function cast(value: Value, type: DataType): Value | undefined {
  if (value === null) return null;
  if (DataType.isInt(type)) {
    const whole = scaled(value, 0);
    return whole !== undefined && BigInt[type.isSigned ? "asIntN" : "asUintN"](type.bitWidth, whole) === whole
      ? whole
      : undefined;
  }
  if (DataType.isDecimal(type)) {
    const unscaled = scaled(value, type.scale);
    if (unscaled === undefined || abs(unscaled) >= pow10(type.precision)) return undefined;
    return { kind: "decimal", unscaled, scale: type.scale };
  }
  if (DataType.isFloat(type)) {
    const float = typeof value === "string" ? parseFloatText(value) : isNumeric(value) ? toFloat(value) : undefined;
    if (float === undefined || type.precision === Precision.DOUBLE) return float;
    return Number.isFinite(Math.fround(float)) === Number.isFinite(float) ? Math.fround(float) : undefined;
  }
  const children = childTypes(type);
  switch (columnType(type).family) {
    case "boolean":
      if (typeof value === "boolean") return value;
      return typeof value === "string" && /^(true|false)$/i.test(value) ? value.length === 4 : undefined;
    case "string":
      if (typeof value === "string") return value.isWellFormed() ? value : undefined;
      return isNumeric(value) || isTemporal(value) ? formatValue(value) : undefined;
    case "binary":
      return typeof value === "string"
        ? { kind: "bytes", bytes: Buffer.from(value) }
        : isBytes(value)
          ? value
          : undefined;
    case "list": {
      const items = isList(value) ? value.items.map((item) => cast(item, children[0]!)) : [undefined];
      return items.includes(undefined) ? undefined : listOf(items as Value[]);
    }
    case "struct": {
      const names = type.children.map(({ name }) => name);
      if (!isMap(value) || value.entries.some(([key]) => !names.includes(key as string))) return undefined;
      const cells = names.map((name, index) => cast(fieldOf(value, name) ?? null, children[index]!));
      return cells.includes(undefined)
        ? undefined
        : { kind: "map", entries: names.map((name, at) => [name, cells[at]!]) };
    }
    case "map":
      return isMap(value) ? value : undefined;
    default:
      return castTemporal(value, type);
  }
}

function scaled(value: Value, scale: number): bigint | undefined {
  if (typeof value === "bigint" && scale === 0) return value;
  const decimal = typeof value === "string" ? parseDecimal(value) : isNumeric(value) ? toDecimal(value) : undefined;
  return decimal && withoutTrailingZeros(decimal).scale <= scale ? atScale(decimal, scale) : undefined;
}

function readTemporal(value: Value, kind: Temporal["kind"]): Temporal | undefined {
  if (isTemporal(value)) return value;
  if (kind === "date" || kind === "datetime") return typeof value === "string" ? parseIso(value) : undefined;
  // A bare number is a duration in seconds.
  const seconds = kind === "duration" ? scaled(value, String(SECOND).length - 1) : undefined;
  const ns = seconds ?? (typeof value === "string" ? (kind === "time" ? parseClock : parseSpan)(value) : undefined);
  return ns === undefined ? undefined : { kind, ns };
}

function castTemporal(value: Value, type: DataType): Temporal | undefined {
  const [kind, tick] = temporalLayout(type) ?? [];
  const time = kind && readTemporal(value, kind);
  if (!time || !tick) return undefined;
  const onCalendar = (candidate: string): boolean => candidate === "date" || candidate === "datetime";
  if (time.kind !== kind && !(onCalendar(time.kind) && onCalendar(kind))) return undefined;
  const zone = DataType.isTimestamp(type) && type.timezone;
  const ns = zone && time.zone === undefined ? wallToInstant(zone, time.ns) : time.ns;
  if (ns % (kind === "date" ? DAY : tick) !== 0n || BigInt.asIntN(64, ns / tick) !== ns / tick) return undefined;
  return zone ? { kind, ns, zone } : { kind, ns };
}
