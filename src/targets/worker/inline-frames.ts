import type { ColumnType } from "../../values/arrow/types.js";
import { CellColumn, type Frame } from "../../values/frame.js";
import { fromJson, toJson, type FrameDecoder, type FrameEncoder, type Json } from "../../values/json.js";
import type { Value } from "../../values/value.js";

// Small frames can travel inside a message's JSON. A Node worker that is given rows then never loads the Arrow
// library, which would cost it more than a thousand calls do.

interface InlineFrame extends Omit<Frame, "columns"> {
  columns: { name: string; type?: ColumnType; cells: Json[] }[];
}

/** JavaScript needs a type only to tell a `bigint` from a number, and a `Map` from an object. */
const isTelling = ({ name, arrow }: ColumnType): boolean =>
  name !== "object" && (Boolean(arrow.children?.length) || ("bitWidth" in arrow && arrow.bitWidth === 64));

/** A type arrives as plain data: it has an Arrow type's fields, and none of its methods. */
export const inlineFrame: FrameEncoder = (frame) =>
  ({
    ...frame,
    columns: frame.columns.map((column) => ({
      name: column.name,
      type: isTelling(column.type) ? { ...column.type, categories: undefined } : undefined,
      cells: column.cells.map((cell) => toJson(cell, inlineFrame)),
    })),
  }) as unknown as Json;

export function inlineFrameReader(typeOf: (cells: Value[], sent?: ColumnType) => ColumnType): FrameDecoder {
  const read: FrameDecoder = (json) => {
    const frame = json as unknown as InlineFrame;
    const columns = frame.columns.map(({ name, type, cells: encoded }) => {
      const cells = encoded.map((cell) => fromJson(cell, read));
      return new CellColumn(name, typeOf(cells, type), cells);
    });
    return { ...frame, columns };
  };
  return read;
}
