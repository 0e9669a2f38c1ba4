/** Just enough of SQL's lexical rules to find statements, parameters and constants. The engine does the parsing. */
export interface Token {
  kind: "comment" | "string" | "name" | "parameter" | "number" | "word" | "symbol";
  text: string;
  start: number;
}

const QUOTES = {
  // In E'…' a backslash escapes, and $tag$…$tag$ holds anything.
  standard: String.raw`(?<string>[eE]'(?:[^'\\]|\\[^]|'')*'|'[^']*(?:''[^']*)*'|\$(?<tag>[\p{L}_]\w*|)\$[^]*?\$\k<tag>\$)|(?<name>"[^"]*(?:""[^"]*)*"|\x60[^\x60]*\x60)`,
  sqlite: String.raw`(?<string>'[^']*(?:''[^']*)*')|(?<name>"[^"]*(?:""[^"]*)*"|\x60[^\x60]*\x60|\[[^\]]*\])`,
};

const REST = String.raw`(?<parameter>\$[\p{L}\p{N}_]+)|(?<number>(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)|(?<word>[\p{L}_][\p{L}\p{N}_$]*)|(?<symbol>\S)`;
const KINDS = ["comment", "string", "name", "parameter", "number", "word", "symbol"] as const;

/** Block comments nest, except in SQLite. One that is never closed runs to the end. */
function commentEnd(sql: string, start: number, nests: boolean): number {
  const marks = /\/\*|\*\//g;
  marks.lastIndex = start + 2;
  for (let depth = 1, mark; (mark = marks.exec(sql));) {
    if (mark[0] === "/*") {
      if (nests) depth++;
      else marks.lastIndex--;
    } else if (--depth === 0) return marks.lastIndex;
  }
  return sql.length;
}

/** Everything but white space and comments. */
export function tokenize(sql: string, engine: string): Token[] {
  const isSqlite = engine === "sqlite";
  const pattern = new RegExp(
    String.raw`(?<comment>--.*|/\*)|${QUOTES[isSqlite ? "sqlite" : "standard"]}|${REST}`,
    "gu",
  );
  const tokens: Token[] = [];
  for (let match; (match = pattern.exec(sql));) {
    const kind = KINDS.find((name) => match.groups![name] !== undefined)!;
    if (match[0] === "/*") pattern.lastIndex = commentEnd(sql, match.index, !isSqlite);
    if (kind !== "comment") tokens.push({ kind, text: match[0], start: match.index });
  }
  return tokens;
}

export const isWord = (token: Token | undefined, ...words: string[]): boolean =>
  token?.kind === "word" && words.includes(token.text.toUpperCase());

/** Whether this BEGIN opens the body of a trigger or a function, whose own semicolons do not end the statement. */
function opensBody(statement: Token[], next: Token | undefined): boolean {
  if (!isWord(statement[0], "CREATE")) return false;
  return isWord(next, "ATOMIC") || statement.slice(1, 3).some((token) => isWord(token, "TRIGGER"));
}

export function splitStatements(tokens: Token[]): Token[][] {
  const statements: Token[][] = [[]];
  let depth = 0;
  tokens.forEach((token, index) => {
    const statement = statements.at(-1)!;
    if (token.text === ";" && depth === 0) return void statements.push([]);
    if (isWord(token, "BEGIN") ? opensBody(statement, tokens[index + 1]) : depth > 0 && isWord(token, "CASE")) depth++;
    else if (depth > 0 && isWord(token, "END")) depth--;
    statement.push(token);
  });
  return statements.filter((statement) => statement.length > 0);
}
