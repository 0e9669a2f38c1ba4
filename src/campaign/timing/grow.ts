import { keysOf } from "../../config/bundle.js";
import type { CaseSpec } from "../../config/case.js";
import { uniqueKeysOf, type FrameSchema } from "../../config/columns.js";
import { ParityError } from "../../errors.js";
import { inferSchema } from "../../inputs/frames/infer.js";
import { sortedAsDeclared } from "../../inputs/frames/sorting.js";
import { bindingOf } from "../../targets/context.js";
import { ArrowColumn, dataOf } from "../../values/arrow/column.js";
import { writeCells } from "../../values/arrow/write-cells.js";
import { CellColumn, columnNamed, rowRange, type Column, type Frame } from "../../values/frame.js";
import type { Input } from "../../values/input.js";
import { sortOrder, keyOf } from "../../values/order.js";
import { DAY, SECOND } from "../../values/time.js";
import { isFrame, isTemporal, type Value } from "../../values/value.js";
import { rowsOf } from "./seeds.js";

// An input grows by copies of itself, so that its values stay realistic. Each copy has keys of its own: with repeated
// keys a join would grow with the square of the rows, and a pivot would raise.

export class CannotGrow extends ParityError {}

interface Table {
  name: string;
  frame: Frame;
  schema: FrameSchema;
  /** Columns that may hold only listed values. */
  closed: string[];
  /** Each lists columns that together tell rows apart. */
  keys: string[][];
}

type Rekey = (cell: Value, copy: number) => Value;

function tablesOf(spec: CaseSpec, input: Input): Table[] {
  return bindingOf(spec).names.map((name, index) => {
    const frame = input.values[index];
    if (!isFrame(frame) || spec.dataset) throw new CannotGrow("Only the frames of a fixture or a schema can be grown.");
    const declared = (spec.input_bundle?.inputs[name] ?? spec).schema;
    const schema = declared ?? inferSchema(frame);
    const rowKeys = spec.comparison.row_keys ?? [];
    const isKeyed = rowKeys.length > 0 && rowKeys.every((key) => columnNamed(frame, key));
    return {
      name,
      frame,
      schema,
      closed: (declared?.columns ?? []).filter(({ categories }) => categories).map((column) => column.name),
      keys: [...uniqueKeysOf(schema), ...(isKeyed ? [rowKeys] : [])],
    };
  });
}

/** The columns that are joined to this one, by a relationship or by having its name. */
function joinedTo(start: Column, tables: Table[], spec: CaseSpec): Column[] {
  const find = (input: string, name: string) => columnNamed(tables.find((table) => table.name === input)!.frame, name);
  const links = (spec.input_bundle?.relationships ?? [])
    .map(keysOf)
    .flatMap((ends) => ends[0]!.columns.map((_, at) => ends.map(({ input, columns }) => find(input, columns[at]!))));
  const joined = new Set([start]);
  for (const column of joined) {
    const named = tables.map(({ frame }) => columnNamed(frame, column.name));
    for (const other of [...named, ...links.filter((link) => link.includes(column)).flat()])
      if (other) joined.add(other);
  }
  return [...joined];
}

/** Gives a copy's keys values that no other copy has, and keeps equal keys equal. */
function rekeyFor(columns: Column[]): Rekey | undefined {
  const { family } = columns[0]!.type;
  if (columns.some(({ type }) => type.family !== family)) return undefined;
  if (family === "string") return (cell, copy) => `${cell as string}-${copy}`;
  if (!["integer", "date", "datetime"].includes(family)) return undefined;
  const ticks = columns
    .flatMap(({ cells }) => cells)
    .flatMap((cell) => (isTemporal(cell) ? cell.ns : ((cell as bigint) ?? [])));
  const taken = new Set(ticks);
  const unit = family === "integer" ? 1n : family === "date" ? DAY : SECOND;
  const [least, most] = [...taken].reduce(
    ([low, high], tick) => [tick < low ? tick : low, tick > high ? tick : high],
    [ticks[0] ?? 0n, ticks[0] ?? 0n],
  );
  if (family !== "integer") {
    const span = ((most - least) / unit + 1n) * unit;
    return (cell, copy) => (isTemporal(cell) ? { ...cell, ns: cell.ns + span * BigInt(copy) } : cell);
  }
  // Drawn keys may span their whole type, so new ones are counted off, not shifted.
  const ranks = new Map([...taken].sort(sortOrder).map((tick, rank) => [tick, rank]));
  const fresh: bigint[] = [];
  let next = most < 2n ** 30n ? most : 0n;
  return (cell, copy) => {
    const position = (copy - 1) * ranks.size + ranks.get(cell as bigint)!;
    while (fresh.length <= position) if (!taken.has(++next)) fresh.push(next);
    return fresh[position]!;
  };
}

