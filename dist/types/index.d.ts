import type { AdapterResult, CheckOptions, MigrationOptions, MigrationResult, SuiteResult, SystemDiffResult } from "./models.js";
import type { AdapterOptions, Dataset, DatasetOptions, DiffOptions, Engine, LiveSide, Side, VerifyOptions } from "./types.js";
export { matchers } from "./matchers.js";
export type * from "./models.js";
export type * from "./types.js";
/** Runs the cases of a config, as `parity check` does. */
export declare function check(config?: string, options?: CheckOptions): Promise<SuiteResult>;
/** Searches for an input on which two functions differ. Functions run in this process, so they may be closures. */
export declare function verify(reference: Side, candidate: Side, options?: VerifyOptions): Promise<SuiteResult>;
/** Runs the migration gate, as `parity migration check` does. */
export declare function checkMigration(manifest?: string, config?: string, options?: MigrationOptions): Promise<MigrationResult>;
/** Applies the same events to two stateful systems. Each side is a class, or a function that makes a fresh system. */
export declare function diff(reference: Side, candidate: Side, options?: DiffOptions): Promise<SystemDiffResult>;
/** The seeded time series of each profile, as rows. It gives no verdict, so it rejects when the options are wrong. */
export declare function generateDatasets(options: DatasetOptions): Promise<Dataset[]>;
/** Checks that an engine adapter loads, answers and repeats as it must, as `parity adapter check` does. */
export declare function checkAdapter(side: LiveSide & {
    engine: Engine | string;
    sql: string;
}, options: AdapterOptions): Promise<AdapterResult>;
