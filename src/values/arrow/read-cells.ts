import { DataType, DateUnit, Precision, type Data } from "apache-arrow";
import { uint16ToFloat64 } from "apache-arrow/util/math";
import { constants, isAscii } from "node:buffer";
import { DAY, MILLISECOND } from "../time.js";
import type { Temporal, Value, ValueMap } from "../value.js";
import { columnType, isListType, isText, UNIT_NS } from "./types.js";

// The library's own getters round timestamps, drop a leading BOM and misread narrow decimals, so cells are read
// from the buffers. The data is never sliced: a window's offset is added by its column.

export type CellReader = (row: number) => Value;
type Integers = ArrayLike<number | bigint>;

const FEW_CELLS = 4;

export const bitAt = (bitmap: Uint8Array, index: number): boolean => (bitmap[index >> 3]! & (1 << (index & 7))) !== 0;
export const validityOf = (data: Data): Uint8Array | undefined =>
  data.nullCount > 0 && data.nullBitmap?.length ? data.nullBitmap : undefined;
const bytesOf = (view: ArrayBufferView): Buffer => Buffer.from(view.buffer, view.byteOffset, view.byteLength);

export function cellReader(data: Data): CellReader {
  const read = presentReader(data);
  const validity = validityOf(data);
  return validity ? (row) => (bitAt(validity, row) ? read(row) : null) : read;
}

/** The kind of a temporal type's values, and the nanoseconds in one stored tick. */
export function temporalLayout(type: DataType): [Temporal["kind"], bigint] | undefined {
  if (DataType.isDate(type)) return ["date", type.unit === DateUnit.DAY ? DAY : MILLISECOND];
  if (DataType.isTimestamp(type)) return ["datetime", UNIT_NS[type.unit]];
  if (DataType.isTime(type)) return ["time", UNIT_NS[type.unit]];
  return DataType.isDuration(type) ? ["duration", UNIT_NS[type.unit]] : undefined;
}

function presentReader(data: Data): CellReader {
  const type = data.type;
  const values = data.values as Integers;
  if (DataType.isInt(type)) return (row) => BigInt(values[row]!);
  if (DataType.isFloat(type)) {
    return type.precision === Precision.HALF ? (row) => uint16ToFloat64(values[row] as number) : (row) => values[row]!;
  }
  if (DataType.isBool(type)) return (row) => bitAt(data.values as Uint8Array, row);
  if (DataType.isDecimal(type)) return decimalReader(data.values as Uint32Array, type.bitWidth, type.scale);
  const temporal = temporalLayout(type);
  if (temporal) {
    const [kind, tick] = temporal;
    const zone = DataType.isTimestamp(type) && type.timezone;
    return zone
      ? (row) => ({ kind, ns: BigInt(values[row]!) * tick, zone })
      : (row) => ({ kind, ns: BigInt(values[row]!) * tick });
  }
  if (DataType.isDictionary(type)) {
    const dictionary = (data.dictionary?.data ?? []).flatMap((chunk) => readAll(chunk as Data));
    return (row) => dictionary[Number(values[row])] ?? null;
  }
  if (DataType.isNull(type)) return () => null;
  return ["string", "binary"].includes(columnType(type).family) ? bytesReader(data) : nestedReader(data);
}

/** In ASCII a byte is a character, so the text is decoded once and then cut, which is several times quicker. */
function asciiReader(data: Data, start: number, length: number): CellReader | undefined {
  if (length < FEW_CELLS || !(DataType.isUtf8(data.type) || DataType.isLargeUtf8(data.type))) return undefined;
  const [offsets, validity] = [data.valueOffsets as Integers, validityOf(data)];
  const first = Number(offsets[start]);
  const bytes = bytesOf((data.values as Uint8Array | undefined) ?? new Uint8Array());
  const used = bytes.subarray(first, Number(offsets[start + length]));
  if (used.length > constants.MAX_STRING_LENGTH || !isAscii(used)) return undefined;
  const text = used.toString("latin1");
  return (row) =>
    validity && !bitAt(validity, row)
      ? null
      : text.slice(Number(offsets[row]) - first, Number(offsets[row + 1]) - first);
}

export function readRange(data: Data, start: number, length: number, general: CellReader): Value[] {
  const read = asciiReader(data, start, length) ?? general;
  const cells = new Array<Value>(length);
  for (let row = 0; row < length; row++) cells[row] = read(start + row);
  return cells;
}

export const readAll = (data: Data): Value[] => readRange(data, 0, data.length, cellReader(data));

function decimalReader(words: Uint32Array, bits: number, scale: number): CellReader {
  const stride = bits / 32;
  return (row) => {
    let unsigned = 0n;
    for (let word = stride - 1; word >= 0; word--) unsigned = (unsigned << 32n) | BigInt(words[row * stride + word]!);
    return { kind: "decimal", unscaled: BigInt.asIntN(bits, unsigned), scale };
  };
}

function bytesReader(data: Data): CellReader {
  const type = data.type;
  const bytes = bytesOf((data.values as Uint8Array | undefined) ?? new Uint8Array());
  const cut = (from: Buffer, start: number, end: number): Value =>
    isText(type) ? from.toString("utf8", start, end) : { kind: "bytes", bytes: from.subarray(start, end) };
  if (DataType.isFixedSizeBinary(type)) return (row) => cut(bytes, row * type.byteWidth, (row + 1) * type.byteWidth);
  if (DataType.isUtf8View(type) || DataType.isBinaryView(type)) {
    // A view is 16 bytes: the length, then up to 12 bytes inline, or else a prefix, a buffer and an offset.
    return (row) => {
      const length = bytes.readInt32LE(row * 16);
      if (length <= 12) return cut(bytes, row * 16 + 4, row * 16 + 4 + length);
      const start = bytes.readInt32LE(row * 16 + 12);
      return cut(bytesOf(data.variadicBuffers[bytes.readInt32LE(row * 16 + 8)]!), start, start + length);
    };
  }
  const offsets = data.valueOffsets as Integers;
  return (row) => cut(bytes, Number(offsets[row]), Number(offsets[row + 1]));
}

function nestedReader(data: Data): CellReader {
  const type = data.type;
  const children = data.children.map(cellReader);
  if (DataType.isStruct(type)) {
    return (row) => ({ kind: "map", entries: type.children.map(({ name }, index) => [name, children[index]!(row)]) });
  }
  const offsets = data.valueOffsets as Integers;
  const start = (row: number): number => (DataType.isFixedSizeList(type) ? row * type.listSize : Number(offsets[row]));
  const items = (row: number): Value[] => {
    const cells: Value[] = [];
    for (let at = start(row), end = start(row + 1); at < end; at++) cells.push(children[0]!(at));
    return cells;
  };
  if (isListType(type)) return (row) => ({ kind: "list", items: items(row) });
  const pair = ({ entries }: ValueMap): [Value, Value] => [entries[0]![1], entries[1]![1]];
  return (row) => ({ kind: "map", entries: (items(row) as ValueMap[]).map(pair) });
}
