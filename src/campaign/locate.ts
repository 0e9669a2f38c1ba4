import { shownPath } from "../targets/context.js";
import type { SourceLocation } from "../values/observation.js";
import type { Fault } from "./fault.js";
import { sourceOf } from "./naming.js";
import type { Pair } from "./pair.js";
import type { Finding } from "./results.js";

export interface SourceLine extends SourceLocation {
  text: string;
}

const MAX_SUSPECTS = 20;

/** The lines of a side that a call can reach, or all of its lines when it cannot say which. */
export function linesOf({ targets }: Pair, side: keyof Pair["targets"]): SourceLine[] {
  const { files, lines } = targets[side].info;
  const reachable = new Set(lines.map(({ file, line }) => `${file}:${line}`));
  return files
    .flatMap((file) =>
      sourceOf(file)
        .split(/\r?\n/)
        .map((text, index) => ({ file, line: index + 1, text: text.trim() })),
    )
    .filter(({ file, line }) => reachable.size === 0 || reachable.has(`${file}:${line}`));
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

/** Where the candidate raised, else its line that has most to do with the fault, else where its function starts. */
export function locate(pair: Pair, { witness, needs }: Fault, column?: string): Pick<Finding, "location" | "suspects"> {
  const shown = ({ file, line }: SourceLocation) => ({ file: shownPath(file, pair.contexts.candidate), line });
  const lines = linesOf(pair, "candidate");
  const old = new Set(linesOf(pair, "reference").map(({ text }) => text));
  const changed = lines.filter(({ text }) => !old.has(text));
  // When the candidate is an edit of the reference, the fault is in a line that the edit touched.
  const isEdit = changed.length > 0 && changed.length <= lines.length / 2;
  const weightOf = ({ text }: SourceLine): number =>
    (isEdit && !old.has(text) ? 4 : 0) +
    (column && mentions(text, column) ? 2 : 0) +
    Number(needs.some(({ subject }) => mentions(text, columnOf(subject))));
  const [likeliest] = lines.filter((line) => weightOf(line) > 0).sort((a, b) => weightOf(b) - weightOf(a));
  const { candidate } = witness.observed;
  const raisedAt = candidate.outcome === "raised" ? candidate.exception.location : undefined;
  const location = raisedAt ?? likeliest ?? pair.targets.candidate.info.location;
  const suspects = column ? lines.filter(({ text }) => mentions(text, column)) : [];
  return { location: location && shown(location), suspects: suspects.slice(0, MAX_SUSPECTS).map(shown) };
}
