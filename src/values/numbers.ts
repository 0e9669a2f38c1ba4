import type { Decimal, Numeric, Value } from "./value.js";

export const pow10 = (exponent: number): bigint => 10n ** BigInt(exponent);
export const abs = (value: bigint): bigint => (value < 0n ? -value : value);
export const floorMod = (value: bigint, modulus: bigint): bigint => ((value % modulus) + modulus) % modulus;
export const floorDiv = (value: bigint, divisor: bigint): bigint =>
  value >= 0n && divisor > 0n ? value / divisor : (value - floorMod(value, divisor)) / divisor;
export const ceilDiv = (value: bigint, divisor: bigint): bigint => -floorDiv(-value, divisor);

export function clamp<T extends number | bigint>(value: T, low: T, high: T): T {
  return value < low ? low : value > high ? high : value;
}

export function toFloat(value: Numeric): number {
  return typeof value === "object" ? Number(`${value.unscaled}e${-value.scale}`) : Number(value);
}

/** Reads `-12.50` or `1e-3` without going through a float. */
export function parseDecimal(text: string): Decimal | undefined {
  const match = /^([+-]?)(\d*)(?:\.(\d*))?(?:e([+-]?\d{1,4}))?$/i.exec(text);
  const [, sign = "", whole = "", fraction = "", exponent = "0"] = match ?? [];
  if (whole + fraction === "") return undefined;
  const scale = fraction.length - Number(exponent);
  const unscaled = BigInt(sign + whole + fraction);
  return { kind: "decimal", unscaled: scale < 0 ? unscaled * pow10(-scale) : unscaled, scale: Math.max(scale, 0) };
}

/** A float with a fraction becomes the shortest decimal that reads back as it. NaN and infinity have none. */
export function toDecimal(value: Numeric): Decimal | undefined {
  if (typeof value === "object") return value;
  if (typeof value === "number" && !Number.isInteger(value)) return parseDecimal(String(value));
  return { kind: "decimal", unscaled: BigInt(value), scale: 0 };
}

/** The value in units of 10^-scale, rounded down. */
export function atScale({ unscaled, scale: from }: Decimal, scale: number): bigint {
  return scale >= from ? unscaled * pow10(scale - from) : floorDiv(unscaled, pow10(from - scale));
}

export function subtract(left: Decimal, right: Decimal): Decimal {
  const scale = Math.max(left.scale, right.scale);
  return { kind: "decimal", unscaled: atScale(left, scale) - atScale(right, scale), scale };
}

export function withoutTrailingZeros({ unscaled, scale }: Decimal): Decimal {
  while (scale > 0 && unscaled % 10n === 0n) [unscaled, scale] = [unscaled / 10n, scale - 1];
  return { kind: "decimal", unscaled, scale };
}

export function formatDecimal({ unscaled, scale }: Decimal): string {
  if (scale <= 0) return String(unscaled * pow10(-scale));
  const digits = String(abs(unscaled)).padStart(scale + 1, "0");
  return `${unscaled < 0n ? "-" : ""}${digits.slice(0, -scale)}.${digits.slice(-scale)}`;
}

/** The next float towards plus or minus infinity. */
export function nextFloat(value: number, direction: 1 | -1): number {
  if (value === 0) return direction * Number.MIN_VALUE;
  if (!Number.isFinite(value)) return value;
  const float = Float64Array.of(value);
  new BigInt64Array(float.buffer)[0]! += BigInt(Math.sign(value) * direction);
  return float[0]!;
}

/** Nothing, unless both are numbers of one kind and scale. */
export function sum(left: Value, right: Value): Numeric | undefined {
  if (typeof left === "bigint" && typeof right === "bigint") return left + right;
  if (typeof left === "number" && typeof right === "number") return left + right;
  const isDecimal = (value: Value) => typeof value === "object" && value?.kind === "decimal";
  if (!isDecimal(left) || !isDecimal(right) || left.scale !== right.scale) return undefined;
  return { ...left, unscaled: left.unscaled + right.unscaled };
}
