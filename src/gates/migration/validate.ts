import { existsSync } from "node:fs";
import { resolve } from "node:path";
import * as z from "zod";
import type { Suite } from "../../config/suite.js";
import { ParityError } from "../../errors.js";
import { readDocument } from "../../evidence/files.js";
import { fixturesOf } from "../../inputs/frames/sources.js";
import { lineAsText } from "../../report/lines.js";
import { plural } from "../../values/format.js";
import { gateDetails } from "./describe.js";
import { gateSuite, readManifest } from "./manifest.js";
import { migrationCommand, shown, type Outcome } from "./outcome.js";
import { judgeMigration } from "./units.js";
import { readWorkspace, suiteIn, type Workspace } from "./workspace.js";

const checklistSchema = z.object({ items: z.array(z.object({ id: z.string(), status: z.string().optional() })) });

export function refuseMissingPaths(workspace: Workspace): void {
  const { candidate, candidate_path, reference_path, lanes } = workspace;
  for (const path of [reference_path, candidate_path, candidate, ...lanes.map(({ requirements }) => requirements)]) {
    if (path !== undefined && !existsSync(workspace.at(path)))
      throw new ParityError(`The workspace names ${shown(workspace.at(path))}, which does not exist.`);
  }
}

/** A workspace that `parity-check` scaffolded has a checklist, and must not pass until someone has been through it. */
export function unreviewedIn(workspace: Workspace): string[] {
  if (workspace.checklist === undefined) return [];
  const file = shown(workspace.at(workspace.checklist));
  return readDocument(file, checklistSchema)
    .items.filter(({ status }) => status !== "resolved")
    .map(({ id }) => `${file}: "${id}" is not resolved.`);
}

function refuseMissingFixtures({ root, cases }: Suite): void {
  for (const spec of cases) {
    const missing = fixturesOf(spec).find((fixture) => !existsSync(resolve(root, fixture)));
    if (missing !== undefined)
      throw new ParityError(`Case ${spec.name} has the fixture ${missing}, which does not exist.`);
  }
}

/** Checks what the user wrote. It builds nothing and runs no user code. */
export function validateMigration(file: string): Outcome {
  const workspace = readWorkspace(file);
  refuseMissingPaths(workspace);
  const whole = suiteIn(workspace);
  const manifest = readManifest(workspace.at(workspace.manifest), whole);
  const suite = gateSuite(whole, manifest);
  refuseMissingFixtures(suite);
  const unrun = judgeMigration(manifest, null);
  const open = gateDetails({ ...unrun, units: unrun.units.filter(({ status }) => status === "uncovered") });
  const issues = [...open.map((line) => lineAsText(line)), ...unreviewedIn(workspace)];
  const counts = [
    plural(manifest.units.length, "unit"),
    plural(suite.cases.length, "case"),
    plural(suite.lanes!.length, "lane"),
  ];
  return issues.length > 0
    ? {
        status: "failed",
        summary: `Not ready: ${counts.join(", ")}`,
        issues,
        next: [migrationCommand("validate", file)],
      }
    : { status: "passed", summary: `Ready: ${counts.join(", ")}`, next: [migrationCommand("run", file)] };
}
