import { dirname, resolve } from "node:path";
import * as z from "zod";
import { ParityError } from "../errors.js";
import { approvalsFor, budgetSchema } from "./budget.js";
import { caseSchema, caseShape, generationSchema, type CaseSpec } from "./case.js";
import { comparisonSchema } from "./comparison.js";
import { environmentsShape } from "./environments.js";
import { casesOfPacks, packsShape } from "./packs.js";
import { performanceSchema } from "./performance.js";
import { sideSchema } from "./side.js";
import { systemSchema } from "./system.js";
import { isTable, readToml, type Table, type TomlFile } from "./toml.js";
import { validateToml } from "./validate.js";

/** Only the keys are checked here. The values are checked in each case, once the defaults are merged into it. */
const keysOf = (schema: { shape: object }) =>
  z.strictObject(Object.fromEntries(Object.keys(schema.shape).map((key) => [key, z.unknown().optional()]))).optional();

const defaultsSchema = z.strictObject({
  reference: keysOf(sideSchema),
  candidate: keysOf(sideSchema),
  comparison: keysOf(comparisonSchema),
  generation: keysOf(generationSchema),
  performance: keysOf(performanceSchema),
  system: keysOf(systemSchema),
  reference_kwargs: caseShape.reference_kwargs.unwrap().optional(),
  candidate_kwargs: caseShape.candidate_kwargs.unwrap().optional(),
  timeout_seconds: caseShape.timeout_seconds.unwrap().optional(),
});

const version = z.literal(1).default(1);
const rawCases = z.array(z.record(z.string(), z.unknown())).min(1);

export const configSchema = z.strictObject({
  version,
  artifact_dir: z.string().default(".parity"),
  fail_fast: z.boolean().default(false),
  jobs: z.int().min(1).optional(),
  native_threads: z.int().min(1).optional(),
  compatibility_budget: z.string().optional(),
  cases: rawCases.optional(),
  cases_file: z.string().optional(),
  case_defaults: defaultsSchema.default({}),
  ...packsShape,
  ...environmentsShape,
});

/** A whole config, checked and with every default filled in. */
export interface Suite extends Omit<z.output<typeof configSchema>, "cases" | "case_defaults" | "packs"> {
  /** The config file, when the suite came from one. */
  file?: string;
  /** The folder that every path is relative to. */
  root: string;
  cases: CaseSpec[];
}

export interface LoadOptions {
  /** With `--against` the reference is the candidate's own code at another commit. */
  referenceIsCandidate?: boolean;
}

function mergeTables(defaults: Table, own: Table): Table {
  const merged = new Map(Object.entries(defaults));
  for (const [key, value] of Object.entries(own)) {
    const inherited = merged.get(key);
    merged.set(key, isTable(inherited) && isTable(value) ? mergeTables(inherited, value) : value);
  }
  return Object.fromEntries(merged);
}

export function loadSuite(path: string, options: LoadOptions = {}): Suite {
  const config = readToml(path);
  const root = dirname(resolve(path));
  const { cases: inline, case_defaults, packs = [], ...settings } = validateToml(configSchema, config);
  const lists = [inline, settings.cases_file].filter((list) => list !== undefined).length;
  if (lists > 1 || lists + packs.length === 0) {
    throw new ParityError(`${config.label}: give either [[cases]] or cases_file.`);
  }
  const source: TomlFile = settings.cases_file === undefined ? config : readToml(resolve(root, settings.cases_file));
  const tables =
    source === config ? (inline ?? []) : validateToml(z.strictObject({ version, cases: rawCases }), source).cases;
  const overDefaults = (layers: Table[]): Table => {
    const spec = layers.reduce(mergeTables, case_defaults);
    return options.referenceIsCandidate
      ? { ...spec, reference: spec.candidate, reference_kwargs: spec.candidate_kwargs }
      : spec;
  };
  const { cases } = validateToml(z.object({ cases: uniquelyNamedCases }), source, {
    data: { cases: tables.map((table) => overDefaults([table])) },
    defaults: config,
  });
  cases.push(...casesOfPacks(packs, config, root, overDefaults, cases));
  if (settings.compatibility_budget !== undefined) {
    const budget = validateToml(budgetSchema, readToml(resolve(root, settings.compatibility_budget)));
    for (const spec of cases) spec.known_differences = [...spec.known_differences, ...approvalsFor(budget, spec.name)];
  }
  return { ...settings, file: resolve(path), root, cases };
}

const uniquelyNamedCases = z.array(caseSchema).superRefine((cases, context) => {
  const seen = new Set<string>();
  cases.forEach(({ name }, index) => {
    if (seen.has(name))
      context.addIssue({ code: "custom", message: `"${name}" names two cases`, path: [index, "name"] });
    seen.add(name);
  });
});

/** The suite of a case that no config holds. */
export function suiteOfCase(spec: CaseSpec, root = process.cwd()): Suite {
  const { case_defaults, ...settings } = configSchema.parse({});
  return { ...settings, root, cases: [spec] };
}

/** The suite for a run that may have been given `--against`. */
export const loadSuiteFor = (path: string, { against }: { against?: string }): Suite =>
  loadSuite(path, { referenceIsCandidate: against !== undefined });
