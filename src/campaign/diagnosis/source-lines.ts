import { existsSync, readFileSync } from "node:fs";
import type { SourceLocation } from "../../values/observation.js";
import type { Target } from "../../targets/target.js";

export interface SourceLine extends SourceLocation {
  text: string;
}

/** Code that was typed at a prompt has no file. */
export const sourceOf = (file: string): string => (existsSync(file) ? readFileSync(file, "utf8") : "");

const read = new WeakMap<Target, SourceLine[]>();

/** The lines of a side that a call can reach, or all of its lines when it cannot say which. */
export function linesOf(target: Target): SourceLine[] {
  if (!read.has(target)) {
    const { files, lines } = target.info;
    const reachable = new Set(lines.map(({ file, line }) => `${file}:${line}`));
    const all = files.flatMap((file) =>
      sourceOf(file)
        .split(/\r?\n/)
        .map((text, index) => ({ file, line: index + 1, text: text.trim() })),
    );
    read.set(
      target,
      all.filter(({ file, line }) => reachable.size === 0 || reachable.has(`${file}:${line}`)),
    );
  }
  return read.get(target)!;
}

export function mentions(text: string, name: string): boolean {
  const isWordAt = (index: number): boolean => /[\p{L}\p{N}_]/u.test(text[index] ?? "");
  for (let at = name ? text.indexOf(name) : -1; at >= 0; at = text.indexOf(name, at + 1)) {
    if (!isWordAt(at - 1) && !isWordAt(at + name.length)) return true;
  }
  return false;
}

/** A need's subject may be `frame.column`. */
export const columnOf = (subject: string): string => subject.slice(subject.indexOf(".") + 1);

const LIST_OF_NAMES = /(["'])[^"'\n]*\1(\s*,\s*(["'])[^"'\n]*\3)+/g;

/** Whether the code singles a column out. One that it names only in lists, or not at all, is treated like others. */
export const singlesOut = (target: Target, column: string): boolean =>
  linesOf(target).some(({ text }) => mentions(text.replace(LIST_OF_NAMES, ""), column));
