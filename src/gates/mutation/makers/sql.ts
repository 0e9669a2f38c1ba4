import { isWord, tokenize, type Token } from "../../../targets/sql/tokens.js";
import { numberEdits, ORDERINGS, stringEdit, swapped, swaps, type Edit, type Operator, type Parsed } from "./edit.js";
import { filterEdits, isComma, orderEdits, partsFrom, spanOf } from "./sql-clauses.js";

const SYMBOLS = swaps({
  boundary: ORDERINGS.boundary,
  comparison: `${ORDERINGS.comparison}, = with <>, != to =, == to <>`,
  arithmetic: "+ with -, * with /, % to /",
});

const WORDS = swaps({ boolean: "OR to AND, TRUE with FALSE", sort: "ASC with DESC" });

const FUNCTIONS = swaps({
  aggregate: "MIN with MAX, SUM with AVG, LEAST with GREATEST, ARG_MIN with ARG_MAX, BOOL_AND with BOOL_OR",
  keep: "FIRST_VALUE with LAST_VALUE, FIRST with LAST, LAG with LEAD, ROW_NUMBER to RANK, RANK with DENSE_RANK",
  rounding: "FLOOR with CEIL",
  text: "LOWER with UPPER",
});

/** Functions that can be replaced by their first argument. */
const WRAPPERS: Record<string, Operator> = {
  COALESCE: "null",
  IFNULL: "null",
  NULLIF: "null",
  ABS: "arithmetic",
  ROUND: "rounding",
  TRIM: "text",
};

/** A number in their brackets is part of a type. */
const SIZED_TYPES = ["DECIMAL", "NUMERIC", "VARCHAR", "CHAR", "TIMESTAMP", "FLOAT"];
const BEFORE_OPERAND = "SELECT DISTINCT ALL WHERE AND OR NOT WHEN THEN ELSE BY BETWEEN ON HAVING RETURNING CASE".split(
  " ",
);
const JOIN_KINDS = "LEFT RIGHT FULL INNER OUTER CROSS NATURAL ASOF SEMI ANTI POSITIONAL".split(" ");

