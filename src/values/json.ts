import { ParityError } from "../errors.js";
import { LIMITS } from "../limits.js";
import { formatFloat } from "./format.js";
import type { Frame } from "./frame.js";
import { formatDecimal, parseDecimal } from "./numbers.js";
import type { Value } from "./value.js";

/**
 * Values as JSON, for workers, configs and stored files. Plain JSON means what it says, and a whole number is an
 * integer. Anything else is an object with a `$` tag: `{"$": "float", "v": "1.0"}`.
 */
export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** Frames travel beside the JSON, which holds only a reference to each. */
export type FrameEncoder = (frame: Frame) => Json;
export type FrameDecoder = (reference: Json) => Frame;

function noFrames(): never {
  throw new ParityError("A frame cannot be used here.");
}

export function toJson(value: Value, frames: FrameEncoder = noFrames): Json {
  if (typeof value === "bigint") {
    return Number.isSafeInteger(Number(value)) ? Number(value) : { $: "int", v: String(value) };
  }
  if (typeof value === "number") {
    return Number.isFinite(value) && !Number.isInteger(value) ? value : { $: "float", v: formatFloat(value) };
  }
  if (typeof value !== "object" || value === null) return value;
  const encode = (item: Value): Json => toJson(item, frames);
  switch (value.kind) {
    case "decimal":
      return { $: "decimal", v: formatDecimal(value) };
    case "bytes":
      return { $: "bytes", v: Buffer.from(value.bytes).toString("base64") };
    case "opaque":
      return { $: "opaque", type: value.type, v: value.text };
    case "list":
      return value.items.map(encode);
    case "tuple":
    case "set":
      return { $: value.kind, v: value.items.map(encode) };
    case "map":
      return {
        $: "map",
        v: value.entries.map((entry) => entry.map(encode)),
        ...(value.record && { type: value.record }),
        ...(value.computed && { computed: true }),
      };
    case "frame":
      return { $: "frame", v: frames(value) };
    default:
      return { $: value.kind, v: String(value.ns), ...(value.zone !== undefined && { zone: value.zone }) };
  }
}

/** Whether two values are written the same way, with their keys in the same order. */
export function isSameJson(left: Json, right: Json): boolean {
  if (typeof left !== "object" || typeof right !== "object" || left === null || right === null) return left === right;
  if (Array.isArray(left) || Array.isArray(right)) {
    if (!Array.isArray(left) || !Array.isArray(right) || left.length !== right.length) return false;
    for (let at = 0; at < left.length; at++) if (!isSameJson(left[at]!, right[at]!)) return false;
    return true;
  }
  const keys = Object.keys(right);
  let at = 0;
  for (const key in left) if (key !== keys[at++] || !isSameJson(left[key]!, right[key]!)) return false;
  return at === keys.length;
}

function malformed(): never {
  throw new ParityError("A value is not in Parity's tagged JSON form.");
}

const text = (json: Json | undefined): string => (typeof json === "string" ? json : malformed());
const array = (json: Json | undefined): Json[] => (Array.isArray(json) ? json : malformed());
const integer = (json: Json | undefined): bigint => (/^-?\d+$/.test(text(json)) ? BigInt(text(json)) : malformed());

export function fromJson(json: Json, frames: FrameDecoder = noFrames, depth = 0): Value {
  if (typeof json === "number") return Number.isSafeInteger(json) ? BigInt(json) : json;
  if (typeof json !== "object" || json === null) return json;
  if (depth > LIMITS.nesting) throw new ParityError(`A value is nested more than ${LIMITS.nesting} levels deep.`);
  const decode = (item: Json | undefined): Value =>
    item === undefined ? malformed() : fromJson(item, frames, depth + 1);
  if (Array.isArray(json)) return { kind: "list", items: json.map(decode) };
  const { $: tag, v: body } = json;
  switch (tag) {
    case undefined:
      return { kind: "map", entries: Object.entries(json).map(([key, item]) => [key, decode(item)]) };
    case "int":
      return integer(body);
    case "float":
      return Number(text(body));
    case "decimal":
      return parseDecimal(text(body)) ?? malformed();
    case "bytes":
      return { kind: "bytes", bytes: Buffer.from(text(body), "base64") };
    case "opaque":
      return { kind: "opaque", type: text(json.type), text: text(body) };
    case "tuple":
    case "set":
      return { kind: tag, items: array(body).map(decode) };
    case "map": {
      const entries = array(body).map((entry): [Value, Value] => [decode(array(entry)[0]), decode(array(entry)[1])]);
      if (json.type === undefined) return { kind: "map", entries };
      return { kind: "map", entries, record: text(json.type), ...(json.computed === true && { computed: true }) };
    }
    case "frame":
      return frames(body ?? null);
    case "date":
    case "datetime":
    case "time":
    case "duration":
      return { kind: tag, ns: integer(body), ...(json.zone !== undefined && { zone: text(json.zone) }) };
    default:
      return malformed();
  }
}
