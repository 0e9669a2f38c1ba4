import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, renameSync, rmSync } from "node:fs";
import { chmodSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type * as z from "zod";
import { validate } from "../config/validate.js";
import { isSystemError, ParityError } from "../errors.js";
import { inMebibytes, LIMITS } from "../limits.js";

/** Replaces a file whole or not at all, and makes its folder. A device or a pipe, such as /dev/stdout, is written to. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  const old = statSync(path, { throwIfNoEntry: false });
  if (old?.isFile() === false) return writeFileSync(path, content);
  // Not write-file-atomic: it takes a short write, as on a disk that fills, for a whole one.
  const target = old ? realpathSync(path) : path;
  const draft = join(dirname(target), `.draft-${randomUUID()}`);
  try {
    writeFileSync(draft, content, { flag: "wx", flush: true });
    if (old) chmodSync(draft, old.mode);
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** For a command that writes a file which the user may have edited since. */
export function refuseExisting(path: string, force?: boolean): void {
  if (!force && existsSync(path)) throw new ParityError(`${path} exists. Use --force to replace it.`);
}

/** Makes a folder that git ignores. One that holds other files is the user's own, and is left as it is. */
export function makeIgnoredFolder(folder: string, { shared = false } = {}): void {
  mkdirSync(folder, { recursive: true });
  const ignore = join(folder, ".gitignore");
  if (!existsSync(ignore) && !(shared && readdirSync(folder).length > 0)) writeWhole(ignore, "*\n");
}

function isTooDeep(data: unknown, depth = 0): boolean {
  if (typeof data !== "object" || data === null) return false;
  // A tagged value takes three levels of JSON for each of its own.
  return depth > LIMITS.nesting * 4 || Object.values(data).some((item) => isTooDeep(item, depth + 1));
}

/** Checks JSON that Parity wrote earlier, and that anyone may have changed since. */
export function parseDocument<T>(bytes: Uint8Array, schema: z.ZodType<T>, label: string): T {
  if (bytes.length > LIMITS.documentBytes) throw tooLarge(label, LIMITS.documentBytes);
  let data: unknown;
  try {
    data = JSON.parse(new TextDecoder().decode(bytes));
  } catch (error) {
    throw new ParityError(`${label} is not valid JSON.`, (error as Error).message);
  }
  if (isTooDeep(data)) throw new ParityError(`${label} is nested too deeply.`);
  return validate(schema, data, () => label);
}

const tooLarge = (label: string, limit: number): ParityError =>
  new ParityError(`${label} is over ${inMebibytes(limit)}, which is Parity's limit.`);

/** Reads an ordinary file, of no more than `limit` bytes. */
export function readBounded(path: string, limit: number, label = path): Buffer {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new ParityError(`Cannot read ${label}: it is not a file.`);
    if (stats.size > limit) throw tooLarge(label, limit);
    return readFileSync(path);
  } catch (error) {
    if (!isSystemError(error)) throw error;
    throw new ParityError(`Cannot read ${label}: ${error.code === "ENOENT" ? "there is no such file" : error.code}.`);
  }
}

export const readDocument = <T>(path: string, schema: z.ZodType<T>): T =>
  parseDocument(readBounded(path, LIMITS.documentBytes), schema, path);
