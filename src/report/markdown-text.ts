import type { Line } from "./lines.js";
import { plainText } from "./plain-text.js";

const ENTITIES: Record<string, string> = { "<": "&lt;", ">": "&gt;", "&": "&amp;", "`": "&#96;" };

export function markdownCode(text: string): string {
  const content = plainText(text);
  const longest = (content.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const [fence, pad] = ["`".repeat(longest + 1), longest > 0 || /^ | $|^$/.test(content) ? " " : ""];
  return `${fence}${pad}${content}${pad}${fence}`;
}

/** GitHub makes links, mentions and emoji of these however they are escaped. Only a code span stops it. */
const LIVE_WORD = /@|:\/\/|www\.|#\d|GH-\d|:[\w+-]+:/i;

const escapeWord = (word: string): string =>
  word.replace(/[<>&`]/g, (found) => ENTITIES[found]!).replace(/[\\*[\]|~$]|(?<![a-z\d])_|_(?![a-z\d])/gi, "\\$&");

/** Alternates text and code. Messages quote commands in backticks, as Markdown does. */
function piecesOf(text: string): Line {
  return text
    .split(/`([^`]+)`/)
    .flatMap((part, index): Line =>
      index % 2 === 1
        ? [{ code: part }]
        : part.split(/( )/).map((word) => (LIVE_WORD.test(word) ? { code: word } : word)),
    );
}

/** A line in which nothing is markup but our own code spans. */
export function markdownLine(line: Line): string {
  const spans = line.flatMap((span) => (typeof span === "string" ? piecesOf(span) : [span])).filter(Boolean);
  return (
    spans
      .map((span, index) => {
        if (typeof span === "string") return escapeWord(plainText(span));
        // Two code spans side by side would run their fences together.
        return (typeof spans[index - 1] === "object" ? " " : "") + markdownCode(span.code);
      })
      .join("")
      .trimStart()
      // What would start a heading, a list or a rule.
      .replace(/^(\d*)([#+=.)-])/, "$1\\$2")
  );
}

export const markdownText = (text: string): string => markdownLine([text]);

/** Cells are Markdown already. A table splits at a bar even inside a code span. */
export function markdownTable([header = [], ...rows]: readonly string[][]): string {
  const row = (cells: string[]): string => `| ${cells.map((cell) => cell.replace(/\\?\|/g, "\\|")).join(" | ")} |`;
  return [header, header.map(() => "---"), ...rows].map(row).join("\n");
}
