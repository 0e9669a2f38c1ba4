import { asParityError } from "../errors.js";
import { plainLines, withoutCommands } from "./plain-text.js";
import { showsValues } from "./visibility.js";

/** Anything thrown, as text that is safe to print. */
export function explainError(error: unknown, values?: boolean): string {
  const { message, detail } = asParityError(error);
  const text = `error: ${message}${detail && showsValues(values) ? `\n${detail}` : ""}`;
  return withoutCommands(`${plainLines(text).join("\n")}\n`);
}
