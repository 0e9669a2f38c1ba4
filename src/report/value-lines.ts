import stringWidth from "string-width";
import { nameOf, type Mismatch, type Step } from "../compare/mismatch.js";
import { formatValue, plural } from "../values/format.js";
import type { Column, Frame } from "../values/frame.js";
import { keyOf } from "../values/order.js";
import { isFrame, isList, isMap, type Value } from "../values/value.js";
import { plainText } from "./plain-text.js";
import { indent, type Style } from "./style.js";
import { textTable } from "./text-table.js";

const MAX_ROWS = 12;
const MAX_CELL_CHARACTERS = 60;
const MAX_LINE_CHARACTERS = 400;
/** What the blocks around a table indent it by. */
const MARGIN = 12;

/** Where one side's value differs. `side` is 0 for the reference and 1 for the candidate. */
export interface Marks {
  mismatches: readonly Mismatch[];
  side: 0 | 1;
  /** The candidate's names for the reference's columns and keys. */
  rename?: Record<string, string>;
}

const NO_MARKS: Marks = { mismatches: [], side: 0 };

/** Keeps both ends, since long values tend to differ at one of them. */
function shortened(text: string, limit: number): string {
  return plainText(text.length > limit ? `${text.slice(0, limit / 2)}…${text.slice(-limit / 2)}` : text);
}

const shownName = (name: string, { side, rename = {} }: Marks): string =>
  side === 1 && Object.hasOwn(rename, name) ? rename[name]! : name;

/** The marks of the part of a value that `isHere` picks out, with their paths starting at that part. */
function within(marks: Marks, isHere: (step: Step) => boolean): Marks {
  const inside = marks.mismatches.filter(({ path }) => path.length > 0 && isHere(path[0]!));
  return { ...marks, mismatches: inside.map((found) => ({ ...found, path: found.path.slice(1) })) };
}

const rowsOf = ({ mismatches, side }: Marks): number[] =>
  mismatches.flatMap(({ rows = [] }) => rows.map((pair) => pair[side])).filter((row) => row >= 0);

/** The marked ones first, then as many of the leading others as fit, all in their own order. */
function choose(count: number, wanted: readonly number[], limit: number): number[] {
  const chosen = new Set([...new Set(wanted)].filter((index) => index < count).slice(0, limit));
  for (let index = 0; index < count && chosen.size < limit; index++) chosen.add(index);
  return [...chosen].sort((left, right) => left - right);
}

const highlight = (text: string, { colors }: Style): string => colors.bold(colors.red(`»${text}«`));

function columnCells(column: Column, rows: number[], marks: Marks, style: Style): string[] {
  const differing = new Set(rowsOf(marks));
  const cell = (text: string, isMarked: boolean, plain = (same: string) => same): string =>
    (isMarked ? (text: string) => highlight(text, style) : plain)(shortened(text, MAX_CELL_CHARACTERS));
  const has = (test: (found: Mismatch) => boolean): boolean => marks.mismatches.some(test);
  return [
    cell(
      column.name,
      has(({ kind }) => kind !== "dtype" && kind !== "value"),
      style.colors.bold,
    ),
    cell(
      column.type.name,
      has(({ kind }) => kind === "dtype"),
      style.colors.dim,
    ),
    ...rows.map((row) => cell(formatValue(column.cell(row)), differing.has(row))),
  ];
}

function frameLines(frame: Frame, marks: Marks, style: Style): string[] {
  const rows = choose(frame.rows, rowsOf(marks), MAX_ROWS);
  const wholeRows = new Set(rowsOf({ ...marks, mismatches: marks.mismatches.filter(({ path }) => path.length === 0) }));
  const columns = frame.columns.map((column) => {
    const name = shownName(column.name, marks).toLowerCase();
    const own = within(marks, (step) => [name, ""].includes(nameOf(step)?.toLowerCase() ?? "-"));
    const cells = columnCells(column, rows, own, style);
    const width = Math.max(...cells.map((cell) => stringWidth(cell))) + 2;
    return { cells, width, differs: own.mismatches.length > 0, family: column.type.family };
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
  const left = [
    ...(frame.rows === 0 ? ["no rows"] : []),
    ...(frame.rows > rows.length ? [plural(frame.rows - rows.length, "more row")] : []),
    ...(columns.length > shown.length ? [plural(columns.length - shown.length, "more column")] : []),
    ...((frame.dims?.length ?? 1) > 1 ? [`shape ${frame.dims!.join(" × ")}`] : []),
  ];
  const numeric = shown.map(({ family }) => ["integer", "float", "decimal"].includes(family));
  return [
    ...(shown.length > 0 ? textTable(table, [true, ...numeric]) : [`${plural(frame.rows, "row")}, no columns`]),
    ...(left.length > 0 ? [style.colors.dim(`(${left.join(", ")})`)] : []),
  ];
}

export const labelled = (label: string, lines: string[]): string[] =>
  lines.length === 1 ? [`${label} ${lines[0]}`] : [label, ...indent(lines)];

function holdsFrame(value: Value): boolean {
  if (isList(value)) return value.items.some(holdsFrame);
  return isMap(value) ? value.entries.some(([, item]) => holdsFrame(item)) : isFrame(value);
}

function partsOf(value: Value, marks: Marks): [label: string, item: Value, marks: Marks][] {
  if (isList(value)) {
    return value.items.map((item, at) => [
      `[${at}]`,
      item,
      within(marks, (step) => "index" in step && step.index === at),
    ]);
  }
  return (isMap(value) ? value.entries : []).map(([key, item]) => {
    const isHere = (step: Step): boolean =>
      typeof key === "string"
        ? nameOf(step) === shownName(key, marks)
        : "key" in step && keyOf(step.key) === keyOf(key);
    return [`${shortened(formatValue(key), MAX_CELL_CHARACTERS)}:`, item, within(marks, isHere)];
  });
}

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