/** The tokenizer gives a symbol one character at a time. */
function withOperators(tokens: Token[]): Token[] {
  const joined: Token[] = [];
  for (const token of tokens) {
    const last = joined.at(-1);
    const touches = last?.kind === "symbol" && token.kind === "symbol" && spanOf(last).end === token.start;
    if (touches && /^([<>!=:]=|<>|<<|>>|->>?|=>|::|\/\/|\*\*|\|\||[<@#]>|<@)$/.test(last.text + token.text))
      last.text += token.text;
    else joined.push({ ...token });
  }
  return joined;
}

const endsOperand = (token?: Token): boolean =>
  token !== undefined && (token.kind === "symbol" ? /^[)\]]$/.test(token.text) : !isWord(token, ...BEFORE_OPERAND));

function symbolEdits(tokens: Token[], at: number): Edit[] {
  const token = tokens[at]!;
  if (!endsOperand(tokens[at - 1]))
    return token.text === "-" ? [{ ...spanOf(token), operator: "arithmetic", text: "+" }] : [];
  // The = of an UPDATE's SET assigns.
  if (isWord(tokens[at - 2], "SET")) return [];
  // Before another sign, a minus would start a comment.
  const gap = tokens[at + 1]?.text === "-" && tokens[at + 1]!.start === spanOf(token).end ? " " : "";
  return swapped(SYMBOLS, token.text, spanOf(token)).map((edit) => ({ ...edit, text: edit.text + gap }));
}

function joinEdits(tokens: Token[], at: number): Edit[] {
  let first = at;
  while (isWord(tokens[first - 1], ...JOIN_KINDS)) first--;
  const kind = tokens
    .slice(first, at)
    .map(({ text }) => text.toUpperCase())
    .join(" ");
  if (!/^(|INNER|(LEFT|RIGHT|FULL)( OUTER)?)$/.test(kind)) return [];
  return [
    {
      ...spanOf(tokens[first]!, tokens[at]),
      operator: "join",
      text: /^(|INNER)$/.test(kind) ? "LEFT JOIN" : "INNER JOIN",
    },
  ];
}

function wrapperEdits(tokens: Token[], at: number, source: string): Edit[] {
  const operator = WRAPPERS[tokens[at]!.text.toUpperCase()];
  const parts = operator ? partsFrom(tokens, at + 2, isComma) : [];
  const [first] = parts;
  if (!operator || !first || first.some((token) => isWord(token, "FROM"))) return [];
  const close = tokens[tokens.indexOf(parts.at(-1)!.at(-1)!) + 1];
  const { start, end } = spanOf(first[0]!, first.at(-1));
  return close?.text === ")"
    ? [{ ...spanOf(tokens[at]!, close), operator, text: `(${source.slice(start, end)})` }]
    : [];
}

/** Whether this AND belongs to a BETWEEN. */
function closesBetween(tokens: Token[], at: number): boolean {
  for (let depth = 0; --at >= 0 && depth >= 0;) {
    depth += { ")": 1, "(": -1 }[tokens[at]!.text] ?? 0;
    if (depth === 0 && isWord(tokens[at], "AND", "BETWEEN")) return isWord(tokens[at], "BETWEEN");
  }
  return false;
}

function wordEdits(tokens: Token[], at: number, source: string): Edit[] {
  const [before, token, after] = [tokens[at - 1], tokens[at]!, tokens[at + 1]];
  const [word, span] = [token.text.toUpperCase(), spanOf(token)];
  const replace = (operator: Operator, text: string): Edit[] => [{ ...span, operator, text }];
  const drop = (operator: Operator): Edit[] => [
    { operator, start: span.start, end: after?.start ?? span.end, text: "" },
  ];
  if (before?.text === "." || isWord(before, "AS", "CREATE", "IF")) return [];
  if (word === "JOIN") return joinEdits(tokens, at);
  if (["WHERE", "HAVING", "QUALIFY"].includes(word)) return filterEdits(tokens, at);
  if (word === "ORDER" && isWord(after, "BY")) return orderEdits(tokens, at);
  if (word === "AND") return closesBetween(tokens, at) ? [] : replace("boolean", "OR");
  if (word === "NOT") return drop(isWord(after, "NULL") ? "null" : "boolean");
  if (word === "IS" && !isWord(after, "NOT")) return replace("null", "IS NOT");
  if (["IN", "BETWEEN", "LIKE"].includes(word) && !isWord(before, "NOT", "ROWS", "RANGE", "GROUPS"))
    return replace("comparison", `NOT ${word}`);
  if (word === "DISTINCT" && !isWord(after, "FROM", "ON")) return drop("keep");
  if (word === "UNION")
    return isWord(after, "ALL")
      ? [{ ...spanOf(token, after), operator: "keep", text: "UNION" }]
      : replace("keep", "UNION ALL");
  if (isWord(before, "NULLS")) return replace("sort", word === "FIRST" ? "LAST" : "FIRST");
  if (after?.text !== "(" || WORDS.has(word)) return swapped(WORDS, word, span);
  return [...swapped(FUNCTIONS, word, span), ...wrapperEdits(tokens, at, source)];
}

function isPosition(tokens: Token[], at: number): boolean {
  while (/^(\d+|,|ASC|DESC)$/i.test(tokens[at]?.text ?? "")) at--;
  return isWord(tokens[at], "BY") || (tokens[at]?.text === "(" && isWord(tokens[at - 1], ...SIZED_TYPES));
}

export function parseSql(source: string, engine: string): Parsed {
  const tokens = withOperators(tokenize(source, engine));
  const edits = tokens.flatMap((token, at): Edit[] => {
    if (token.kind === "symbol") return symbolEdits(tokens, at);
    if (token.kind === "word") return wordEdits(tokens, at, source);
    if (token.kind === "number") return isPosition(tokens, at) ? [] : numberEdits(token.text, spanOf(token));
    const isValue = /^'[^\d]/.test(token.text) && /^(=|<>|!=|THEN|ELSE)$/i.test(tokens[at - 1]?.text ?? "");
    return isValue ? [stringEdit(token.text, spanOf(token))] : [];
  });
  return { edits, units: [{ start: 0, end: source.length, defines: [], uses: [], borrows: [], hasEffect: false }] };
}
