import type * as z from "zod";
import type { INPUTS, RESULTS } from "./schemas.js";

// The package's declarations cannot depend on zod, so there this file is generated, with every nested type named.

export type CaseConfig = z.input<typeof INPUTS.CaseConfig>;
export type SideConfig = z.input<typeof INPUTS.SideConfig>;
export type CheckOptions = z.input<typeof INPUTS.CheckOptions>;
export type MigrationOptions = z.input<typeof INPUTS.MigrationOptions>;
export type OutputOptions = z.input<typeof INPUTS.OutputOptions>;
export type SuiteResult = z.output<typeof RESULTS.SuiteResult>;
export type MigrationResult = z.output<typeof RESULTS.MigrationResult>;
export type AdapterResult = z.output<typeof RESULTS.AdapterResult>;
export type SystemDiffResult = z.output<typeof RESULTS.SystemDiffResult>;
