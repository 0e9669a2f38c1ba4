/** Control characters, line separators, lone surrogates, non-characters, and marks that hide or reorder text. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}\p{Noncharacter_Code_Point}\u200b\ufeff]/gu;

const escaped = (text: string): string =>
  text.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** Anyone's text, as one line that moves no cursor and hides nothing. */
export const plainText = (text: string): string => text.replace(UNPRINTABLE, escaped);

/** The same for text that is meant to span lines, such as a traceback. */
export const plainLines = (text: string): string[] =>
  text.split(/\r?\n/).map((line) => plainText(line.replaceAll("\t", "  ")));

/** CI runners obey `::name` at the start of a line, and `##[name]` or `##vso[name]` anywhere in one. */
export const withoutCommands = (text: string): string =>
  text.replace(/^([^\S\n]*):(?=:)/gm, "$1\\:").replace(/(##(?:vso|teamcity)?)\[/gi, "$1\\[");

/** JSON that is as safe to print as to store. */
export function jsonText(data: unknown): string {
  const text = JSON.stringify(data, null, 2)
    .replace(UNPRINTABLE, (found) => (found === "\n" ? found : escaped(found)))
    .replace(/#(?=#(?:vso|teamcity)?\[)/gi, escaped);
  return `${text}\n`;
}

/** One word of a command that a person will paste into a shell. */
export const shellWord = (word: string): string =>
  /^[\w./:@%+=,-]+$/.test(word) ? word.replace(/^-/, "./-") : `'${word.replaceAll("'", "'\\''")}'`;
