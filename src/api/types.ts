import type { CaseConfig, OutputOptions, SideConfig } from "./models.js";

/** Any function or class. Its arguments come from the case, which the compiler cannot relate to it. */
export type Code = ((...args: never[]) => unknown) | (abstract new (...args: never[]) => unknown);

/** The path of a file, an array of row objects, or an Arrow table. */
export type Fixture = string | readonly object[] | { readonly batches: unknown };

/** What a user writes to reach their own database through their own ingest. Any method may be async. */
export interface EngineAdapter {
  load(tables: Record<string, never>): unknown;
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
  inputs: Record<string, Omit<Bundle["inputs"][string], "fixture"> & { fixture?: Fixture }>;
}

/** The keys of a case in `parity.toml`, and where the output goes. */
export interface VerifyOptions
  extends Omit<CaseConfig, "fixture" | "input_bundle" | "system" | PassedOn>, OutputOptions {
  fixture?: Fixture;
  input_bundle?: LiveBundle;
  static_args?: readonly unknown[];
  static_kwargs?: Record<string, unknown>;
  reference_kwargs?: Record<string, unknown>;
  candidate_kwargs?: Record<string, unknown>;
}
