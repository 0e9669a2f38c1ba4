import { types } from "node:util";
import { LIMITS } from "../../../limits.js";
import type { Frame } from "../../../values/frame.js";
import { JS_DATE_ZONE } from "../../../values/javascript.js";
import { parseDecimal } from "../../../values/numbers.js";
import { MILLISECOND } from "../../../values/time.js";
import { listOf, type Opaque, type Value } from "../../../values/value.js";
import { classNameOf, isComputed, shownClassOf } from "./class-names.js";
import { Failure } from "./failure.js";
import { frameFromRows } from "./rows.js";

/** A frame's cells and the wire's own wrapping take the rest. */
const MAX_DEPTH = LIMITS.nesting - 4;
const DECIMAL_CLASSES = /^(Decimal|Big|BigNumber)\d?$/;
const INHERITED = new Set<unknown>(
  Object.getOwnPropertyNames(Object.prototype).map((name) => Reflect.get({}, name) as unknown),
);

type Fields = [name: string, value: unknown][];

export interface FromJsOptions {
  /** Read an array of objects as a frame, and an empty array as an empty one. */
  rows?: boolean;
  /** For a twin in a language that has one kind of nothing. */
  undefinedIsNull?: boolean;
  /** Keeps a whole number apart from a `bigint`. */
  numbersAreFloats?: boolean;
  /** The fields of an object. The default refuses one whose state it cannot see. */
  fieldsOf?: (object: object) => Fields;
  /** The system under test. A value may refer to it, as `return this` does, and its class's name is no difference. */
  system?: object;
  /** Reads an Arrow table. The library is slow to load, so without this a table throws `ArrowNeeded`. */
  readTable?: (table: object) => Frame;
}

export class ArrowNeeded extends Failure {}

const isTable = (object: object): boolean => "batches" in object && hasMethod(object, "getChildAt");
const isDecimal = (object: object): object is { toFixed(): unknown } =>
  hasMethod(object, "toFixed") && DECIMAL_CLASSES.test(object.constructor.name);

const opaque = (type: string, text: string): Opaque => ({ kind: "opaque", type, text });

export const refusal = (what: string): Failure =>
  new Failure(
    `returned ${what}, which cannot be compared exactly. Add a \`canonicalizer\` that turns it into plain values.`,
  );

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== "object" || value === null) return false;
  const prototype = Object.getPrototypeOf(value) as object | null;
  return prototype === Object.prototype || prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** Own fields, and for an instance of a class its getters too. */
function visibleFields(object: object): Fields {
  const fields = new Map(Object.entries(object));
  if (isPlainObject(object)) return [...fields];
  const ownCount = fields.size;
  let hasPrivateFields = false;
  for (
    let at = Object.getPrototypeOf(object) as object;
    Object.getPrototypeOf(at);
    at = Object.getPrototypeOf(at) as object
  ) {
    hasPrivateFields ||= /this\.#\w+\b(?!\()/.test(String(at.constructor));
    for (const [name, descriptor] of Object.entries(Object.getOwnPropertyDescriptors(at))) {
      if (descriptor.get && !fields.has(name)) fields.set(name, Reflect.get(object, name));
    }
  }
  if (fields.size === 0 || (hasPrivateFields && fields.size === ownCount)) {
    throw refusal(`a ${shownClassOf(object)} whose state is hidden`);
  }
  return [...fields];
}

