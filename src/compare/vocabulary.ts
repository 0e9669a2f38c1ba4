import { formatValue } from "../values/format.js";
import type { Step } from "./mismatch.js";

/** Says whether a name is one that a person chose, and so may be shown. One that came out of the data may not. */
export type Vocabulary = (name: string) => boolean;

/** Suffixes and names that dataframe libraries add by themselves. */
const LIBRARY_WORDS = "index level count len size sum mean min max proportion variable value literal x y left right";
const WORD = /[\p{L}\p{N}_]+/gu;

/** `names` are whole names: input headers and the code's strings. `texts` are the config and the source files. */
export function vocabularyOf(names: Iterable<string>, texts: readonly string[]): Vocabulary {
  const known = new Set([...names, ...[LIBRARY_WORDS, ...texts].flatMap((text) => text.match(WORD) ?? [])]);
  const isKnown = (name: string): boolean => known.has(name) || known.has(`_${name}`) || known.has(`${name}_`);
  // `amount_sum` is made of a header and a word in the code.
  const isCompound = (name: string): boolean =>
    [...name.matchAll(/_/g)].some(({ index }) => isKnown(name.slice(0, index)) && isKnown(name.slice(index + 1)));
  const isQuoted = (name: string): boolean =>
    texts.some((text) => ['"', "'", "`"].some((quote) => text.includes(quote + name + quote)));
  const verdicts = new Map<string, boolean>();
  return (name) => {
    if (!verdicts.has(name)) verdicts.set(name, known.has(name) || isCompound(name) || isQuoted(name));
    return verdicts.get(name)!;
  };
}

/**
 * A path as reports show it, such as `$.refunds.total`. A name from the data is replaced by its position, or with
 * `general` by `*`, as is a list's index.
 */
export function formatPath(path: readonly Step[], isKnown: Vocabulary, general = false): string {
  const steps = path.map((step) => {
    if ("label" in step) return `.${step.label}`;
    if ("index" in step) return general && !step.fixed ? "[*]" : `[${step.index}]`;
    const [noun, name] =
      "column" in step
        ? ["column", step.column]
        : ["key", typeof step.key === "string" ? step.key : formatValue(step.key)];
    const isData = "isData" in step;
    if (name === "" && !isData) return "";
    if (!isData && isKnown(name)) return `.${name}`;
    return general ? ".*" : `.<${noun} ${step.position + 1}>`;
  });
  return `$${steps.join("")}`;
}
