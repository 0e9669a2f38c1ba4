import { inScratch } from "../environments/cache.js";
import { ParityError } from "../errors.js";
import { mergeReports } from "../gates/merge/merge.js";
import { readManifest } from "../gates/migration/manifest.js";
import { judgeMigration } from "../gates/migration/units.js";
import type { Event } from "./event.js";
import type { Inputs } from "./inputs.js";
import type { Outcome } from "./outcome.js";
import { pathOf } from "./project.js";
import { downloadParts } from "./storage/artifacts.js";

/** Joins the shards' reports. It runs none of the project's code, so this is the job to trust with a write token. */
export async function merge(inputs: Inputs, event: Event): Promise<Outcome> {
  const parts = await inScratch((folder) => downloadParts(folder, inputs)).catch((error: Error) => {
    throw new ParityError(`The shards' reports could not be read. ${error.message}`);
  });
  // The jobs may have checked out a pull request's head in place of its test merge.
  const commit = parts.some(({ report }) => report.provenance.commit === event.head) ? event.head : event.commit;
  const report = mergeReports(parts, { commit, lanes: inputs.lanes, failOn: inputs["fail-on"] });
  if (inputs.manifest === undefined) return { report };
  return { report, migration: judgeMigration(readManifest(pathOf(inputs, inputs.manifest)), report) };
}