/** JavaScript values as Parity's. Nothing is approximated: what cannot be read exactly is a `Failure`. */
export function fromJs(root: unknown, options: FromJsOptions = {}): Value {
  const { rows = false, undefinedIsNull = false, fieldsOf = visibleFields } = options;
  const ancestors: object[] = [];

  function read(value: unknown, rowsHere: boolean): Value {
    switch (typeof value) {
      case "number":
        // A tolerance meant for floats would hide an error of one in a large count.
        return Number.isSafeInteger(value) && !Object.is(value, -0) && !options.numbersAreFloats
          ? BigInt(value)
          : value;
      case "string":
      case "boolean":
      case "bigint":
        return value;
      case "undefined":
        return undefinedIsNull ? null : opaque("undefined", "undefined");
      case "symbol":
        return opaque("symbol", value.description ?? "");
      case "function":
        // `table[key]` gives one of these for a key such as "constructor". That is a wrong answer, not an unreadable one.
        if (INHERITED.has(value)) return opaque("function", value.name);
        throw refusal("a function");
    }
    if (value === null) return null;
    const object = value as object;
    if (object === options.system) return opaque("system", "");
    if (ancestors.includes(object)) return opaque("cycle", String(ancestors.length - ancestors.indexOf(object)));
    if (ancestors.length >= MAX_DEPTH)
      throw new Failure(`returned a value that is nested more than ${MAX_DEPTH} levels deep.`);
    ancestors.push(object);
    const result = Array.isArray(object) ? readArray(object, rowsHere) : readObject(object, rowsHere);
    ancestors.pop();
    return result;
  }

  function readArray(array: unknown[], rowsHere: boolean): Value {
    const items = Array.from(array);
    const objects = rowsHere ? items.map(asRow) : [undefined];
    if (objects.every((row) => row !== undefined)) return frameFromRows(objects, (cell) => read(cell, false));
    return listOf(items.map((item) => read(item, rowsHere)));
  }

  /** A plain object, or the fields of an instance of one of the user's classes. */
  function asRow(item: unknown): Record<string, unknown> | undefined {
    if (isPlainObject(item)) return item;
    if (typeof item !== "object" || item === null || isTable(item) || isDecimal(item)) return undefined;
    if (!/ (Object|Row)]/.test(Object.prototype.toString.call(item))) return undefined;
    const fields = hasMethod(item, "toJSON") ? item.toJSON() : Object.fromEntries(fieldsOf(item));
    return isPlainObject(fields) ? fields : undefined;
  }

  function readObject(object: object, rowsHere: boolean): Value {
    const item = (value: unknown): Value => read(value, rowsHere);
    const record = (fields: Fields, name?: string): Value => ({
      kind: "map",
      entries: fields.map(([key, value]) => [key, item(value)]),
      record: name,
      computed: (name !== undefined && isComputed(name, object)) || undefined,
    });
    if (isPlainObject(object) && !(Symbol.toStringTag in object)) return record(fieldsOf(object));
    if (types.isDate(object)) {
      if (Number.isNaN(object.getTime())) return opaque("Date", "Invalid Date");
      return { kind: "datetime", ns: BigInt(object.getTime()) * MILLISECOND, zone: JS_DATE_ZONE };
    }
    if (types.isMap(object))
      return { kind: "map", entries: [...object].map(([key, value]) => [read(key, false), item(value)]) };
    if (types.isSet(object)) return { kind: "set", items: [...object].map((member) => read(member, false)) };
    if (types.isUint8Array(object)) return { kind: "bytes", bytes: Uint8Array.from(object) };
    if (types.isAnyArrayBuffer(object)) return item(new Uint8Array(object));
    if (types.isTypedArray(object)) return listOf(Array.from(object as Iterable<unknown>, item));
    if (types.isBoxedPrimitive(object)) return item(object.valueOf());
    if (isTable(object)) {
      if (!options.readTable) throw new ArrowNeeded("returned an Arrow table where Parity reads only plain values.");
      return options.readTable(object);
    }
    const name = classNameOf(object);
    if (types.isRegExp(object) || object instanceof URL) return opaque(name, String(object));
    if (types.isNativeError(object)) return record([["message", object.message], ...Object.entries(object)], name);
    if (types.isPromise(object)) throw refusal("a promise inside a value");
    if (isDecimal(object)) {
      return parseDecimal(String(object.toFixed())) ?? Number(object.toFixed());
    }
    if (hasMethod(object, "toJSON") && !options.fieldsOf) return item(object.toJSON());
    if (hasMethod(object, "next") && Symbol.iterator in object) throw refusal("an iterator inside a value");
    return record(fieldsOf(object), name);
  }

  return read(root, rows);
}

export const hasMethod = <Name extends PropertyKey>(
  object: object,
  name: Name,
): object is Record<Name, () => unknown> => typeof Reflect.get(object, name) === "function";
