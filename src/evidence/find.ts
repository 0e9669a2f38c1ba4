import { existsSync, readdirSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { configSchema } from "../config/suite.js";
import { readToml } from "../config/toml.js";
import { validateToml } from "../config/validate.js";
import { ParityError } from "../errors.js";
import { readEvidence, type SavedEvidence } from "./artifact.js";
import { readDocument } from "./files.js";
import { resultSchema } from "./schema.js";

export interface FindOptions {
  config: string;
  /** Needed when several cases have a finding with this signature. */
  case?: string;
}

function foldersIn(folder: string): string[] {
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  return entries.filter((entry) => entry.isDirectory() && !entry.name.startsWith(".")).map(({ name }) => name);
}

function signatureIn(folder: string): string | undefined {
  try {
    return readDocument(join(folder, "result.json"), resultSchema).finding?.signature;
  } catch (error) {
    // The folder may hold other things than our evidence.
    if (error instanceof ParityError) return undefined;
    throw error;
  }
}

/** The folders of the finding that a person named, newest first: by its path, its signature or the start of one. */
export function findEvidence(finding: string, options: FindOptions): [string, ...string[]] {
  if (existsSync(finding) || !/^(ms\d+:)?[0-9a-f]{4,}$/.test(finding)) return [finding];
  const start = finding.includes(":") ? finding : `ms1:${finding}`;
  const home = resolve(dirname(options.config), validateToml(configSchema, readToml(options.config)).artifact_dir);
  const matches = foldersIn(home)
    .filter((name) => name === (options.case ?? name))
    .flatMap((name) => foldersIn(join(home, name)).map((leaf) => ({ name, folder: join(home, name, leaf) })))
    .map((entry) => ({ ...entry, signature: signatureIn(entry.folder), saved: statSync(entry.folder).mtimeMs }))
    .filter(({ signature }) => signature?.startsWith(start))
    .sort((left, right) => right.saved - left.saved);
  const [newest, ...older] = matches.map(({ folder }) => folder);
  if (!newest) throw new ParityError(`No saved finding has the signature ${start}. Run \`parity check\` here first.`);
  const distinct = (key: "name" | "signature"): string[] => [...new Set(matches.map((match) => match[key]!))].sort();
  if (distinct("signature").length > 1) {
    throw new ParityError(`${start} starts several signatures: ${distinct("signature").join(", ")}.`);
  }
  if (distinct("name").length > 1) {
    throw new ParityError(`The cases ${distinct("name").join(", ")} each have this finding. Choose one with --case.`);
  }
  return [newest, ...older];
}

/** The newest evidence of the finding that a person named. */
export const readFinding = (finding: string, options: Partial<FindOptions>): SavedEvidence =>
  readEvidence(findEvidence(finding, { config: options.config ?? "parity.toml", case: options.case })[0]);
