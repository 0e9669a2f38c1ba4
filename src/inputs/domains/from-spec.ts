import { DataType, Precision } from "apache-arrow";
import type { DomainSpec } from "../../config/columns.js";
import { ParityError } from "../../errors.js";
import { parseDtype } from "../../values/arrow/dtype.js";
import { temporalLayout } from "../../values/arrow/read-cells.js";
import { categoryType, childTypes, columnType, type ColumnType } from "../../values/arrow/types.js";
import { cast } from "../../values/cast.js";
import { fromJson, type Json } from "../../values/json.js";
import { atScale, toDecimal } from "../../values/numbers.js";
import { distinct } from "../../values/order.js";
import { isNumeric, type Value } from "../../values/value.js";
import { isZone } from "../../values/zones.js";
import { choices } from "./choices.js";
import { Domain } from "./domain.js";
import { exactNumbers } from "./exact-numbers.js";
import { floats } from "./floats.js";
import { lists, maps, structs } from "./nested.js";
import { compilePattern } from "./pattern.js";
import { byteStrings, texts } from "./text.js";
import { times } from "./times.js";
import type { ValueSet } from "./value-set.js";

export interface SpecOptions {
  /** Used in place of what `dtype` names: a fixture's own type. */
  type?: ColumnType;
  holds?: (value: Value) => boolean;
}

function fail(problem: string): never {
  throw new ParityError(problem);
}

function explained<T>(label: string, build: () => T): T {
  try {
    return build();
  } catch (error) {
    throw error instanceof ParityError ? new ParityError(`${label}: ${error.message}.`) : error;
  }
}

const read = (json: Json, type: DataType, key: string): Value => {
  const value = cast(fromJson(json), type);
  return value === undefined ? fail(`${key} holds a value that is not a valid ${columnType(type).name}`) : value;
};

/** The type that a spec's `dtype`, `timezone` and `categories` name. `label` starts the message of an error. */
export function typeOf(spec: DomainSpec, label: string): ColumnType {
  return explained(label, () => {
    if (spec.timezone !== undefined && !isZone(spec.timezone)) fail(`"${spec.timezone}" is not an IANA time zone`);
    const isCategory = spec.dtype.toLowerCase() === "category";
    const numbered = isCategory && spec.categories?.every(Number.isInteger);
    const type =
      parseDtype(numbered ? "int64" : spec.dtype, spec.timezone) ??
      fail(`"${spec.dtype}" is not a dtype. Use one such as int64, float64, decimal(12,2), string, date or datetime`);
    if (spec.timezone !== undefined && !DataType.isTimestamp(type)) fail("only a datetime can have a timezone");
    if (!isCategory) return columnType(type);
    const categories = spec.categories?.map((json) => read(json, type, "categories"));
    return categoryType(type, categories && distinct(categories).filter((value) => value !== null));
  });
}

/** An integer's bound may be a fraction, or wider than its type. It is moved inwards. */
function boundOf(spec: DomainSpec, key: "minimum" | "maximum", type: DataType): Value | undefined {
  const json = spec[key];
  if (json === undefined) return undefined;
  if (DataType.isFloat(type)) return read(json, parseDtype("float64")!, key);
  const value = fromJson(json);
  const decimal = isNumeric(value) && (DataType.isInt(type) || DataType.isDecimal(type)) ? toDecimal(value) : undefined;
  if (!decimal) return read(json, type, key);
  const [scale, sign] = [DataType.isDecimal(type) ? type.scale : 0, key === "minimum" ? -1n : 1n];
  const unscaled = sign * atScale({ ...decimal, unscaled: sign * decimal.unscaled }, scale);
  const isLooserThanType = sign * unscaled > 0n;
  return cast({ kind: "decimal", unscaled, scale }, type) ?? (isLooserThanType ? undefined : read(json, type, key));
}

function valuesOf(type: DataType, spec: DomainSpec, holds?: SpecOptions["holds"]): ValueSet {
  const [minimum, maximum] = [boundOf(spec, "minimum", type), boundOf(spec, "maximum", type)];
  const { family, name } = columnType(type);
  if (spec.regex !== undefined && family !== "string") fail(`a ${name} cannot have a regex`);
  if (DataType.isInt(type) || DataType.isDecimal(type)) return exactNumbers(type, minimum, maximum);
  if (temporalLayout(type)) return times(type, minimum, maximum);
  if (DataType.isFloat(type)) {
    const range = { minimum: minimum as number | undefined, maximum: maximum as number | undefined };
    // pandas reads NaN as a missing value, so a column that has none of those has no NaN either.
    return floats({ ...range, single: type.precision !== Precision.DOUBLE, nan: spec.nullable });
  }
  if ((minimum ?? maximum) !== undefined)
    fail(`a ${name} cannot have a minimum or maximum. Use min_length or max_length`);
  const lengths = { minLength: spec.min_length, maxLength: spec.max_length };
  const inner = (child: DataType, nullable = spec.nullable) =>
    new Domain(valuesOf(child, { dtype: "", nullable, examples: [] }, holds), { nullable, holds });
  const children = childTypes(type);
  switch (family) {
    case "boolean":
      return choices([false, true]);
    case "string": {
      const { regex } = spec;
      return texts({ ...lengths, pattern: regex === undefined ? undefined : patternOf(regex) });
    }
    case "binary":
      return byteStrings(lengths);
    case "list":
      return lists(inner(children[0]!), spec.min_length, spec.max_length);
    case "struct":
      return structs(type.children.map((field, index) => [field.name, inner(children[index]!)]));
    case "map": {
      const [key, item] = childTypes(children[0]!);
      return maps(inner(key!, false), inner(item!));
    }
    default:
      return fail(`values of type ${name} cannot be generated`);
  }
}

function patternOf(regex: string): ReturnType<typeof compilePattern> {
  try {
    return compilePattern(regex);
  } catch (error) {
    return fail(`the regex ${(error as Error).message}`);
  }
}

export function domainOf(
  spec: DomainSpec,
  label: string,
  { type = typeOf(spec, label), holds }: SpecOptions = {},
): Domain {
  return explained(label, () => {
    const { nullable } = spec;
    const whole = valuesOf(type.arrow, spec, holds);
    const listed = spec.categories?.map((json) => read(json, type.arrow, "categories"));
    // A listed value counts even where none would be generated, as NaN in a bounded column.
    const isAllowed = (value: Value): boolean => value !== null && (whole.contains(value) || Number.isNaN(value));
    const set = listed ? choices(distinct(listed).filter(isAllowed)) : whole;
    const examples = spec.examples.map((json) => read(json, type.arrow, "examples"));
    const stray = examples.findIndex((value) =>
      value === null ? !nullable : !set.contains(value) && !Number.isNaN(value),
    );
    if (stray >= 0) fail(`example ${stray + 1} breaks the column's own rules`);
    return new Domain(set, {
      nullable,
      holds,
      examples: examples.filter((value) => value === null || (holds?.(value) ?? true)),
    });
  });
}
