import { addTo } from "../../../lists.js";

export const OPERATORS = [
  "comparison",
  "boundary",
  "arithmetic",
  "boolean",
  "constant",
  "join",
  "sort",
  "keep",
  "filter",
  "null",
  "aggregate",
  "rounding",
  "text",
] as const;
export type Operator = (typeof OPERATORS)[number];

export interface Span {
  start: number;
  end: number;
}

/** One small fault: `text` takes the place of the span. */
export interface Edit extends Span {
  operator: Operator;
  text: string;
}

/** A top-level statement. The names tell which of them a target can reach. */
export interface Unit extends Span {
  defines: string[];
  uses: string[];
  /** Names that may belong to another file: what is imported, and attributes. */
  borrows: string[];
  /** It runs at import for what it does to something outside its own file. */
  hasEffect: boolean;
}

export interface Parsed {
  edits: Edit[];
  units: Unit[];
}

export type Swaps = ReadonlyMap<string, readonly (readonly [Operator, string])[]>;

/** "a to b" replaces a with b, and "a with b" also b with a. */
export function swaps(rules: Partial<Record<Operator, string>>): Swaps {
  const table = new Map<string, [Operator, string][]>();
  for (const [operator, pairs] of Object.entries(rules) as [Operator, string][]) {
    const add = (from: string, to: string) => addTo(table, from, [operator, to]);
    for (const pair of pairs.split(", ")) {
      const [from, direction, to] = pair.split(/ (to|with) /) as [string, string, string];
      add(from, to);
      if (direction === "with") add(to, from);
    }
  }
  return table;
}

export const swapped = (table: Swaps, text: string, { start, end }: Span): Edit[] =>
  (table.get(text) ?? []).map(([operator, replacement]) => ({ operator, start, end, text: replacement }));

/** The rules that every language shares. */
export const ORDERINGS = { boundary: "< with <=, > with >=", comparison: "< with >=, > with <=" };

/** One more in the last digit that is written, which is the slip that a loose tolerance lets through. */
export function nextNumber(literal: string): string | undefined {
  const plain = literal.replaceAll("_", "");
  if (/^0[xob][\da-f]+$/i.test(plain)) return String(BigInt(plain) + 1n);
  const [, whole, point = "", fraction = "", suffix] = /^(\d*)(\.?)(\d*)(e[+-]?\d+|n|j|)$/i.exec(plain) ?? [];
  if (whole === undefined) return undefined;
  const digits = String(BigInt(whole + fraction) + 1n).padStart(fraction.length + 1, "0");
  const split = digits.length - fraction.length;
  return digits.slice(0, split) + point + digits.slice(split) + suffix;
}

export function numberEdits(literal: string, span: Span): Edit[] {
  const text = nextNumber(literal);
  return text === undefined ? [] : [{ ...span, operator: "constant", text }];
}

/** A quoted text with one more letter. */
export function stringEdit(literal: string, span: Span): Edit {
  const quote = /^[a-z]*('''|"""|['"])/i.exec(literal)![1]!;
  return { ...span, operator: "constant", text: `${literal.slice(0, -quote.length)}x${quote}` };
}
