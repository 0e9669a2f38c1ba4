import { readFileSync, realpathSync, statSync } from "node:fs";
import { ParityError } from "../../errors.js";
import { inMebibytes, LIMITS } from "../../limits.js";
import { sha256 } from "../../sha256.js";
import type { Edit, Parsed, Unit } from "./makers/edit.js";

export type Language = "python" | "javascript" | "sql";

export interface SourceFile {
  /** The real path. */
  path: string;
  /** As reports name it. */
  shown: string;
  text: string;
  units: Unit[];
  mutants: Mutant[];
}

export interface Mutant extends Edit {
  /** It stays the same while its own line does, wherever that moves to. */
  id: string;
  source: SourceFile;
  line: number;
  column: number;
  /** The whole lines that the edit touches, before and after it. */
  before: string;
  after: string;
}

const PRAGMA = /(#|\/\/|--|\/\*)\s*pragma: no mutate\b/;

export const mutatedText = ({ source, start, end, text }: Mutant): string =>
  source.text.slice(0, start) + text + source.text.slice(end);

async function parse(text: string, path: string, language: Language, engine: string): Promise<Parsed> {
  if (language === "python") return (await import("./makers/python.js")).parsePython(text);
  if (language === "sql") return (await import("./makers/sql.js")).parseSql(text, engine);
  return (await import("./makers/javascript.js")).parseJavaScript(text, path);
}

/** Finds the line of a position. Lines count from 1. */
export function lineFinder(text: string): (position: number) => number {
  const starts = [0, ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1)];
  return (position) => {
    let [low, high] = [0, starts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      [low, high] = starts[middle]! <= position ? [middle, high] : [low, middle];
    }
    return low + 1;
  };
}

function mutantsOf(source: SourceFile, edits: Edit[]): Mutant[] {
  const { text, shown, units } = source;
  const lineOf = lineFinder(text);
  const [made, namesakes] = [new Set<string>(), new Map<string, number>()];
  const inOrder = edits.toSorted((left, right) => left.start - right.start);
  return inOrder.flatMap((edit) => {
    const { start, end } = edit;
    const from = start === 0 ? 0 : text.lastIndexOf("\n", start - 1) + 1;
    const to = text.includes("\n", end) ? text.indexOf("\n", end) : text.length;
    const [before, after] = [text.slice(from, to), text.slice(from, start) + edit.text + text.slice(end, to)];
    if (before === after || PRAGMA.test(before) || made.has(`${from} ${after}`)) return [];
    made.add(`${from} ${after}`);
    const owner = units.find((unit) => unit.start <= start && start <= unit.end)?.defines[0];
    const name = JSON.stringify([shown, owner, before, after].map((part) => part?.replace(/\s+/g, "")));
    namesakes.set(name, (namesakes.get(name) ?? 0) + 1);
    const id = sha256(`${name}${namesakes.get(name)}`).slice(0, 12);
    return { ...edit, id, source, line: lineOf(start), column: start - from + 1, before, after };
  });
}

export async function sourceFrom(
  text: string,
  path: string,
  shown: string,
  language: Language,
  engine = "duckdb",
): Promise<SourceFile> {
  const { edits, units } = await parse(text, path, language, engine).catch((error: unknown) => {
    throw error instanceof SyntaxError ? new ParityError(`${shown} cannot be mutated: ${error.message}`) : error;
  });
  const source: SourceFile = { path, shown, text, units, mutants: [] };
  source.mutants = mutantsOf(source, edits);
  return source;
}

function decode(bytes: Buffer, shown: string): string {
  const declared = /^(?:.*\n)?[ \t]*#.*?coding[:=][ \t]*([-\w.]+)/.exec(bytes.toString("latin1", 0, 400))?.[1];
  const encoding =
    { fffe: "utf-16le", feff: "utf-16be" }[bytes.toString("hex", 0, 2)] ?? declared?.replace("latin-", "latin");
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n");
  } catch {
    throw new ParityError(`${shown} cannot be mutated: it is not ${encoding ?? "UTF-8"} text. Save it again as UTF-8.`);
  }
}

export function readSource(file: string, shown: string, language: Language, engine?: string): Promise<SourceFile> {
  if (statSync(file).size > LIMITS.configBytes) {
    throw new ParityError(`${shown} cannot be mutated: it is over ${inMebibytes(LIMITS.configBytes)}.`);
  }
  return sourceFrom(decode(readFileSync(file), shown), realpathSync(file), shown, language, engine);
}