function rekeysOf(tables: Table[], spec: CaseSpec): Map<Column, Rekey> {
  const columnsOf = (names: (table: Table) => string[]): Column[] =>
    tables.flatMap((table) => names(table).flatMap((name) => columnNamed(table.frame, name) ?? []));
  const closed = columnsOf((table) => table.closed);
  const rekeys = new Map<Column, Rekey>();
  for (const key of columnsOf(({ keys }) => keys.flat())) {
    const joined = joinedTo(key, tables, spec);
    const rekey = rekeys.has(key) || joined.some((column) => closed.includes(column)) ? undefined : rekeyFor(joined);
    if (rekey) for (const column of joined) rekeys.set(column, rekey);
  }
  return rekeys;
}

function rekeyed(column: Column, rows: Int32Array, rekey: Rekey): Column {
  const [{ name, type, length }, seed] = [column, column.cells];
  const cells = Array.from(rows, (row, at) =>
    at < length || seed[row] === null ? seed[row]! : rekey(seed[row]!, Math.floor(at / length)),
  );
  const grown = new ArrowColumn(name, type, writeCells(type.arrow, cells));
  // The last copy holds the largest keys.
  for (let row = Math.max(0, cells.length - length); row < cells.length; row++) {
    if (keyOf(grown.cell(row)) !== keyOf(cells[row]!))
      throw new CannotGrow(`The key "${name}" has too few values of type ${type.name} for that many rows.`);
  }
  return grown;
}

function copied({ frame, schema }: Table, count: number, rekeys: Map<Column, Rekey>): Frame {
  const rows = rowRange(0, count).map((row) => row % frame.rows);
  const columns = frame.columns.map((column) => {
    const rekey = rekeys.get(column);
    if (rekey) return rekeyed(column, rows, rekey);
    const isPacked = column instanceof CellColumn && column.type.family !== "object";
    return (isPacked ? new ArrowColumn(column.name, column.type, dataOf([column])) : column).take(rows);
  });
  return sortedAsDeclared({ ...frame, rows: count, columns }, schema);
}

/** The input with `rows` rows in its largest frame that can grow. A lookup table with fixed keys keeps its size. */
export function grow(spec: CaseSpec, input: Input, rows: number): Input {
  const tables = tablesOf(spec, input);
  if (rowsOf(input) === 0) throw new CannotGrow("An input with no rows cannot be grown.");
  const rekeys = rekeysOf(tables, spec);
  const isRekeyed = ({ frame }: Table, name: string): boolean => rekeys.has(columnNamed(frame, name)!);
  const free = tables.filter(
    (table) => table.frame.rows > 0 && table.keys.every((key) => key.some((name) => isRekeyed(table, name))),
  );
  const hasOwnKeys = ({ frame }: Table): boolean => frame.columns.some((column) => rekeys.has(column));
  const [main] = free.toSorted((left, right) => right.frame.rows - left.frame.rows);
  if (!main) throw new CannotGrow("A unique key allows only listed values, or is not text, an integer or a date.");
  const copies = Math.ceil(rows / main.frame.rows);
  const values = tables.map((table) => {
    if (table === main) return copied(table, rows, rekeys);
    return free.includes(table) && hasOwnKeys(table) ? copied(table, copies * table.frame.rows, rekeys) : table.frame;
  });
  return { ...input, values };
}
