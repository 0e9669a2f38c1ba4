import { readFileSync, realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { isSystemError } from "../../errors.js";
import { inMebibytes, LIMITS } from "../../limits.js";
import type { Json } from "../../values/json.js";
import { keywordsOf, shownPath } from "../context.js";
import { TargetFailure, type TargetContext } from "../target.js";
import type { Statement } from "./protocol.js";
import { isWord, splitStatements, tokenize, type Token } from "./tokens.js";

/** Text to run in place of a file's, by the file's real path. */
export type Replacements = Readonly<Record<string, string>>;

export interface Script {
  file: string;
  text: string;
  tokens: Token[];
  statements: Statement[];
}

/** Everything runs in a transaction that is rolled back. A script's own BEGIN and COMMIT are dropped. */
const WRAPPERS = ["BEGIN", "START", "COMMIT", "END"];
const UNDOERS = ["ROLLBACK", "ABORT", "SAVEPOINT", "RELEASE"];

/** The values that `$name` and `$1` can stand for. The side's own parameters come first. */
export function parametersOf({ spec, side }: TargetContext): Record<string, Json> {
  const positional = Object.fromEntries(spec.static_args.map((value, index) => [index + 1, value]));
  return { ...positional, ...keywordsOf(spec, side), ...spec[side].parameters };
}

function decode(bytes: Buffer): string {
  const encoding = { fffe: "utf-16le", feff: "utf-16be" }[bytes.toString("hex", 0, 2)] ?? "utf-8";
  return new TextDecoder(encoding, { fatal: true }).decode(bytes);
}

function readText(path: string, context: TargetContext, replacements: Replacements): [file: string, text: string] {
  const { side, placement } = context;
  const placed = resolve(placement.root, path);
  const refuse = (cause: string) => new TargetFailure(`The ${side} cannot read ${path}: ${cause}.`);
  try {
    if (statSync(placed).size > LIMITS.configBytes) throw refuse(`it is over ${inMebibytes(LIMITS.configBytes)}`);
    const text = replacements[realpathSync(placed)] ?? decode(readFileSync(placed));
    return [placed, text.replace(/\r\n?/g, "\n")];
  } catch (error) {
    if (isSystemError(error)) throw refuse(error.code === "ENOENT" ? "there is no such file" : error.code!);
    throw error instanceof TypeError ? refuse("it is not UTF-8 text. Save it again as UTF-8") : error;
  }
}

const linesIn = (text: string): number => text.split("\n").length - 1;

function statementOf(tokens: Token[], file: string, source: string, line: number): Statement {
  const [start, end] = [tokens[0]!.start, tokens.at(-1)!.start + tokens.at(-1)!.text.length];
  const marks = tokens.filter(({ kind }) => kind === "parameter");
  const starts = [start, ...marks.map((mark) => mark.start + mark.text.length)];
  return {
    file,
    line,
    text: source.slice(start, end),
    parts: starts.map((from, index) => source.slice(from, marks[index]?.start ?? end)),
    names: marks.map(({ text }) => text.slice(1)),
  };
}

export function readScript(path: string, context: TargetContext, replacements: Replacements = {}): Script {
  const [file, text] = readText(path, context, replacements);
  return parseScript(file, text, context);
}

export function parseScript(file: string, text: string, context: TargetContext): Script {
  const tokens = tokenize(text, context.spec[context.side].engine ?? "duckdb");
  const parameters = parametersOf(context);
  const refuse = ({ start }: Token, problem: string): never => {
    const location = { file: shownPath(file, context), line: 1 + linesIn(text.slice(0, start)) };
    throw new TargetFailure(`The ${context.side} (${location.file}:${location.line}) ${problem}`, undefined, location);
  };
  const statements: Statement[] = [];
  let [line, counted] = [1, 0];
  for (const statement of splitStatements(tokens)) {
    const [first, second] = statement as [Token, Token?];
    if (isWord(first, ...UNDOERS) || (isWord(first, "PREPARE") && isWord(second, "TRANSACTION"))) {
      refuse(first, `uses ${first.text.toUpperCase()}, but Parity runs it in a transaction of its own. Remove it.`);
    }
    if (isWord(first, ...WRAPPERS)) continue;
    // A function's body numbers its own arguments.
    const own = isWord(first, "CREATE", "PREPARE") ? /^\$\d+$/ : /^$/;
    const marked = statement.map((token): Token => (own.test(token.text) ? { ...token, kind: "symbol" } : token));
    const unbound = marked.find(({ kind, text }) => kind === "parameter" && !Object.hasOwn(parameters, text.slice(1)));
    if (unbound) refuse(unbound, `uses ${unbound.text}, which has no value. Add it to the side's \`parameters\`.`);
    [line, counted] = [line + linesIn(text.slice(counted, first.start)), first.start];
    statements.push(statementOf(marked, file, text, line));
  }
  return { file, text, tokens, statements };
}
