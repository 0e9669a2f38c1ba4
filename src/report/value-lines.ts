import stringWidth from "fast-string-width";
import { NUMERIC_FAMILIES } from "../compare/column-pair.js";
import { formatValue, plural } from "../values/format.js";
import type { Column, Frame } from "../values/frame.js";
import { isFrame, type Value } from "../values/value.js";
import { choose, columnMarks, holdsFrame, loneRows, MAX_CELL_CHARACTERS, NO_MARKS, partsOf } from "./marks.js";
import { leftOut, rowsOf, shortened, type ColumnMarks, type Marks } from "./marks.js";
import { indent, type Style } from "./style.js";
import { textTable } from "./text-table.js";

const MAX_ROWS = 12;
const MAX_LINE_CHARACTERS = 400;
/** What the blocks around a table indent it by. */
const MARGIN = 12;

const highlight = (text: string, { colors }: Style): string => colors.bold(colors.red(`»${text}«`));

function columnCells(column: Column, rows: number[], marks: ColumnMarks, style: Style): string[] {
  const cell = (text: string, isMarked: boolean, plain = (same: string) => same): string =>
    (isMarked ? (text: string) => highlight(text, style) : plain)(shortened(text, MAX_CELL_CHARACTERS));
  return [
    cell(column.name, marks.name, style.colors.bold),
    cell(column.type.name, marks.type, style.colors.dim),
    ...rows.map((row) => cell(formatValue(column.cell(row)), marks.rows.has(row))),
  ];
}

function frameLines(frame: Frame, marks: Marks, style: Style): string[] {
  const rows = choose(frame.rows, rowsOf(marks), MAX_ROWS);
  const wholeRows = loneRows(marks);
  const columns = frame.columns.map((column) => {
    const own = columnMarks(column, marks);
    const cells = columnCells(column, rows, own, style);
    const width = Math.max(...cells.map((cell) => stringWidth(cell))) + 2;
    return { cells, width, differs: own.differs, family: column.type.family };
  });
  let room = style.width - MARGIN;
  const fitting = new Set(
    columns
      .toSorted((left, right) => Number(right.differs) - Number(left.differs))
      .filter(({ width }, index) => (room -= width) >= 0 || index === 0),
  );
  const shown = columns.filter((column) => fitting.has(column));
  const numbers = rows.map((row) => (wholeRows.has(row) ? highlight(String(row), style) : style.colors.dim(row)));
  const table = ["", "", ...numbers].map((first, index) => [first, ...shown.map(({ cells }) => cells[index]!)]);
  const left = leftOut(frame, rows.length, shown.length);
  const numeric = shown.map(({ family }) => NUMERIC_FAMILIES.includes(family));
  return [
    ...(shown.length > 0 ? textTable(table, [true, ...numeric]) : [`${plural(frame.rows, "row")}, no columns`]),
    ...(left.length > 0 ? [style.colors.dim(`(${left.join(", ")})`)] : []),
  ];
}

export const labelled = (label: string, lines: string[]): string[] =>
  lines.length === 1 ? [`${label} ${lines[0]}`] : [label, ...indent(lines)];

/** Any value for a person to read: frames as tables, and what differs between » and «. */
export function valueLines(value: Value, style: Style, marks = NO_MARKS): string[] {
  if (isFrame(value)) return frameLines(value, marks, style);
  const text = formatValue(value);
  const isDeep = marks.mismatches.some(({ path }) => path.length > 0);
  const parts = isDeep || text.length > style.width - MARGIN || holdsFrame(value) ? partsOf(value, marks) : [];
  if (parts.length === 0) {
    const line = shortened(text, MAX_LINE_CHARACTERS);
    return [marks.mismatches.length > 0 ? highlight(line, style) : line];
  }
  const differing = parts.flatMap(([, , own], index) => (own.mismatches.length > 0 ? [index] : []));
  const shown = choose(parts.length, differing, MAX_ROWS).map((index) => parts[index]!);
  return [
    ...shown.flatMap(([label, item, own]) => labelled(label, valueLines(item, style, own))),
    ...(parts.length > shown.length ? [style.colors.dim(`(${parts.length - shown.length} more)`)] : []),
  ];
}
