import { constantFrom, string, type Random } from "fast-check";
import { isBytes, type Value } from "../../values/value.js";
import { chance, pick, randomFor } from "../chance.js";
import { once } from "../once.js";
import { compilePattern, type Pattern } from "./pattern.js";
import type { ValueSet } from "./value-set.js";
import { CHARACTERS, ODD_TEXT, respellings, SEPARATORS, textsFor, WORDS } from "./words.js";

export interface TextRange {
  minLength?: number;
  maxLength?: number;
  pattern?: Pattern;
}

const LONGEST_EDGE = 300;
const PATTERN_SAMPLES = 120;
const lengthOf = (text: string): number => (/[\ud800-\udfff]/.test(text) ? [...text].length : text.length);
const plainness = (text: string): string =>
  String(lengthOf(text)).padStart(6, "0") + text.replace(/[^a-z0-9A-Z]/g, "~$&");

/** Strings that match a constant, if it reads as a regular expression. */
function matchesOf(constant: Value): string[] {
  if (typeof constant !== "string" || !/\\[dwsb]|\[.+\]|[+*?|]|\{\d/.test(constant) || /\d{3}\}/.test(constant))
    return [];
  try {
    const [{ arbitrary }, random] = [compilePattern(constant), randomFor(constant)];
    const found = Array.from({ length: 8 }, () => arbitrary.generate(random, undefined).value);
    return [...found, `a ${found[0]}`, `${found[1]} a`, `${found[2]} ${found[3]}`, `${found[4]}\n`];
  } catch {
    return [];
  }
}

/** The text with a part written over its start, its end or some place between. */
function overwritten(text: string, part: string, at: number): string {
  const [characters, start] = [[...text], Math.max(0, Math.min(at, lengthOf(text) - lengthOf(part)))];
  return characters.toSpliced(start, lengthOf(part), part).join("");
}

