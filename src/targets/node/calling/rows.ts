import { arrowTypeOf, columnType, objectColumnType, type ColumnType } from "../../../values/arrow/types.js";
import { CellColumn, frameOf, type Frame } from "../../../values/frame.js";
import type { Value } from "../../../values/value.js";

/** Frames travel together only if their columns have the very same types. */
const knownTypes = new Map<string, ColumnType>();

/** Whether Arrow gives the cell back unchanged. It would mend a lone surrogate, and fill in an object's missing key. */
const isFlat = (cell: Value): boolean =>
  typeof cell === "string" ? cell.isWellFormed() : typeof cell !== "object" || !cell;

function typeOf(cells: Value[]): ColumnType {
  const shared = cells.every(isFlat) ? arrowTypeOf(cells) : undefined;
  const type = shared ? columnType(shared) : objectColumnType(cells);
  const key = `${type.family} ${type.name}`;
  if (!knownTypes.has(key)) knownTypes.set(key, type);
  return knownTypes.get(key)!;
}

const isFraction = (value: unknown): boolean =>
  typeof value === "number" && (!Number.isSafeInteger(value) || Object.is(value, -0));

/** Row objects as a frame. Its columns come in the order in which their keys are first met. */
export function frameFromRows(rows: Record<string, unknown>[], read: (cell: unknown) => Value): Frame {
  const names = new Set<string>();
  for (const row of rows) for (const name of Object.keys(row)) names.add(name);
  const columns = [...names].map((name) => {
    const values = rows.map((row) => (Object.hasOwn(row, name) ? row[name] : undefined));
    const holdsFloats = values.some(isFraction);
    const cells = values.map((value) => (holdsFloats && typeof value === "number" ? value : read(value)));
    return new CellColumn(name, typeOf(cells), cells);
  });
  return { ...frameOf(columns, rows.length), ...(rows.length === 0 && { headless: true }) };
}
