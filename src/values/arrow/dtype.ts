import * as arrow from "apache-arrow";
import { listType, structType, UNIT_NAMES } from "./types.js";

const ALIASES: Record<string, string> = {
  integer: "int64",
  int: "int64",
  float: "float64",
  double: "float64",
  bool: "boolean",
  str: "string",
  utf8: "string",
  object: "string",
  category: "string",
  bytes: "binary",
  date32: "date",
  decimal: "decimal(38,9)",
  list: "list<string>",
};

/** The Arrow type that a config's `dtype` names. */
export function parseDtype(dtype: string, zone?: string): arrow.DataType | undefined {
  const spelt = dtype.toLowerCase().replaceAll(" ", "");
  const name = Object.hasOwn(ALIASES, spelt) ? ALIASES[spelt]! : spelt;
  const [, unsigned, bits] = /^(u?)int(8|16|32|64)$/.exec(name) ?? [];
  if (bits) return new arrow.Int(unsigned === "", Number(bits) as 8 | 16 | 32 | 64);
  const [, precision, scale] = /^decimal(?:128)?\((\d+),(\d+)\)$/.exec(name) ?? [];
  if (precision) {
    const fits = Number(precision) >= 1 && Number(precision) <= 38 && Number(scale) <= Number(precision);
    return fits ? new arrow.Decimal(Number(scale), Number(precision), 128) : undefined;
  }
  const [, temporal, unitName = "us"] =
    /^(datetime|timestamp|time|duration)(?:64)?(?:\[(s|ms|us|ns)\])?$/.exec(name) ?? [];
  if (temporal) {
    const unit: arrow.TimeUnit = UNIT_NAMES.findIndex((candidate) => candidate === unitName);
    if (temporal === "time") return new arrow.Time(unit, unit > arrow.TimeUnit.MILLISECOND ? 64 : 32);
    return temporal === "duration" ? new arrow.Duration(unit) : new arrow.Timestamp(unit, zone);
  }
  const [, itemName] = /^list<(.+)>$/.exec(name) ?? [];
  if (itemName) {
    const item = parseDtype(itemName, zone);
    return item && listType(item);
  }
  switch (name) {
    case "float32":
      return new arrow.Float32();
    case "float64":
      return new arrow.Float64();
    case "boolean":
      return new arrow.Bool();
    case "string":
      return new arrow.Utf8();
    case "binary":
      return new arrow.Binary();
    case "date":
      return new arrow.DateDay();
    case "struct":
      return structType([
        ["key", new arrow.Utf8()],
        ["value", new arrow.Int64()],
      ]);
    default:
      return undefined;
  }
}
