// The TypeScript API. No call exits the process or prints, and each loads only what it needs.
import type { CheckOptions, SuiteResult } from "./models.js";
import type { Side, VerifyOptions } from "./types.js";

export { matchers } from "./matchers.js";
export type * from "./models.js";
export type * from "./types.js";

/** Runs the cases of a config, as `parity check` does. */
export async function check(config = "parity.toml", options: CheckOptions = {}): Promise<SuiteResult> {
  return (await import("./check.js")).checkConfig(config, options);
}

/** Searches for an input on which two functions differ. Functions run in this process, so they may be closures. */
export async function verify(reference: Side, candidate: Side, options: VerifyOptions = {}): Promise<SuiteResult> {
  return (await import("./verify.js")).verifyFunctions(reference, candidate, options);
}
