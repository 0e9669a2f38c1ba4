import * as arrow from "apache-arrow";
import fc from "fast-check";
import { temporalLayout } from "../../src/values/arrow/read-cells.js";
import { childTypes, columnType, listType, structType } from "../../src/values/arrow/types.js";
import { integerRange } from "../../src/values/cast.js";
import { CellColumn, frameOf, type Frame } from "../../src/values/frame.js";
import { DAY } from "../../src/values/time.js";
import type { Value } from "../../src/values/value.js";

const UNITS = [0, 1, 2, 3];
const FLAT = [
  ...([8, 16, 32, 64] as const).flatMap((bits) => [new arrow.Int(true, bits), new arrow.Int(false, bits)]),
  ...[new arrow.Float32(), new arrow.Float64(), new arrow.Bool(), new arrow.Null(), new arrow.DateDay()],
  ...[new arrow.Utf8(), new arrow.LargeUtf8(), new arrow.Binary(), new arrow.LargeBinary()],
  ...[new arrow.FixedSizeBinary(3), new arrow.Decimal(2, 38, 128), new arrow.Decimal(30, 70, 256)],
  ...UNITS.flatMap((unit) => [
    new arrow.Timestamp(unit),
    new arrow.Timestamp(unit, "Europe/Paris"),
    new arrow.Duration(unit),
    new arrow.Time(unit, unit > 1 ? 64 : 32),
  ]),
];

const item = (type: arrow.DataType) => new arrow.Field("item", type, true);
const entries = (type: arrow.DataType) =>
  new arrow.Struct([new arrow.Field("key", new arrow.Utf8(), false), new arrow.Field("value", type, true)]);

const anyType = fc.letrec<{ type: arrow.DataType }>((tie) => ({
  type: fc.oneof(
    { maxDepth: 2 },
    { arbitrary: fc.constantFrom<arrow.DataType>(...FLAT), weight: 12 },
    tie("type").map(listType),
    tie("type").map((type) => new arrow.LargeList(item(type))),
    tie("type").map((type) => new arrow.FixedSizeList(2, item(type))),
    tie("type").map((type) => new arrow.Map_(new arrow.Field("entries", entries(type) as never, false))),
    fc.array(tie("type"), { minLength: 1, maxLength: 2 }).map((all) => structType(all.map((t, at) => [`f${at}`, t]))),
  ),
})).type;

const text = fc.oneof(fc.string({ unit: "binary", maxLength: 5 }), fc.constant("\ufeffa"));

function presentCell(type: any): fc.Arbitrary<Value> {
  const [child] = childTypes(type);
  const { family } = columnType(type);
  if (family === "null") return fc.constant(null);
  if (family === "boolean") return fc.boolean();
  if (family === "integer") return fc.bigInt(...integerRange(type.bitWidth, type.isSigned));
  if (family === "float") return type.precision === arrow.Precision.DOUBLE ? fc.double() : fc.float();
  if (family === "string") return text;
  if (family === "binary") {
    const lengths = { minLength: type.byteWidth, maxLength: type.byteWidth };
    return fc.uint8Array(lengths).map((bytes) => ({ kind: "bytes", bytes: Buffer.from(bytes) }));
  }
  if (family === "decimal") {
    const most = 10n ** BigInt(type.precision) - 1n;
    return fc.bigInt(-most, most).map((unscaled) => ({ kind: "decimal", unscaled, scale: type.scale }));
  }
  if (family === "list") {
    const lengths = { minLength: type.listSize, maxLength: type.listSize ?? 3 };
    return fc.array(anyCell(child!), lengths).map((items) => ({ kind: "list", items }));
  }
  if (family === "struct" || family === "map") {
    const pairs =
      family === "map"
        ? fc.array(fc.tuple(text, anyCell(childTypes(child!)[1]!)), { maxLength: 2 })
        : fc.tuple(
            ...type.children.map((field: arrow.Field) => fc.tuple(fc.constant(field.name), anyCell(field.type))),
          );
    return pairs.map((all) => ({ kind: "map", entries: all as [Value, Value][] }));
  }
  const [kind, tick] = temporalLayout(type)!;
  const ticks =
    kind === "time" ? fc.bigInt(0n, DAY / tick - 1n) : fc.bigInt(...integerRange(kind === "date" ? 32 : 64, true));
  return ticks.map((count) => ({ kind, ns: count * tick, ...(type.timezone && { zone: type.timezone }) }));
}

const anyCell = (type: arrow.DataType): fc.Arbitrary<Value> => fc.option(presentCell(type), { freq: 4 });

/** Frames of every type that Parity writes, nested up to two deep, with values from each type's whole range. */
export const anyFrame: fc.Arbitrary<Frame> = fc
  .tuple(fc.array(anyType, { minLength: 1, maxLength: 4 }), fc.nat(20))
  .chain(([types, rows]) =>
    fc.tuple(
      ...types.map((type, index) =>
        fc
          .array(anyCell(type), { minLength: rows, maxLength: rows })
          .map((cells) => new CellColumn(`c${index}`, columnType(type), cells)),
      ),
    ),
  )
  .map((columns) => frameOf(columns));
