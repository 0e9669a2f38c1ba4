import { existsSync, readFileSync, statSync } from "node:fs";
import { relative } from "node:path";
import { parse, TomlDate, TomlError } from "smol-toml";
import { isSystemError, ParityError } from "../errors.js";
import { inMebibytes, LIMITS } from "../limits.js";
import { toJson } from "../values/json.js";
import { parseClock, parseIso } from "../values/time.js";
import { listOf, mapOf, type Value } from "../values/value.js";

export type Table = Record<string, unknown>;

export interface TomlFile {
  /** The path as messages show it. */
  label: string;
  text: string;
  /** Plain JSON: dates, and integers past 2^53, have become text. */
  data: Table;
}

export const isTable = (value: unknown): value is Table =>
  typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);

/** What these tables hold goes to user code as it was typed: `1.0` stays a float and a date stays a date. */
export const PASSED_ON = new Set(["static_args", "static_kwargs", "reference_kwargs", "candidate_kwargs"]);

function checkDepth(depth: number): void {
  if (depth > LIMITS.nesting) throw new ParityError(`it is nested more than ${LIMITS.nesting} levels deep`);
}

function typed(value: unknown, depth: number): Value {
  checkDepth(depth);
  const inner = (item: unknown): Value => typed(item, depth + 1);
  if (value instanceof TomlDate) {
    const text = value.toISOString();
    return value.isTime() ? { kind: "time", ns: parseClock(text)! } : parseIso(text)!;
  }
  if (Array.isArray(value)) return listOf(value.map(inner));
  return isTable(value) ? mapOf(mapTable(value, inner)) : (value as Value);
}

function mapTable<T>(table: Table, convert: (value: unknown, key: string) => T): Record<string, T> {
  return Object.fromEntries(Object.entries(table).map(([key, value]) => [key, convert(value, key)]));
}

function plain(value: unknown, passedOn: boolean, depth: number): unknown {
  checkDepth(depth);
  const isEvent = isTable(value) && typeof (value.operation ?? value.fault) === "string";
  const convert = (item: unknown, key?: unknown): unknown =>
    passedOn ? toJson(typed(item, depth + 1)) : plain(item, isEvent || PASSED_ON.has(key as string), depth + 1);
  if (Array.isArray(value)) return value.map(convert);
  if (isTable(value)) return mapTable(value, convert);
  if (value instanceof TomlDate) return value.toISOString();
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  return typeof value === "number" && (!Number.isFinite(value) || Object.is(value, -0))
    ? value === 0
      ? "-0.0"
      : String(value)
    : value;
}

export function readToml(path: string): TomlFile {
  const label = relative(process.cwd(), path) || path;
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new ParityError("it is not a file");
    if (stats.size > LIMITS.configBytes) throw new ParityError(`it is over ${inMebibytes(LIMITS.configBytes)}`);
    const text = new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path));
    const parsed = parse(text, { integersAsBigInt: true, maxDepth: LIMITS.nesting });
    return { label, text, data: plain(parsed, false, 0) as Table };
  } catch (error) {
    if (error instanceof TomlError) throw new ParityError(`${label}:${error.line}: ${error.message.split("\n")[0]}`);
    const next =
      label === "parity.toml" && !existsSync(path) ? " Name a config with --config, or run `parity init`." : "";
    throw new ParityError(`Cannot read ${label}: ${causeOf(error)}.${next}`);
  }
}

function causeOf(error: unknown): string {
  if (error instanceof TypeError) return "it is not UTF-8 text, as TOML must be. Save it again as UTF-8";
  if (isSystemError(error) && error.code === "ENOENT") return "there is no such file";
  return (error as Error).message;
}
