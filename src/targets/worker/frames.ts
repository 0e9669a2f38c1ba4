import { Utf8, type DataType } from "apache-arrow";
import { ParityError } from "../../errors.js";
import { sumOf } from "../../lists.js";
import { ArrowColumn, dataOf } from "../../values/arrow/column.js";
import { dataToIpcPieces, frameFromIpc } from "../../values/arrow/ipc.js";
import { arrowTypeOf, categoryType, OBJECT_TYPE, objectColumnType } from "../../values/arrow/types.js";
import { writeCells } from "../../values/arrow/write-cells.js";
import { CellColumn, type Column, type Frame } from "../../values/frame.js";
import { fromJson, toJson, type FrameDecoder, type Json } from "../../values/json.js";
import { FrameGroups, LARGE_ROWS } from "./frame-groups.js";
import type { Message, Outgoing } from "./messages.js";
import { tablesHeader } from "./replies.js";

// Frames travel as Arrow. Their names go in the header, because the library loses duplicate ones and a leading BOM.

type ColumnHeader = ReturnType<typeof tablesHeader.parse>[number][number];

const encodedLargeFrames = new WeakMap<Frame, Uint8Array[]>();

const isTagged = (column: Column): boolean => column.type.name === "object";

const uniformTypes = new WeakMap<Column, DataType | undefined>();

/** Objects travel as JSON, cell by cell, unless there are many and Arrow holds them all exactly. */
function uniformTypeOf(column: Column): DataType | undefined {
  if (column.length < LARGE_ROWS) return undefined;
  if (column instanceof ArrowColumn) return column.type.arrow;
  if (!uniformTypes.has(column)) {
    const cells = column.cells;
    const isPlain = cells.every((cell) =>
      typeof cell === "string" ? cell.isWellFormed() : typeof cell !== "object" || cell === null,
    );
    uniformTypes.set(column, isPlain ? arrowTypeOf(cells) : undefined);
  }
  return uniformTypes.get(column);
}

function headerOf(column: Column): ColumnHeader {
  const { name, type } = column;
  if (isTagged(column)) return { name, dtype: uniformTypeOf(column) ? "uniform" : "tagged" };
  if (type.family !== "category") return { name };
  return { name, dtype: type.name, categories: type.categories?.map((value) => toJson(value)) ?? null };
}

function encodeGroup(frames: Frame[]): Uint8Array[] {
  const [first] = frames as [Frame];
  const children = first.columns.map((column, index) => {
    const parts = frames.map((frame) => frame.columns[index]!);
    if (!isTagged(column)) return dataOf(parts);
    const uniform = uniformTypeOf(column);
    if (uniform) return column instanceof ArrowColumn ? dataOf(parts) : writeCells(uniform, column.cells);
    return writeCells(
      new Utf8(),
      parts.flatMap(({ cells }) => cells).map((cell) => JSON.stringify(toJson(cell))),
    );
  });
  const rows = sumOf(frames, (frame) => frame.rows);
  return dataToIpcPieces(
    children.map((_, index) => `c${index}`),
    children,
    rows,
  );
}

/** A message with these fields, and with the frames that they refer to. */
export function withTables(body: Record<string, unknown>, { groups }: FrameGroups): Outgoing {
  const blobs = groups.map(({ frames }) => {
    const [first] = frames as [Frame];
    if (first.rows < LARGE_ROWS) return Buffer.concat(encodeGroup(frames));
    if (!encodedLargeFrames.has(first)) encodedLargeFrames.set(first, encodeGroup(frames));
    return encodedLargeFrames.get(first)!;
  });
  return { body: { ...body, tables: groups.map(({ frames }) => frames[0]!.columns.map(headerOf)) }, blobs };
}

export class FramePacker extends FrameGroups {
  message(fields: Record<string, unknown>): Message {
    const { body, blobs } = withTables(fields, this);
    return { body, blobs: blobs.map((blob) => (Array.isArray(blob) ? Buffer.concat(blob) : blob)) };
  }
}

function named({ name, dtype, categories }: ColumnHeader, { type, data }: ArrowColumn): ArrowColumn {
  if (dtype === "tagged") return new ArrowColumn(name, { ...type, name: dtype }, data);
  if (dtype === "uniform") return new ArrowColumn(name, { ...type, name: OBJECT_TYPE.name }, data);
  const values = categories?.map((json) => fromJson(json));
  return new ArrowColumn(name, dtype ? categoryType(type.arrow, values, dtype !== "category") : type, data);
}

interface FrameReference extends Partial<Pick<Frame, "form" | "dims" | "headless" | "fromRows">> {
  table: number;
  start: number;
  rows: number;
}

const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && (value as number) >= 0;

export function unpackFrames({ body, blobs }: Message): FrameDecoder {
  const tables = tablesHeader.parse(body.tables ?? []).map((header, index) => {
    const { columns } = frameFromIpc(blobs[index] ?? new Uint8Array());
    return header.map((column, position) => named(column, columns[position] as ArrowColumn));
  });
  const decode: FrameDecoder = (json) => {
    const { table, start, rows, form = "frame", dims, headless, fromRows } = json as unknown as FrameReference;
    const whole = tables[table];
    if (!whole || !isCount(start) || !isCount(rows) || whole.some((column) => start + rows > column.length)) {
      throw new ParityError("A message refers to rows that it does not hold.");
    }
    const columns = whole.map((column): Column => {
      const part = column.window(start, rows);
      if (column.type.name !== "tagged") return part;
      const cells = part.cells.map((text) => fromJson(JSON.parse(text as string) as Json, decode));
      return new CellColumn(column.name, objectColumnType(cells), cells);
    });
    return { kind: "frame", form, rows, columns, dims, headless, fromRows };
  };
  return decode;
}
