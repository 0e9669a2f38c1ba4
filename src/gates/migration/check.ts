import type { RunOptions } from "../../campaign/options.js";
import type { SuiteResult } from "../../campaign/results.js";
import { runSuite } from "../../campaign/run-suite.js";
import { loadSuiteFor, type Suite } from "../../config/suite.js";
import { redact } from "../../report/redact.js";
import { survey, takeInventory } from "./inventory.js";
import { gateSuite, readManifest, type Manifest } from "./manifest.js";
import { judgeMigration, type MigrationReport } from "./units.js";

export interface MigrationResult {
  manifest: Manifest;
  /** The verdict, fit to publish. */
  report: MigrationReport;
  /** The run of the cases, with its values. Missing when no unit names a case. */
  result?: SuiteResult;
}

/** Runs the whole gate. It prints nothing and never exits; bad input is a `ParityError`. */
export async function checkMigration(
  manifestFile: string,
  config: string | Suite,
  options: Omit<RunOptions, "shard" | "lanes"> = {},
): Promise<MigrationResult> {
  const whole = typeof config === "string" ? loadSuiteFor(config, options) : config;
  const manifest = readManifest(manifestFile, whole);
  const suite = gateSuite(whole, manifest);
  const taking = takeInventory(whole, options);
  const result = suite.cases.length > 0 ? await runSuite(suite, options).finally(() => taking) : undefined;
  const report = judgeMigration(manifest, result ? redact(result) : null, survey(await taking, manifest, suite));
  return { manifest, report, result };
}
