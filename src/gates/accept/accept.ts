import { dirname, resolve } from "node:path";
import { knownDifferenceSchema } from "../../config/known-differences.js";
import { configSchema } from "../../config/suite.js";
import { isTable, readToml, type Table } from "../../config/toml.js";
import { validate, validateToml } from "../../config/validate.js";
import { hasExpired } from "../../compare/known-differences.js";
import { ParityError } from "../../errors.js";
import { readEvidence, type Evidence } from "../../evidence/artifact.js";
import { findEvidence, type FindOptions } from "../../evidence/find.js";
import { TomlEditor } from "./toml-edit.js";

export interface AcceptOptions extends Partial<FindOptions> {
  reason: string;
  expires?: string;
  maxAbs?: number;
}

type Entry = { signature: string; scope?: string };

export interface Accepted {
  file: string;
  caseName: string;
  entries: Entry[];
}

/** A signature is the narrowest name: the place, the kind, the classes of the values and what the input needs. */
function entryFor({ finding, input, lane }: Evidence, { reason, expires, maxAbs }: AcceptOptions): Entry {
  if (!finding)
    throw new ParityError("That evidence is of a crash, a hang or an unstable side, which cannot be accepted.");
  const keys = {
    signature: finding.signature,
    reason,
    scope: input.scope ?? lane ?? undefined,
    max_abs: maxAbs,
    expires,
  };
  const entry = Object.fromEntries(Object.entries(keys).filter(([, value]) => value !== undefined));
  if (hasExpired(validate(knownDifferenceSchema, entry, () => ""))) throw new ParityError(`${expires} is in the past.`);
  if (maxAbs !== undefined && (finding.mismatches[0]!.size ?? Infinity) > maxAbs) {
    throw new ParityError("The finding is larger than --max-abs, or is not between numbers, so it would still fail.");
  }
  return entry as Entry;
}

function tablesIn(value: unknown): Table[] {
  return Array.isArray(value) ? value.filter(isTable) : [];
}

/** Adds a known difference to the finding's case: one entry for each lane or dataset in which it was seen. */
export function accept(finding: string, options: AcceptOptions): Accepted {
  const nearest = options.config ?? "parity.toml";
  const evidence = findEvidence(finding, { ...options, config: nearest }).map(readEvidence);
  const { suite, isOwn } = evidence[0]!;
  const { name: caseName, pack } = suite.cases[0]!;
  // Evidence from elsewhere does not choose the file that is edited.
  const config = options.config ?? (isOwn && suite.file ? suite.file : nearest);
  const { cases_file } = validateToml(configSchema, readToml(config));
  const path = cases_file === undefined || pack ? config : resolve(dirname(config), cases_file);
  const { label, data } = readToml(path);
  // A pack keeps one list for all of its cases, in which an entry names its rule and its engine.
  const [list, owner, where] = pack
    ? ["packs", pack.name, { rules: [pack.rule], engines: [pack.engine] }]
    : ["cases", caseName, {}];
  const index = tablesIn(data[list]).findIndex(({ name }) => name === owner);
  if (index < 0)
    throw new ParityError(`${label} has no case named "${caseName}". Name the right config with --config.`);
  const byScope = new Map(evidence.map((each) => entryFor(each, options)).map((entry) => [entry.scope, entry]));
  const existing = tablesIn(tablesIn(data[list])[index]!.known_differences).filter((entry) =>
    Object.entries(where).every(([key, [name]]) => !Array.isArray(entry[key]) || entry[key].includes(name)),
  );
  const entries = [...byScope.values()].filter(
    (entry) => !existing.some(({ signature, scope }) => signature === entry.signature && scope === entry.scope),
  );
  if (entries.length === 0) throw new ParityError(`${label} already has an entry for this finding. Edit that one.`);
  const editor = new TomlEditor(path);
  for (const entry of entries) editor.append([list, index], "known_differences", { ...where, ...entry });
  editor.save();
  return { file: label, caseName, entries };
}
