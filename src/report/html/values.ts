import { NUMERIC_FAMILIES } from "../../compare/column-pair.js";
import { formatValue } from "../../values/format.js";
import type { Frame } from "../../values/frame.js";
import { isFrame, type Value } from "../../values/value.js";
import { choose, columnMarks, holdsFrame, leftOut, loneRows, NO_MARKS, partsOf, rowsOf, shortened } from "../marks.js";
import type { Marks } from "../marks.js";
import { aside, marked, markup, table, type Content } from "./markup.js";

const MAX_ROWS = 40;
const MAX_COLUMNS = 40;
const MAX_CELL_CHARACTERS = 200;
const MAX_TEXT_CHARACTERS = 4000;
const ONE_LINE_CHARACTERS = 80;

function cellHtml(value: Value): Content {
  const text = shortened(formatValue(value), MAX_CELL_CHARACTERS);
  return value === null ? markup`<i>${text}</i>` : text;
}

const indicesOf = (flags: boolean[]): number[] => flags.flatMap((isSet, index) => (isSet ? [index] : []));

function frameHtml(frame: Frame, label: string, marks: Marks): Content {
  const [rows, lone] = [choose(frame.rows, rowsOf(marks), MAX_ROWS), loneRows(marks)];
  const all = frame.columns.map((column) => ({ column, own: columnMarks(column, marks) }));
  const shown = choose(all.length, indicesOf(all.map(({ own }) => own.differs)), MAX_COLUMNS).map((at) => all[at]!);
  const kinds = shown.map(({ column }) => (NUMERIC_FAMILIES.includes(column.type.family) ? "number" : "text"));
  const head = shown.map(({ column, own }, at) => {
    // Row objects declare no types, so theirs is the family that the cells share.
    const type = markup`<small>${marked(frame.fromRows ? column.type.family : column.type.name, own.type)}</small>`;
    return markup`<th scope="col" class="${kinds[at]}">${marked(cellName(column.name), own.name)}${type}</th>`;
  });
  const body = rows.map((row) => {
    const cells = shown.map(({ column, own }, at) => {
      const cell = marked(cellHtml(column.cell(row)), own.rows.has(row) || lone.has(row));
      return markup`<td class="${kinds[at]}">${cell}</td>`;
    });
    return markup`<tr><th scope="row">${row}</th>${cells}</tr>`;
  });
  const facts = [...leftOut(frame, rows.length, shown.length), ...(all.length === 0 ? ["no columns"] : [])];
  return [
    shown.length > 0 && table(label, [markup`<td></td>`, head], body),
    facts.length > 0 && aside(facts.join(", ")),
  ];
}

const cellName = (name: string): string => shortened(name, MAX_CELL_CHARACTERS);

/** Any value: frames as tables, containers part by part, and what differs marked. `label` names it to a screen reader. */
export function valueHtml(value: Value, label: string, marks = NO_MARKS): Content {
  if (isFrame(value)) return frameHtml(value, label, marks);
  const text = formatValue(value);
  const isDeep = marks.mismatches.some(({ path }) => path.length > 0);
  const parts = isDeep || text.length > ONE_LINE_CHARACTERS || holdsFrame(value) ? partsOf(value, marks) : [];
  if (parts.length === 0) {
    return markup`<samp>${marked(shortened(text, MAX_TEXT_CHARACTERS), marks.mismatches.length > 0)}</samp>`;
  }
  const shown = choose(parts.length, indicesOf(parts.map(([, , own]) => own.mismatches.length > 0)), MAX_ROWS);
  const items = shown
    .map((index) => parts[index]!)
    .map(([name, item, own]) => markup`<dt>${name}</dt><dd>${valueHtml(item, `${label} ${name}`, own)}</dd>`);
  return [markup`<dl>${items}</dl>`, parts.length > shown.length && aside(`${parts.length - shown.length} more`)];
}
