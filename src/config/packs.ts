import { readdirSync } from "node:fs";
import { posix, resolve } from "node:path";
import * as z from "zod";
import { isSystemError, ParityError } from "../errors.js";
import { caseSchema, caseShape, plainName, type CaseSpec } from "./case.js";
import { pinnedCountsSchema } from "./dataset.js";
import { knownDifferenceSchema } from "./known-differences.js";
import { engineSchema, ENGINES, isEngineName } from "./sql.js";
import { lineFinder, type KeyPath } from "./toml-lines.js";
import { isTable, type Table, type TomlFile } from "./toml.js";
import { nearest, validate } from "./validate.js";

/** Any key of a case but its name. The values are checked in each case that the pack makes. */
const caseKeys = Object.fromEntries(
  Object.keys(caseShape)
    .filter((key) => key !== "name" && key !== "pack")
    .map((key) => [key, z.unknown().optional()]),
);

const someOf = z.array(z.string()).min(1).optional().describe("All of them, unless it is set.");

const packSchema = z.strictObject({
  ...caseKeys,
  name: plainName,
  rules: z.string().describe("A folder of .sql files."),
  twins: z.string().describe('A module with a function for each rule, or a pattern such as "twins.{rule}:run".'),
  engines: z.array(engineSchema).min(1).default(["duckdb"]),
  expect: pinnedCountsSchema.default({}),
  known_differences: z.array(knownDifferenceSchema.safeExtend({ rules: someOf, engines: someOf })).default([]),
  by_rule: z.record(z.string(), z.strictObject(caseKeys)).default({}),
  by_engine: z.record(z.string(), z.strictObject({ ...caseKeys, expect: pinnedCountsSchema.optional() })).default({}),
});

export const packsShape = { packs: z.array(packSchema).optional() };

type Pack = z.output<typeof packSchema>;
type Refuse = (problem: string, ...path: KeyPath) => never;

/** Lays each table over the one before it, and all of them over `[case_defaults]`. */
export type Merge = (tables: Table[]) => Table;

/** What a case's name and a file's suffix call an engine. An adapter goes by its class. */
const labelOf = (engine: string): string => (isEngineName(engine) ? engine : engine.replace(/.*[:.]/, ""));

const ownOf = <T>(table: Record<string, T>, key: string): T | undefined =>
  Object.hasOwn(table, key) ? table[key] : undefined;

/** Each rule's files by dialect: `rule.sql` is for every engine, and `rule.sqlite.sql` takes its place on one. */
function findRules(pack: Pack, root: string, refuse: Refuse): Map<string, Map<string, string>> {
  let files: string[];
  try {
    files = readdirSync(resolve(root, pack.rules)).filter((file) => /^[^.].*\.sql$/i.test(file));
  } catch (error) {
    return refuse(`cannot be read as a folder (${isSystemError(error) ? error.code : "error"})`, "rules");
  }
  const sides = [pack as Table, ...Object.values(pack.by_rule), ...Object.values(pack.by_engine)].flatMap(
    (table: Table) => [table.reference, table.candidate],
  );
  const setups = sides
    .filter(isTable)
    .flatMap(({ setup }) => [setup].flat().map((path) => resolve(root, String(path))));
  const dialects = [...ENGINES, ...pack.engines.map(labelOf)];
  const rules = new Map<string, Map<string, string>>();
  for (const file of files.sort().filter((name) => !setups.includes(resolve(root, pack.rules, name)))) {
    const stem = file.slice(0, -".sql".length);
    const dialect = dialects.find((name) => stem.endsWith(`.${name}`)) ?? "";
    const rule = dialect ? stem.slice(0, -dialect.length - 1) : stem;
    if (!plainName.safeParse(rule).success)
      refuse(`the name of ${file} may hold only letters, digits, _ . and -`, "rules");
    rules.set(rule, (rules.get(rule) ?? new Map<string, string>()).set(dialect, posix.join(pack.rules, file)));
  }
  return rules.size > 0 ? rules : refuse("holds no .sql file", "rules");
}

function twinOf(twins: string, rule: string): Table {
  if (/\.sql$/i.test(twins)) return { sql: twins.replaceAll("{rule}", rule) };
  const pattern = twins.includes(":") ? twins : `${twins}:${twins.includes("{rule}") ? "run" : "{rule}"}`;
  const isInPath = (at: number): boolean => /\.[cm]?[jt]s:/.test(pattern.slice(at));
  return {
    target: pattern.replaceAll("{rule}", (_, at: number) => (isInPath(at) ? rule : rule.replace(/[.-]/g, "_"))),
  };
}

