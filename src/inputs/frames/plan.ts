import type { FrameSchema } from "../../config/columns.js";
import type { ColumnType } from "../../values/arrow/types.js";
import { CellColumn, columnNamed, frameOf, type Frame } from "../../values/frame.js";
import type { Input } from "../../values/input.js";
import type { Value } from "../../values/value.js";
import type { Domain } from "../domains/domain.js";

export interface Field {
  name: string;
  /** How needs and messages name it: `input.column` in a bundle. */
  subject: string;
  type: ColumnType;
  domain: Domain;
  unique: boolean;
}

/** What one input frame may hold. */
export interface TablePlan {
  name: string;
  schema: FrameSchema;
  fields: Field[];
  /** Rows of the fixture, at most a sample of them. */
  fixture?: Frame;
  /** The schema or a type came from the fixture, so whatever is drawn from it is private. */
  isPrivate: boolean;
}

/** The cells of one frame while it is being made: a list for each field of its plan. */
export type Table = Value[][];
export type Draft = Table[];

export const rowsOf = (table: Table): number => table[0]?.length ?? 0;

export const framesOf = (input: Input): Frame[] => input.values as Frame[];

/** A column that the frame lacks is all null. */
export function tableOf(plan: TablePlan, frame: Frame): Table {
  return plan.fields.map(({ name }, index) => {
    const column = frame.columns[index]?.name === name ? frame.columns[index] : columnNamed(frame, name);
    return column ? [...column.cells] : new Array<Value>(frame.rows).fill(null);
  });
}

export const draftOf = (plans: readonly TablePlan[], input: Input): Draft =>
  plans.map((plan, index) => tableOf(plan, framesOf(input)[index]!));

export function inputOf(plans: readonly TablePlan[], draft: Draft, source: Input["source"], isPrivate = false): Input {
  const values = plans.map(({ fields }, at) =>
    frameOf(fields.map(({ name, type }, index) => new CellColumn(name, type, draft[at]![index]!))),
  );
  return { values, source, origin: isPrivate || plans.some((plan) => plan.isPrivate) ? "private" : "generated" };
}

export function keepRows(table: Table, rows: readonly number[]): void {
  table.forEach((cells, index) => (table[index] = rows.map((row) => cells[row] ?? null)));
}

export const allRows = (table: Table): number[] => [...(table[0]?.keys() ?? [])];

export function dropRows(table: Table, rows: Iterable<number>): void {
  const dropped = new Set(rows);
  keepRows(
    table,
    allRows(table).filter((row) => !dropped.has(row)),
  );
}