export function texts({ minLength = 0, maxLength = Infinity, pattern }: TextRange): ValueSet {
  const contains = (value: Value): boolean => {
    if (typeof value !== "string" || !value.isWellFormed() || value.includes("\0")) return false;
    const length = lengthOf(value);
    return length >= minLength && length <= maxLength && (pattern?.test(value) ?? true);
  };
  const sized = (text: string): string =>
    text.length > maxLength
      ? [...text].slice(0, maxLength).join("")
      : text + "a".repeat(Math.max(0, minLength - lengthOf(text)));
  const free = once(() =>
    string({ unit: constantFrom(...CHARACTERS), minLength, maxLength: Math.min(maxLength, minLength + 24) }),
  );
  const draw = (random: Random): string => (pattern?.arbitrary ?? free()).generate(random, undefined).value;
  const samples = once(() => {
    const random = randomFor("pattern");
    const drawn = Array.from(
      { length: PATTERN_SAMPLES },
      (_, index) => pattern!.arbitrary.generate(random, index % 3 || undefined).value,
    );
    // Stretching a character reaches a minimum length that the pattern alone seldom gives.
    const stretched = drawn.flatMap((text) => [
      text,
      text.padEnd(minLength, text.at(-1)),
      text.padStart(minLength, text[0]),
      sized(text),
    ]);
    const plain = stretched.flatMap((text) => [
      text,
      text.replace(/[a-z]/g, "a").replace(/[A-Z]/g, "A").replace(/\d/g, "1"),
    ]);
    return [...new Set(plain)].filter(contains).sort((left, right) => (plainness(left) < plainness(right) ? -1 : 1));
  });

  function nth(index: number): string | undefined {
    if (pattern) return samples()[index];
    const letters = [...index.toString(26)].map((digit) => String.fromCharCode(97 + parseInt(digit, 26))).join("");
    return maxLength === 0 && index === 0 ? "" : letters.padStart(minLength, "a");
  }

  function ordinary(random: Random): string {
    let text = pick(random, WORDS);
    while (chance(random, 0.25)) text += pick(random, SEPARATORS) + pick(random, WORDS);
    return sized(text);
  }

  function near(text: string, random: Random, constant?: Value): string {
    const part = typeof constant === "string" ? constant : pick(random, pick(random, [ODD_TEXT, WORDS, SEPARATORS]));
    if (constant === undefined && chance(random, 0.5)) return pick(random, respellings(text));
    if (pattern && random.nextBoolean())
      return overwritten(text, part, pick(random, [0, Infinity, random.nextInt(0, 8)]));
    const joint = chance(random, 0.25) ? pick(random, SEPARATORS) : "";
    return pick(random, [text + joint + part, part + joint + text, text + part + pick(random, WORDS)]);
  }

  return {
    size: maxLength === 0 ? 1 : Infinity,
    contains,
    nth,
    edges() {
      if (pattern) return [...samples().slice(0, 2), ...samples().slice(-2), ...ODD_TEXT];
      const longest = Math.min(maxLength, LONGEST_EDGE);
      return [...ODD_TEXT.map(sized), "x".repeat(longest), "é".repeat(longest)];
    },
    ordinary: pattern ? draw : ordinary,
    wide: (random) => (random.nextBoolean() ? draw(random) : near(pattern ? draw(random) : ordinary(random), random)),
    fit(constant) {
      const wanted = [...textsFor(constant), ...matchesOf(constant)];
      if (!pattern) return minLength > 1 ? wanted.map(sized) : wanted;
      const hosts = samples().filter((_, index) => index % Math.ceil(samples().length / 4) === 0);
      const parts = typeof constant === "string" ? [constant, ...respellings(constant).slice(0, 3)] : [];
      const inside = (part: string) =>
        hosts.flatMap((host) => [
          overwritten(host, part, 0),
          overwritten(host, part, Infinity),
          part + host,
          host + part,
        ]);
      return [...wanted, ...parts.flatMap(inside)];
    },
    near: (value, random, constant) => near(value as string, random, constant),
    simpler(value) {
      const characters = [...(value as string)];
      const simple = [nth(0), nth(1), nth(2)].filter((text) => text !== undefined);
      if (simple.includes(value as string)) return simple.slice(0, simple.indexOf(value as string));
      const spans = [Math.ceil(characters.length / 2), Math.ceil(characters.length / 8), 1];
      const shorter = [...new Set(spans)].flatMap((span) =>
        characters.flatMap((_, at) =>
          at % span === 0 && at < span * 40 ? [characters.toSpliced(at, span).join("")] : [],
        ),
      );
      const plainer = characters.slice(0, 40).flatMap((character, at) => {
        const plain = /\d/.test(character) ? "1" : /[A-Z]/.test(character) ? "A" : "a";
        return [...new Set(["a", plain])].map((other) => characters.with(at, other).join(""));
      });
      return [...new Set([...simple, ...shorter, "a".repeat(characters.length), ...plainer])].filter(
        (text) => text !== value,
      );
    },
  };
}

/** Byte strings, made as text of one character for each byte. */
export function byteStrings(range: TextRange): ValueSet {
  const inner = texts(range);
  const wrap = (text: Value): Value => ({ kind: "bytes", bytes: Buffer.from(text as string, "latin1") });
  const unwrap = (value: Value): Value => (isBytes(value) ? Buffer.from(value.bytes).toString("latin1") : value);
  return {
    size: inner.size,
    contains: (value) => isBytes(value) && inner.contains((unwrap(value) as string).replaceAll("\0", "\x01")),
    nth: (index) => wrap(inner.nth(index) ?? ""),
    edges: () => ["\0", "a\0", "\xff\xfe", ...inner.edges()].map(wrap),
    ordinary: (random) => wrap(inner.ordinary(random)),
    wide: (random) => wrap(inner.wide(random)),
    fit: (constant) => inner.fit(unwrap(constant)).map(wrap),
    near: (value, random) => wrap(inner.near(unwrap(value), random)),
    simpler: (value) => inner.simpler(unwrap(value)).map(wrap),
  };
}