/** A rule or an engine that the pack does not have is a misspelling, or was left behind by a rename. */
function checkNames(pack: Pack, known: Record<"rule" | "engine", string[]>, refuse: Refuse): void {
  for (const noun of ["rule", "engine"] as const) {
    const check = (name: string, ...path: KeyPath): void => {
      if (!known[noun].includes(name))
        refuse(`the pack has no ${noun} "${name}".${nearest(name, known[noun])}`, ...path);
    };
    for (const name of Object.keys(pack[`by_${noun}`])) check(name, `by_${noun}`, name);
    pack.known_differences.forEach((entry, index) => {
      for (const name of entry[`${noun}s`] ?? []) check(name, "known_differences", index, `${noun}s`);
    });
  }
}

const knownFor = ({ known_differences }: Pack, rule: string, engine: string): Table[] =>
  known_differences.flatMap(({ rules = [rule], engines = [engine], ...entry }) =>
    rules.includes(rule) && engines.includes(engine) ? [entry] : [],
  );

function casesOf(pack: Pack, at: KeyPath, config: TomlFile, root: string, merge: Merge): CaseSpec[] {
  const { name, rules: _, known_differences: __, twins, engines, expect, by_rule, by_engine, ...shared } = pack;
  const refuse: Refuse = (problem, ...path) => {
    const { line } = lineFinder(config.text)([...at, ...path]);
    throw new ParityError(`${config.label}:${line}: ${z.core.toDotPath([...at, ...path])}: ${problem}`);
  };
  const [rules, labels] = [findRules(pack, root, refuse), engines.map(labelOf)];
  if (new Set(labels).size < labels.length) refuse("two engines have one name", "engines");
  if (twins.includes(":") && !twins.includes("{rule}")) refuse("must hold {rule}, or name only a module", "twins");
  checkNames(pack, { rule: [...rules.keys()], engine: labels }, refuse);
  return engines.flatMap((engine, index) =>
    [...rules].map(([rule, files]) => {
      const label = labels[index]!;
      const sql = files.get(label) ?? (label === "pglite" ? files.get("postgres") : undefined) ?? files.get("");
      if (!sql) refuse(`the rule ${rule} has no file for ${label}. Add ${rule}.sql or ${rule}.${label}.sql`, "rules");
      const { expect: ownCounts, ...forEngine } = ownOf(by_engine, label) ?? {};
      const layers: Table[] = [shared, forEngine, ownOf(by_rule, rule) ?? {}];
      const joined = (key: string): unknown[] => layers.flatMap((layer) => layer[key] ?? []);
      const hasOwnTwin = layers.some(
        ({ reference }) => isTable(reference) && (reference.target ?? reference.sql ?? reference.command),
      );
      const table = merge([
        // Timing each rule would take many times as long as comparing it.
        {
          reference: hasOwnTwin ? {} : twinOf(twins, rule),
          candidate: { sql, engine },
          performance: { enabled: false },
        },
        ...layers,
        {
          name: `${name}.${rule}.${label}`,
          tags: [...new Set([name, rule, label, ...joined("tags")])],
          known_differences: [...knownFor(pack, rule, label), ...joined("known_differences")],
          pack: { name, rule, engine: label, rules: rules.size, expect: { ...expect, ...ownCounts } },
        },
      ]);
      return validate(caseSchema, table, (path) => {
        const places = [[...at, "by_rule", rule], [...at, "by_engine", label], at, ["case_defaults"]].map((start) => {
          const { line, depth } = lineFinder(config.text)([...start, ...path]);
          return { line, depth: depth - start.length };
        });
        return `${config.label}:${places.reduce((best, place) => (place.depth > best.depth ? place : best)).line}`;
      });
    }),
  );
}

/** A case for each rule of each pack on each of its engines. Their names must not be among those `taken`. */
export function casesOfPacks(
  packs: Pack[],
  config: TomlFile,
  root: string,
  merge: Merge,
  taken: CaseSpec[],
): CaseSpec[] {
  const cases = packs.flatMap((pack, index) => casesOf(pack, ["packs", index], config, root, merge));
  const seen = new Set<string>();
  const names = [...packs.map(({ name }) => `pack ${name}`), ...[...taken, ...cases].map(({ name }) => name)];
  const twice = names.find((name) => seen.size === seen.add(name).size);
  if (twice !== undefined) throw new ParityError(`${config.label}: the name "${twice}" is used twice.`);
  return cases;
}
