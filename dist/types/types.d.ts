import type { CaseConfig, OutputOptions, SideConfig } from "./models.js";
/** Any function or class. Its arguments come from the case, which the compiler cannot relate to it. */
export type Code = ((...args: never[]) => unknown) | (abstract new (...args: never[]) => unknown);
/** The path of a file, an array of row objects, or an Arrow table. */
export type Fixture = string | readonly object[] | {
    readonly batches: unknown;
};
/** What a user writes to reach their own database through their own ingest. Any method may be async. */
export interface EngineAdapter {
    load(tables: Record<string, unknown>): unknown;
    run(sql: string, parameters: Record<string, unknown>): unknown;
    close(): unknown;
}
export type Engine = (() => EngineAdapter | Promise<EngineAdapter>) | (new () => EngineAdapter);
/** A side's table as in a config, with functions allowed in place of their names. */
export interface LiveSide extends Omit<SideConfig, "target" | "factory" | "canonicalizer" | "engine"> {
    target?: Code | string;
    factory?: Code | string;
    canonicalizer?: Code | string;
    engine?: Engine | string;
}
/** A function, a name such as "pricing:run" or "./pricing.ts:run", or a table. */
export type Side = Code | string | LiveSide;
type Bundle = NonNullable<CaseConfig["input_bundle"]>;
type PassedOn = "static_args" | "static_kwargs" | "reference_kwargs" | "candidate_kwargs";
export interface LiveBundle extends Omit<Bundle, "inputs"> {
    inputs: Record<string, Omit<Bundle["inputs"][string], "fixture"> & {
        fixture?: Fixture;
    }>;
}
/** The keys of a case in `parity.toml`, and where the output goes. */
export interface VerifyOptions extends Omit<CaseConfig, "fixture" | "input_bundle" | "system" | PassedOn>, OutputOptions {
    fixture?: Fixture;
    input_bundle?: LiveBundle;
    static_args?: readonly unknown[];
    static_kwargs?: Record<string, unknown>;
    reference_kwargs?: Record<string, unknown>;
    candidate_kwargs?: Record<string, unknown>;
}
/** The keys of `VerifyOptions` that say what the inputs are. */
export type InputOptions = Pick<VerifyOptions, "fixture" | "fixture_options" | "schema" | "input_bundle" | "dataset">;
type System = NonNullable<CaseConfig["system"]>;
/** One function for both systems, or one for each. */
type Probe = Code | string | Record<"reference" | "candidate", Code | string>;
export type Event = {
    operation: string;
    args?: readonly unknown[];
    kwargs?: Record<string, unknown>;
} | {
    fault: string;
    action?: string;
    parameters?: Record<string, unknown>;
};
/** The keys of `[cases.system]`, those of its case, and where the output goes. */
export interface DiffOptions extends Pick<System, "performance" | "replay_attempts" | "max_steps" | "operations" | "faults">, Omit<VerifyOptions, keyof InputOptions | "arguments" | "performance"> {
    /** It is run alone, unless `generation.search` is set. Without it, sequences of `operations` are searched. */
    sequence?: readonly Event[];
    state?: Probe | boolean;
    side_effects?: Probe;
    apply_fault?: Probe;
    normalize?: Probe;
    compare?: Code | string;
    minimize?: boolean;
    rtol?: number;
    atol?: number;
}
export interface DatasetOptions extends InputOptions, Pick<SideConfig, "units" | "sorted" | "deduplicated" | "layout"> {
    dataset: NonNullable<CaseConfig["dataset"]>;
}
export interface Dataset {
    profile: "basic" | "edge";
    /** Of the data as it is declared, before any change of units, order or layout. */
    hash: string;
    stresses: string[];
    /** The rows of each input. A single one is named `input`. */
    tables: Record<string, Record<string, unknown>[]>;
    /** What was put into the data on purpose. `end` is the first moment after it. */
    windows: {
        kind: string;
        table?: string;
        entity?: unknown;
        column?: string;
        start: Date;
        end: Date;
    }[];
}
export interface AdapterOptions extends InputOptions, Pick<VerifyOptions, "comparison" | "timeout_seconds" | "values"> {
}
export {};
