import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { formatValue } from "../../src/values/format.js";
import type { Frame } from "../../src/values/frame.js";

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "parity-test-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** One line for each column: its name, its type and its cells. */
export const linesOf = (frame: Frame): string[] =>
  frame.columns.map((column) => `${column.name} ${column.type.name}: ${column.cells.map(formatValue).join(", ")}`);
