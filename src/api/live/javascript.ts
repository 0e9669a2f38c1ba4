import { mapSides, SIDES, type SideName } from "../../config/side.js";
import { PASSED_ON, type Table } from "../../config/toml.js";
import { ParityError } from "../../errors.js";
import { LIMITS } from "../../limits.js";
import { LIVE } from "../../targets/live.js";
import { frameFromTable } from "../../targets/node/calling/arrow-tables.js";
import { Failure } from "../../targets/node/calling/failure.js";
import { fromJs, isPlainObject, type FromJsOptions } from "../../targets/node/calling/from-js.js";
import type { Callable } from "../../targets/node/calling/function-subject.js";
import { lendFunction } from "../../targets/node/worker/live.js";
import { toJson } from "../../values/json.js";
import type { Value } from "../../values/value.js";
import type { LiveCase } from "./case.js";
import { ownProcess } from "./own-process.js";

const FIXTURE: FromJsOptions = { rows: true, undefinedIsNull: true, numbersAreFloats: true, readTable: frameFromTable };

function read(value: unknown, key: string, options?: FromJsOptions): Value {
  try {
    return fromJs(value, options);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    throw new ParityError(
      `options: ${key}: holds ${error.message.replace(/^returned |, which.*/g, "")}. It may hold only plain values.`,
    );
  }
}

/** A literal as the config's reader leaves it: what JSON cannot hold has become text. */
function literal(value: unknown): unknown {
  if (Object.prototype.toString.call(value) === "[object Date]") return (value as Date).toJSON();
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (Object.is(value, -0)) return "-0.0";
  return typeof value === "number" && !Number.isFinite(value) ? String(value) : value;
}

const mapEntries = (container: unknown[] | Table, convert: (item: unknown, key: string) => unknown): unknown =>
  Array.isArray(container)
    ? Array.from(container, (item) => convert(item, ""))
    : Object.fromEntries(
        Object.entries(container).flatMap(([key, item]) => (item === undefined ? [] : [[key, convert(item, key)]])),
      );

/** This process has no loader for the project's files. */
function refuseNames(side: SideName, keys: Table): void {
  const { target, factory, canonicalizer, engine } = keys[side] as Table;
  const probes = Object.values(Object(keys.system) as Table).map((probe) =>
    isPlainObject(probe) ? probe[side] : probe,
  );
  const name = [target, factory, canonicalizer, engine, ...probes].find(
    (code) => typeof code === "string" && code.includes(":") && !code.startsWith(LIVE),
  ) as string | undefined;
  if (name) throw new ParityError(`The ${side} mixes live functions with the name "${name}". Give it only one kind.`);
}

/** Turns a caller's options into a case, by naming the functions and the fixtures in them. */
class JavaScriptCase {
  private readonly fixtures = new Map<string, Value>();
  private readonly functions = mapSides((): Callable[] => []);
  private readonly loans: (() => void)[] = [];

  describe(options: Table): LiveCase {
    const keys = this.convert(options, []) as Table;
    const attached = SIDES.filter((side) => this.functions[side].length > 0);
    for (const side of attached) refuseNames(side, keys);
    const textOf = (side: SideName): string => this.functions[side].map(String).join("\n");
    return { keys, fixtures: this.fixtures, attached, attach: ownProcess(), textOf };
  }

  end(): void {
    for (const takeBack of this.loans.splice(0)) takeBack();
  }

  private convert(value: unknown, path: string[]): unknown {
    const key = path.at(-1) ?? "";
    if (path.length > LIMITS.nesting) throw new ParityError(`options: ${path[0]}: is nested too deeply.`);
    if (typeof value === "function") return this.lend(value as Callable, path);
    if (key === "fixture" && typeof value === "object" && (path.length === 1 || path[0] === "input_bundle")) {
      const name = `<memory ${this.fixtures.size + 1}>`;
      this.fixtures.set(name, read(value, key, FIXTURE));
      return name;
    }
    if (!Array.isArray(value) && !isPlainObject(value)) return literal(value);
    const isPassedOn = (path.length === 1 && PASSED_ON.has(key)) || (path[1] === "sequence" && path.length === 4);
    return mapEntries(value, (item, name) =>
      isPassedOn ? toJson(read(item, key)) : this.convert(item, [...path, name]),
    );
  }

  private lend(value: Callable, path: string[]): string {
    if (path[0] === "generation")
      throw new ParityError(
        'options: generation.generator: runs in a process of its own, so name it: "./inputs.ts:make".',
      );
    const own = SIDES.filter((side) => path.includes(side));
    for (const side of own.length > 0 ? own : SIDES) this.functions[side].push(value);
    const [name, takeBack] = lendFunction(value);
    this.loans.push(takeBack);
    return name;
  }
}

/** The functions among `keys` can be found by their names until `use` has ended. */
export function withJavaScriptCase<T>(keys: Table, use: (describe: () => LiveCase) => Promise<T>): Promise<T> {
  const live = new JavaScriptCase();
  return use(() => live.describe(keys)).finally(() => live.end());
}
