import { formatDecimal, subtract, toDecimal, withoutTrailingZeros } from "./numbers.js";
import { isBytes, isNumeric, isTemporal, type Value } from "./value.js";

/** Text that is the same for two values exactly when they are the same value: 1, 1.0 and 1.00 share a key. */
export function keyOf(value: Value): string {
  switch (typeof value) {
    case "string":
      return `"${value.length}:${value}`;
    case "number":
      return Number.isSafeInteger(value) || !Number.isFinite(value) ? String(value) : keyOf(toDecimal(value)!);
    case "bigint":
    case "boolean":
      return String(value);
  }
  if (value === null) return "null";
  switch (value.kind) {
    case "decimal":
      return formatDecimal(withoutTrailingZeros(value));
    case "bytes":
      return `b${Buffer.from(value.bytes).toString("hex")}`;
    case "opaque":
      return `<${keyOf(value.type)}${keyOf(value.text)}`;
    case "list":
    case "tuple":
      return `[${rowKey(value.items)}]`;
    case "set":
      return `{${value.items.map(keyOf).sort().join()}}`;
    case "map":
      return `${value.record ?? ""}(${value.entries.map(rowKey).sort().join(";")})`;
    case "frame":
      return `#${value.rows}(${value.columns.map((column) => rowKey([column.name, ...column.cells])).join(";")})`;
    default:
      return `${value.kind}${value.zone === undefined ? "" : "Z"}${value.ns}`;
  }
}

export const rowKey = (values: readonly Value[]): string => values.map(keyOf).join();

export function distinct(values: Iterable<Value>): Value[] {
  const byKey = new Map<string, Value>();
  for (const value of values) {
    const key = Object.is(value, -0) ? "-0" : keyOf(value);
    if (!byKey.has(key)) byKey.set(key, value);
  }
  return [...byKey.values()];
}

const sign = <T extends number | bigint | string>(left: T, right: T): number =>
  left < right ? -1 : left > right ? 1 : 0;

/** The order that dataframes sort in: text by code point, NaN above every number, and null last. */
export function sortOrder(left: Value, right: Value): number {
  if (left === null || right === null) return Number(left === null) - Number(right === null);
  if (Number.isNaN(left) || Number.isNaN(right)) return Number(Number.isNaN(left)) - Number(Number.isNaN(right));
  if (isNumeric(left) && isNumeric(right)) {
    if (typeof left !== "object" && typeof right !== "object") return sign(left, right);
    const [a, b] = [toDecimal(left), toDecimal(right)];
    return a && b ? sign(subtract(a, b).unscaled, 0n) : a ? -Math.sign(right as number) : Math.sign(left as number);
  }
  if (isTemporal(left) && isTemporal(right)) return sign(left.ns, right.ns);
  if (typeof left === "string" && typeof right === "string") {
    return left === right ? 0 : Buffer.compare(Buffer.from(left), Buffer.from(right));
  }
  if (isBytes(left) && isBytes(right)) return Buffer.compare(left.bytes, right.bytes);
  return sign(keyOf(left), keyOf(right));
}
