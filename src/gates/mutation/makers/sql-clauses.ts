import { isWord, type Token } from "../../../targets/sql/tokens.js";
import type { Edit, Span } from "./edit.js";

export const spanOf = (first: Token, last = first): Span => ({
  start: first.start,
  end: last.start + last.text.length,
});

const OPENS = ["(", "["];
const CLAUSES = "GROUP ORDER HAVING QUALIFY WINDOW LIMIT OFFSET FETCH UNION INTERSECT EXCEPT RETURNING".split(" ");
const FRAMES = ["ROWS", "RANGE", "GROUPS"];

/** The parts of what starts at `from`, split where `splits` says, up to the end of its clause or bracket. */
export function partsFrom(
  tokens: Token[],
  from: number,
  splits: (token: Token) => boolean,
  ends: string[] = [],
): Token[][] {
  const parts: Token[][] = [[]];
  let depth = 0;
  for (let at = from; at < tokens.length; at++) {
    const token = tokens[at]!;
    const isName = tokens[at - 1]?.text === ".";
    const closes = [")", "]", ";"].includes(token.text) || (isWord(token, "END") && !isName);
    if (depth === 0 && (closes || (isWord(token, ...CLAUSES, ...ends) && !isName))) break;
    if (OPENS.includes(token.text) || isWord(token, "CASE")) depth++;
    else if (closes) depth--;
    if (depth === 0 && splits(token)) parts.push([]);
    else parts.at(-1)!.push(token);
  }
  return parts.filter((part) => part.length > 0);
}

export const isComma = ({ text }: Token): boolean => text === ",";

/** Each condition of a WHERE, HAVING or QUALIFY, dropped in turn. */
export function filterEdits(tokens: Token[], at: number): Edit[] {
  let inBetween = false;
  const isJoint = (token: Token): boolean => {
    const joins = isWord(token, "AND") && !inBetween;
    if (isWord(token, "AND", "BETWEEN")) inBetween = isWord(token, "BETWEEN");
    return joins;
  };
  return partsFrom(tokens, at + 1, isJoint).map((part) => ({
    ...spanOf(part[0]!, part.at(-1)),
    operator: "filter",
    text: "TRUE",
  }));
}

/** A key of an ORDER BY that names no direction gets the other one. */
export function orderEdits(tokens: Token[], at: number): Edit[] {
  return partsFrom(tokens, at + 2, isComma, FRAMES).flatMap((part): Edit[] => {
    const key = isWord(part.at(-2), "NULLS") ? part.slice(0, -2) : part;
    if (key.length === 0 || isWord(key.at(-1), "ASC", "DESC")) return [];
    const { end } = spanOf(key.at(-1)!);
    return [{ operator: "sort", start: end, end, text: " DESC" }];
  });
}
