import { existsSync, lstatSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import * as z from "zod";
import { isSystemError, ParityError } from "../errors.js";
import { VERSION } from "../installation.js";
import { LIMITS } from "../limits.js";
import { sha256 } from "../sha256.js";
import { parseDocument, readBounded } from "./files.js";

export type Files = Map<string, Uint8Array>;

export const MANIFEST = "manifest.json";
const MAX_FILES = 10_000;

export const manifestSchema = z.object({
  version: z.literal(1, "is not 1, so another tool or another version of Parity wrote this folder"),
  kind: z.enum(["evidence", "contract"], "is unknown, so another tool wrote this folder"),
  parity_version: z.string(),
  files: z
    // A plain name cannot lead out of the folder.
    .record(
      z.string().regex(/^[a-z][a-z0-9-]*\.[a-z]+$/, "is not a plain file name"),
      z.object({ sha256: z.string(), bytes: z.int().min(0) }),
    )
    .refine((files) => Object.keys(files).length <= MAX_FILES, "lists too many files"),
});

type Kind = z.output<typeof manifestSchema>["kind"];

export const jsonBytes = (data: unknown): Uint8Array => Buffer.from(`${JSON.stringify(data, null, 2)}\n`);

export function manifestOf(kind: Kind, files: Files): Uint8Array {
  const entries = [...files].map(([name, content]) => [name, { sha256: sha256(content), bytes: content.length }]);
  return jsonBytes({ version: 1, kind, parity_version: VERSION, files: Object.fromEntries(entries) as unknown });
}

/** The folder appears whole or not at all, and only its owner may read it. It must be missing or empty. */
export function writeSealed(folder: string, files: Files, manifest: Uint8Array): void {
  mkdirSync(dirname(folder), { recursive: true });
  const draft = mkdtempSync(join(dirname(folder), ".draft-"));
  try {
    // The manifest goes last, so that a draft left by a kill never verifies with a file missing.
    for (const [name, content] of [...files, [MANIFEST, manifest] as const]) writeFileSync(join(draft, name), content);
    renameSync(draft, folder);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

function readMember(folder: string, name: string, limit: number): Buffer {
  const path = join(folder, name);
  if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) {
    throw new ParityError(`${path} is a symbolic link, and Parity writes none.`);
  }
  return readBounded(path, limit);
}

/** The manifest and the files that it lists, each checked against its hash. Nothing else in the folder is read. */
export function readSealed(folder: string, kind: Kind): Files {
  if (!existsSync(join(folder, MANIFEST))) {
    throw new ParityError(
      `${folder} holds no ${kind}: ${existsSync(folder) ? `it has no ${MANIFEST}` : "there is no such folder"}.`,
    );
  }
  const seal = readMember(folder, MANIFEST, LIMITS.configBytes);
  const manifest = parseDocument(seal, manifestSchema, join(folder, MANIFEST));
  if (manifest.kind !== kind)
    throw new ParityError(`${folder} holds no ${kind}: its manifest says "${manifest.kind}".`);
  const files: Files = new Map();
  const changes: string[] = [];
  for (const [name, expected] of Object.entries(manifest.files)) {
    const size = lstatSync(join(folder, name), { throwIfNoEntry: false })?.size;
    const content = size === undefined ? undefined : readMember(folder, name, LIMITS.fixtureBytes);
    if (content && sha256(content) === expected.sha256) files.set(name, content);
    else changes.push(`${name} ${content ? "does not match its hash" : "is missing"}`);
  }
  if (changes.length > 0) throw new ParityError(`The ${kind} in ${folder} was altered: ${changes.join(", ")}.`);
  return files.set(MANIFEST, seal);
}

/** The paths of all that Parity wrote in a folder, once it is known to be unaltered. */
export const sealedPaths = (folder: string, kind: Kind): string[] =>
  [...readSealed(folder, kind).keys()].map((name) => join(folder, name));

export function isIntact(folder: string, kind: Kind): boolean {
  try {
    return readSealed(folder, kind).size > 0;
  } catch (error) {
    if (error instanceof ParityError || isSystemError(error)) return false;
    throw error;
  }
}

export function memberOf(files: Files, name: string): Uint8Array {
  const content = files.get(name);
  if (!content) throw new ParityError(`The manifest does not list ${name}.`);
  return content;
}
