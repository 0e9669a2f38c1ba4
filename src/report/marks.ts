import type { Trial } from "../campaign/results.js";
import { nameOf, type Mismatch, type Step } from "../compare/mismatch.js";
import type { CaseSpec } from "../config/case.js";
import type { SideName } from "../config/side.js";
import { addTo } from "../lists.js";
import { formatValue, plural } from "../values/format.js";
import type { Column, Frame } from "../values/frame.js";
import { keyOf } from "../values/order.js";
import { isFrame, isList, isMap, type Value } from "../values/value.js";
import { plainText } from "./plain-text.js";

// Which parts of a value differ, and which to show when not all fit. The terminal and the HTML page both ask here.

export const MAX_CELL_CHARACTERS = 60;

/** Where one side's value differs. `side` is 0 for the reference and 1 for the candidate. */
export interface Marks {
  mismatches: readonly Mismatch[];
  side: 0 | 1;
  /** The candidate's names for the reference's columns and keys. */
  rename?: Record<string, string>;
}

export const NO_MARKS: Marks = { mismatches: [], side: 0 };

/** Keeps both ends, since long values tend to differ at one of them. */
export function shortened(text: string, limit: number): string {
  return plainText(text.length > limit ? `${text.slice(0, limit / 2)}…${text.slice(-limit / 2)}` : text);
}

const shownName = (name: string, { side, rename = {} }: Marks): string =>
  side === 1 && Object.hasOwn(rename, name) ? rename[name]! : name;

const fromNextStep = (found: Mismatch): Mismatch => ({ ...found, path: found.path.slice(1) });

export const rowsOf = ({ mismatches, side }: Marks): number[] =>
  mismatches.flatMap(({ rows = [] }) => rows.map((pair) => pair[side])).filter((row) => row >= 0);

/** The marked ones first, then as many of the leading others as fit, all in their own order. */
export function choose(count: number, wanted: readonly number[], limit: number): number[] {
  const chosen = new Set([...new Set(wanted)].filter((index) => index < count).slice(0, limit));
  for (let index = 0; index < count && chosen.size < limit; index++) chosen.add(index);
  return [...chosen].sort((left, right) => left - right);
}

/** What a table of some of a frame's rows and columns does not show. */
export const leftOut = ({ rows, columns, dims = [] }: Frame, shownRows: number, shownColumns: number): string[] => [
  ...(rows === 0 ? ["no rows"] : []),
  ...(rows > shownRows ? [plural(rows - shownRows, "more row")] : []),
  ...(columns.length > shownColumns ? [plural(columns.length - shownColumns, "more column")] : []),
  ...(dims.length > 1 ? [`shape ${dims.join(" × ")}`] : []),
];

export function holdsFrame(value: Value): boolean {
  if (isList(value)) return value.items.some(holdsFrame);
  return isMap(value) ? value.entries.some(([, item]) => holdsFrame(item)) : isFrame(value);
}

/** Equal for the steps that lead to one part of a list or a map. */
function placeOf(step: Step): string {
  if ("index" in step) return `[${step.index}]`;
  return keyOf("key" in step ? step.key : nameOf(step)!);
}

export function partsOf(value: Value, marks: Marks): [label: string, item: Value, marks: Marks][] {
  // Every item of a long list may differ, so the mismatches are sorted out once.
  const byPlace = new Map<string, Mismatch[]>();
  for (const found of marks.mismatches) if (found.path[0]) addTo(byPlace, placeOf(found.path[0]), fromNextStep(found));
  const at = (place: string): Marks => ({ ...marks, mismatches: byPlace.get(place) ?? [] });
  if (isList(value)) return value.items.map((item, index) => [`[${index}]`, item, at(`[${index}]`)]);
  return (isMap(value) ? value.entries : []).map(([key, item]) => [
    `${shortened(formatValue(key), MAX_CELL_CHARACTERS)}:`,
    item,
    at(keyOf(typeof key === "string" ? shownName(key, marks) : key)),
  ]);
}

export const outputMarks = ({ mismatches }: Trial, side: SideName, { comparison }: CaseSpec): Marks => ({
  mismatches: mismatches.filter(({ kind }) => kind !== "mutation" && kind !== "exception"),
  side: side === "reference" ? 0 : 1,
  rename: comparison.rename,
});

/** The rows of a frame that the other side lacks. */
export const loneRows = (marks: Marks): Set<number> =>
  new Set(rowsOf({ ...marks, mismatches: marks.mismatches.filter(({ path }) => path.length === 0) }));

export interface ColumnMarks {
  differs: boolean;
  name: boolean;
  type: boolean;
  rows: Set<number>;
}

export function columnMarks(column: Column, frameMarks: Marks): ColumnMarks {
  const name = shownName(column.name, frameMarks).toLowerCase();
  const isOwn = ({ path: [step] }: Mismatch) => step && [name, ""].includes(nameOf(step)?.toLowerCase() ?? "-");
  const marks = { ...frameMarks, mismatches: frameMarks.mismatches.filter(isOwn) };
  return {
    differs: marks.mismatches.length > 0,
    name: marks.mismatches.some(({ kind }) => kind !== "dtype" && kind !== "value"),
    type: marks.mismatches.some(({ kind }) => kind === "dtype"),
    rows: new Set(rowsOf(marks)),
  };
}
