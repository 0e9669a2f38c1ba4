import { fromJson, type Json } from "../../values/json.js";
import { distinct } from "../../values/order.js";
import { parseIso, parseSpan } from "../../values/time.js";
import { isList, type Value } from "../../values/value.js";
import { isWord, type Token } from "./tokens.js";

/** Each starts a new expression. AND does not, since both of its conditions must hold in one row. */
const BOUNDARIES = ["SELECT", "FROM", "WHERE", "HAVING", "QUALIFY", "ON", "WHEN", "OR", "AS", "GROUP", "ORDER"];
const MATCHERS = ["LIKE", "ILIKE", "GLOB"];

const swapCase = (text: string): string => (text === text.toLowerCase() ? text.toUpperCase() : text.toLowerCase());

/** What a pattern matches, and near misses on which engines and dataframes disagree: letter case, and `_`. */
function patternValues(pattern: string): string[] {
  const bare = pattern.replace(/[%*]/g, "");
  const filled = pattern.replace(/[%*_?]/g, "x");
  return [bare, filled, swapCase(bare), swapCase(filled)];
}

function stringValues(token: Token, before: Token | undefined): Value[] {
  if (token.text.startsWith("$")) return [];
  const text = token.text.slice(token.text.indexOf("'") + 1, -1).replaceAll("''", "'");
  if (isWord(before, ...MATCHERS)) return patternValues(text);
  const span = isWord(before, "INTERVAL") ? parseSpan(text) : undefined;
  if (span !== undefined) return [{ kind: "duration", ns: span }];
  const time = parseIso(text);
  return time ? [text, time] : [text];
}

function numberValue({ text }: Token, before: Token | undefined, earlier: Token | undefined): Value {
  const followsOperand = earlier && (earlier.text === ")" || earlier.kind === "number" || earlier.kind === "name");
  const signed = before?.text === "-" && !followsOperand ? `-${text}` : text;
  return /^\d+$/.test(text) ? BigInt(signed) : Number(signed);
}

/** The literals and parameter values of a script, grouped by the expression that they stand in. */
export function constantsIn(tokens: Token[], parameters: Record<string, Json>): Value[][] {
  const groups: Value[][] = [[]];
  tokens.forEach((token, index) => {
    const group = groups.at(-1)!;
    if (token.text === ";" || isWord(token, ...BOUNDARIES)) groups.push([]);
    else if (token.kind === "string") group.push(...stringValues(token, tokens[index - 1]));
    else if (token.kind === "number") group.push(numberValue(token, tokens[index - 1], tokens[index - 2]));
    else if (token.kind === "parameter") {
      const value = fromJson(parameters[token.text.slice(1)] ?? null);
      group.push(...(isList(value) ? value.items : [value]).filter((item) => item !== null));
    }
  });
  return groups.filter((group) => group.length > 0).map(distinct);
}
