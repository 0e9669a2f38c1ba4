import { formatValue } from "../../values/format.js";
import { isNumeric, isTemporal, type Value } from "../../values/value.js";

export const WORDS = (
  "a b c A B x north south east west red Green blue apple Banana cherry alpha beta open closed New old item user " +
  "Oslo Lima Kyoto A1 B2 x9 10 42 7"
).split(" ");

export const SEPARATORS = [" ", " ", "-", "_", ".", ",", "/", "@", ":", ", ", "  ", ";", "|"];

/**
 * Only characters that have been in Unicode for decades: libraries ship different versions of its tables, and would
 * otherwise disagree about letters that no real data holds.
 */
// prettier-ignore
export const ODD_TEXT = [
  "", " ", " a", "a ", "A", "é", "ß", "😀", "a b", "007", "\t", "a\nb", "null", "NaN", "nan", "None", "NA", "-",
  "e\u0301", "İ", "ı", "Σ", "ς", "ΟΔΟΣ", "ﬁ", "ǆ", "É", "日本", "\u00a0", "a\u00a0", "\u3000", "\u200b", "٣", "²", "Ａ",
  "0", "1", "-1", "-12", "+1", "1.0", "1.5", "1e3", "1,000", " 1", "9", "10", "true", "True", "2024-02-29", "<NA>",
  "%", "_", ".", "*", "\\", "'", '"', "(", "[", "$", "^", "?", "+", "/", ",", "a\n", "\r\n", "a  b", "a\tb", "o'neil", "aB",
];

export const CHARACTERS = [..."aabcexyzABZ00123789  -_.,/@:'%#&+éÉßñü日😀"];

const titled = (text: string): string => text.slice(0, 1).toUpperCase() + text.slice(1).toLowerCase();

export const respellings = (text: string): string[] => [
  text.toUpperCase(),
  text.toLowerCase(),
  titled(text),
  ` ${text}`,
  `${text} `,
  text + text,
  [...text].slice(0, -1).join(""),
];

/** Text that a constant in the code may be compared with, searched for, or split on. */
export function textsFor(constant: Value): string[] {
  if (typeof constant === "string") {
    // `.` is a character to one library and a wildcard to the next, and so are SQL's `%` and `_`.
    const filled = [constant.replace(/[%^$\\]/g, ""), constant.replace(/[._%]/g, "x")];
    const placed = [
      `${constant}a`,
      `a${constant}`,
      `a${constant}b`,
      `a${constant}b${constant}c`,
      `a${constant}${constant}b`,
    ];
    return [constant, constant, constant, constant, ...new Set([...respellings(constant), ...filled, ...placed])];
  }
  if (!isNumeric(constant) && !isTemporal(constant)) return [];
  const length = typeof constant === "bigint" && constant > 0n && constant <= 300n ? Number(constant) : 0;
  const ofLength = [length - 1, length, length + 1].flatMap((count) =>
    length === 0 ? [] : ["a", "7", "é", "😀"].map((character) => character.repeat(count)),
  );
  return [formatValue(constant), ...ofLength];
}
