import { readBounded } from "../../evidence/files.js";
import { ParityError } from "../../errors.js";
import { LIMITS } from "../../limits.js";
import type { SourceLocation } from "../../values/observation.js";
import { shortened } from "../marks.js";
import { aside, markup, table, type Content } from "./markup.js";

const CONTEXT_LINES = 3;
const MAX_NOTES = 200;
const MAX_LINE_CHARACTERS = 400;

/** Something to say of one line of the user's code. The file is named as in a report. */
export interface SourceNote extends SourceLocation {
  text: Content;
}

/** A line of an installed package has no file in the project. */
function linesOf(file: string): string[] {
  try {
    return readBounded(file, LIMITS.configBytes).toString().trimEnd().split(/\r?\n/);
  } catch (error) {
    if (error instanceof ParityError) return [];
    throw error;
  }
}

function fileHtml(file: string, notes: readonly SourceNote[]): Content {
  const lines = linesOf(file);
  const around = ({ line }: SourceNote): number[] =>
    Array.from({ length: 2 * CONTEXT_LINES + 1 }, (_, at) => line - CONTEXT_LINES + at).filter(
      (number) => number === line || (number >= 1 && number <= lines.length),
    );
  const shown = [...new Set(notes.flatMap(around))].sort((left, right) => left - right);
  const rows = shown.map((number, at) => {
    const own = notes.filter(({ line }) => line === number);
    const kinds = [own.length > 0 && "noted", at > 0 && shown[at - 1] !== number - 1 && "gap"].filter(Boolean);
    const code = shortened((lines[number - 1] ?? "").replaceAll("\t", "    "), MAX_LINE_CHARACTERS);
    return markup`<tr class="${kinds.join(" ")}">
      <th scope="row">${number}</th><td><div class="code">${code}</div>${own.map(({ text }) => markup`<div class="note">${text}</div>`)}</td>
    </tr>`;
  });
  return markup`<figure><figcaption>${file}</figcaption>${table(`Source of ${file}`, false, rows, "source")}</figure>`;
}

/** The noted lines of each file, with a few of their neighbours. */
export function sourceHtml(all: readonly SourceNote[]): Content {
  const notes = all.slice(0, MAX_NOTES);
  const files = [...new Set(notes.map(({ file }) => file))];
  return [
    files.map((name) =>
      fileHtml(
        name,
        notes.filter(({ file }) => file === name),
      ),
    ),
    all.length > notes.length && aside(`${all.length - notes.length} more`),
  ];
}
