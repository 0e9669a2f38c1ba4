import { existsSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import * as z from "zod";
import { plainName } from "../../config/case.js";
import {
  environmentOf,
  exactRelease,
  laneOf,
  pythonRequest,
  refuseRepeatedLanes,
  type EnvironmentSpec,
} from "../../config/environments.js";
import { mapSides, SIDES, type Sides } from "../../config/side.js";
import { loadSuite, type Suite } from "../../config/suite.js";
import { readToml } from "../../config/toml.js";
import { validateToml } from "../../config/validate.js";
import { ParityError } from "../../errors.js";

export const WORKSPACE = "migrations/parity.workspace.toml";
export const REPORT_DIR = ".parity/workspace/reports";

/** Version 1 calls the sources `reference` and `candidate`. Versions 2 and 3 say which kind each is. */
export const workspaceSchema = z
  .strictObject({
    version: z.literal([1, 2, 3]).default(3),
    reference: exactRelease.optional(),
    candidate: z.string().optional(),
    reference_package: exactRelease.optional(),
    reference_path: z.string().optional(),
    candidate_package: exactRelease.optional(),
    candidate_path: z.string().optional(),
    python: pythonRequest.optional(),
    reference_python: pythonRequest.optional(),
    candidate_python: pythonRequest.optional(),
    config: z.string().default("parity.toml"),
    manifest: z.string().default("migration.toml"),
    checklist: z.string().optional(),
    report_dir: z.string().default(REPORT_DIR),
    lanes: z
      .array(z.strictObject({ name: plainName, requirements: z.string().optional() }))
      .max(256)
      .superRefine(refuseRepeatedLanes)
      .default([]),
  })
  .superRefine((keys, context) => {
    for (const side of SIDES) {
      const given = ([side, `${side}_package`, `${side}_path`] as const).filter((key) => keys[key] !== undefined);
      const message = `give exactly one of ${side}_package and ${side}_path`;
      if (given.length !== 1) context.addIssue({ code: "custom", message, path: given.slice(-1) });
    }
  });

export interface Workspace extends z.output<typeof workspaceSchema> {
  file: string;
  /** A path that the file names, made absolute. */
  at(path: string): string;
}

/** The file that is named, else the one in migrations/, else one in the working folder. */
export const findWorkspace = (named?: string): string =>
  named ?? [WORKSPACE, "parity.workspace.toml"].find((path) => existsSync(path)) ?? WORKSPACE;

export function readWorkspace(file: string): Workspace {
  if (!existsSync(file))
    throw new ParityError(`There is no workspace at ${file}. Make one with \`parity migration init\`.`);
  return { ...validateToml(workspaceSchema, readToml(file)), file, at: (path) => resolve(dirname(file), path) };
}

/** The workspace's sources as `[environments]`, with paths from `root`. */
export function environmentsIn(workspace: Workspace, root: string): Sides<EnvironmentSpec> {
  const older = { reference: { package: workspace.reference }, candidate: { path: workspace.candidate } };
  return mapSides((side) => {
    const given = { package: workspace[`${side}_package`], path: workspace[`${side}_path`] };
    const source: Partial<typeof given> = workspace[side] === undefined ? given : older[side];
    return environmentOf({
      package: source.package,
      path: source.path === undefined ? undefined : relative(root, workspace.at(source.path)) || "./",
      python: workspace[`${side}_python`] ?? workspace.python ?? ">=3.9",
    });
  });
}

/** The workspace's config, as if it had declared the workspace's sources and lanes itself. */
export function suiteIn(workspace: Workspace): Suite {
  const suite = loadSuite(workspace.at(workspace.config));
  if (suite.environments || (suite.lanes && workspace.lanes.length > 0)) {
    throw new ParityError(
      `${workspace.config} declares environments or lanes, and so does ${workspace.file}. ` +
        "Keep one of the two: `parity migration check` runs a config that has its own.",
    );
  }
  const lanes = workspace.lanes.map(({ name, requirements }) =>
    laneOf({ name, requirements_file: requirements && relative(suite.root, workspace.at(requirements)) }),
  );
  return {
    ...suite,
    environments: environmentsIn(workspace, suite.root),
    lanes: [lanes, suite.lanes].find((declared) => declared?.length) ?? [laneOf({ name: "default" })],
    // A workspace provides the interpreters, whichever the cases name for a plain check.
    cases: suite.cases.map((spec) => ({ ...spec, ...mapSides((side) => ({ ...spec[side], python: undefined })) })),
  };
}
