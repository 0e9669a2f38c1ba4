import { stringMatching, type Arbitrary } from "fast-check";
import { ParityError } from "../../errors.js";

/** A Python regular expression, as a test of whole strings and as a source of them. */
export interface Pattern {
  test(text: string): boolean;
  /** May propose strings that `test` refuses, since it passes over lookarounds and word boundaries. */
  arbitrary: Arbitrary<string>;
}

const TOKEN =
  /\\(?:x[\da-f]{2}|u[\da-f]{4}|U[\da-f]{8}|.)|\[\^?\]?(?:\\.|[^\]])*\]|\(\?#[^)]*\)|\(\?P<\w+>|\(\?<?[=!]|\(\?[^:]|\(\?:|(?:\{\d*,\d*\}|\{\d+\}|[*+?])[?+]?|./gisu;
const UNICODE_CLASSES: Record<string, string> = { "\\w": "\\p{L}\\p{N}_", "\\d": "\\p{Nd}" };
const ANCHORS: Record<string, string> = { "\\A": "^", "\\Z": "$", "\\z": "$" };

function refuse(what: string): never {
  throw new ParityError(`uses ${what}, which Parity cannot generate text for`);
}

function escape(token: string): string {
  const [, letter = "", digits = ""] = /^\\(.)(.*)$/su.exec(token) ?? [];
  if (digits) return `\\u{${digits}}`;
  if (/[dDwWsSnrtfv]/.test(letter)) return token;
  if (/\d/.test(letter)) refuse("a backreference or an octal escape");
  if (/[a-z]/i.test(letter)) refuse(`\\${letter}`);
  return `\\u{${letter.codePointAt(0)!.toString(16)}}`;
}

function characterClass(token: string, unicode: boolean): string {
  const [, negation, body = ""] = /^\[(\^?)(.*)\]$/su.exec(token)!;
  const members = body.replace(/\\(?:x[\da-f]{2}|u[\da-f]{4}|U[\da-f]{8}|.)|[[\]]/gisu, (member) =>
    member.length === 1 ? `\\${member}` : (unicode && UNICODE_CLASSES[member]) || escape(member),
  );
  // A dash beside a class such as \w is a dash, which JavaScript wants escaped.
  return `[${negation}${members.replace(/(\\[dws]|\\p\{\w+\}_?)-/gi, "$1\\-")}]`;
}

function translate(token: string, forTest: boolean): string {
  if (token.startsWith("(?#")) return "";
  if (token.startsWith("(?P<")) return "(";
  if (/^\(\?[^:=!<]/.test(token)) refuse(`the group ${token}…)`);
  if (/^\\b$/i.test(token)) return forTest ? token : "";
  if (token.startsWith("[") && token.length > 1) return characterClass(token, forTest);
  if (token.startsWith("\\")) {
    const members = forTest && UNICODE_CLASSES[token.toLowerCase()];
    if (members) return `[${token === token.toLowerCase() ? "" : "^"}${members}]`;
    return ANCHORS[token] ?? escape(token);
  }
  if (/^[{*+?].*\+$/.test(token)) refuse("a possessive quantifier");
  return /^[{}\]]$/.test(token) ? `\\${token}` : token.replace(/^\{,/, "{0,");
}

function withoutLookarounds(tokens: string[]): string[] {
  let depth = 0;
  return tokens.filter((token) => {
    if (depth === 0 && !/^\(\?<?[=!]$/.test(token)) return true;
    depth += token === ")" ? -1 : Number(token.startsWith("(") && !token.endsWith(")"));
    return false;
  });
}

/** Throws a `ParityError` whose message continues "the regex ...". */
export function compilePattern(python: string): Pattern {
  const [prefix = "", flags = ""] = /^\(\?([aisu]+)\)/.exec(python) ?? [];
  const tokens = python.slice(prefix.length).match(TOKEN) ?? [];
  const whole = (parts: string[], forTest: boolean): string =>
    `^(?:${parts.map((token) => translate(token, forTest)).join("")})$`;
  // Here JavaScript and Python agree only on ASCII.
  const asciiOnly = /[ai]/.test(flags) || /\\[bB]|\[[^\]]*\\[WDS]/.test(python);
  try {
    const exact = new RegExp(whole(tokens, true), `u${flags.replace(/[au]/g, "")}`);
    const arbitrary = stringMatching(new RegExp(whole(withoutLookarounds(tokens), false), "u"));
    return { test: (text) => exact.test(text) && !(asciiOnly && /[^\0-\x7f]/.test(text)), arbitrary };
  } catch (error) {
    if (error instanceof ParityError) throw error;
    throw new ParityError(`cannot be read (${(error as Error).message.split(": ").at(-1)})`);
  }
}
