import type { SourceLocation } from "../values/observation.js";
import { plainText } from "./plain-text.js";

/** A sentence in no particular format. Nothing in it is escaped yet: each renderer does that for its own. */
export type Line = Span[];
export type Span = string | { code: string };

export const code = (text: string): Span => ({ code: text });

export const codeList = (texts: readonly string[]): Line =>
  texts.flatMap((text, index) => (index > 0 ? [", ", code(text)] : [code(text)]));

export const placeOf = ({ file, line }: SourceLocation): string => `${file}:${line}`;

export const lineAsText = (line: Line, styleCode = (text: string) => text): string =>
  line.map((span) => (typeof span === "string" ? plainText(span) : styleCode(plainText(span.code)))).join("");

/** The first `limit` items, and the words for the rest. */
export function firstFew<T>(items: readonly T[], limit: number): [shown: T[], rest: string] {
  return [items.slice(0, limit), items.length > limit ? ` and ${items.length - limit} more` : ""];
}
