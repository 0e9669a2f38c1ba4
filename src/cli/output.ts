import { explainError } from "../report/explain-error.js";
import { jsonText, plainLines, withoutCommands } from "../report/plain-text.js";

/** Prints lines that a renderer has escaped already, and may have coloured. */
export function printRendered(lines: readonly string[], stream: NodeJS.WritableStream = process.stdout): void {
  stream.write(withoutCommands(`${lines.join("\n")}\n`));
}

/** Prints anyone's text, as text. */
export const print = (text: string, stream?: NodeJS.WritableStream): void => printRendered(plainLines(text), stream);

export const printJson = (data: unknown): void => void process.stdout.write(jsonText(data));

export function printError(error: unknown, values?: boolean): void {
  process.stderr.write(explainError(error, values));
}
