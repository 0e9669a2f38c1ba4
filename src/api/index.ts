// The TypeScript API. No call exits the process or prints, and each loads only what it needs.
import type {
  AdapterResult,
  CheckOptions,
  MigrationOptions,
  MigrationResult,
  SuiteResult,
  SystemDiffResult,
} from "./models.js";
import type {
  AdapterOptions,
  Dataset,
  DatasetOptions,
  DiffOptions,
  Engine,
  LiveSide,
  Side,
  VerifyOptions,
} from "./types.js";

export { matchers } from "./matchers.js";
export type * from "./models.js";
export type * from "./types.js";

/** Runs the cases of a config, as `parity check` does. */
export async function check(config = "parity.toml", options: CheckOptions = {}): Promise<SuiteResult> {
  return (await import("./check.js")).checkConfig(config, options);
}

/** Searches for an input on which two functions differ. Functions run in this process, so they may be closures. */
export async function verify(reference: Side, candidate: Side, options: VerifyOptions = {}): Promise<SuiteResult> {
  return (await import("./verify.js")).verifyFunctions(reference, candidate, { ...options });
}

/** Runs the migration gate, as `parity migration check` does. */
export async function checkMigration(
  manifest = "migrations/migration.toml",
  config = "migrations/parity.toml",
  options: MigrationOptions = {},
): Promise<MigrationResult> {
  return (await import("./migration.js")).checkManifest(manifest, config, options);
}

/** Applies the same events to two stateful systems. Each side is a class, or a function that makes a fresh system. */
export async function diff(reference: Side, candidate: Side, options: DiffOptions = {}): Promise<SystemDiffResult> {
  return (await import("./verify.js")).diffSystems(reference, candidate, { ...options });
}

/** The seeded time series of each profile, as rows. It gives no verdict, so it rejects when the options are wrong. */
export async function generateDatasets(options: DatasetOptions): Promise<Dataset[]> {
  return (await import("./datasets.js")).datasetsOf({ ...options });
}

/** Checks that an engine adapter loads, answers and repeats as it must, as `parity adapter check` does. */
export async function checkAdapter(
  side: LiveSide & { engine: Engine | string; sql: string },
  options: AdapterOptions,
): Promise<AdapterResult> {
  return (await import("./adapter.js")).checkEngine(side, { ...options });
}
