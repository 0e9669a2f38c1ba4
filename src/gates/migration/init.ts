import { existsSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { stringify } from "smol-toml";
import { SIDES, type SideName } from "../../config/side.js";
import { validate } from "../../config/validate.js";
import type { EnvironmentOptions } from "../../environments/options.js";
import { ParityError } from "../../errors.js";
import { refuseExisting, writeWhole } from "../../evidence/files.js";
import { plural } from "../../values/format.js";
import { init, type InitOptions } from "../setup/init.js";
import { takeInventory } from "./inventory.js";
import { migrationCommand, shown, type Outcome } from "./outcome.js";
import { refuseMissingPaths } from "./validate.js";
import { environmentsIn, WORKSPACE, workspaceSchema, type Workspace } from "./workspace.js";

type SideFlags = Partial<Record<SideName | `${SideName}${"Package" | "Path" | "Python" | "Target"}`, string>>;

export interface MigrationInitOptions extends SideFlags, Omit<InitOptions, keyof SideFlags> {
  workspace?: string;
  config?: string;
  manifest?: string;
  reportDir?: string;
  python?: string;
  lane?: string[];
  target?: string;
}

const MANIFEST_HEADER = `# What the migration must keep. Give each unit the cases that exercise it, or an excluded_reason.
# A unit with neither is uncovered, and fails the gate.
version = 1
`;

/** Flags name files from the working folder, and the workspace names them from its own. */
function keysOf(options: MigrationInitOptions, file: string) {
  const fromFile = (path: string | undefined) => path && (relative(dirname(file), path) || ".");
  const existing = (name: string) =>
    [join(dirname(file), name), name].find((path) => existsSync(path)) ?? join(dirname(file), name);
  const sources = SIDES.flatMap((side) => {
    const [either, release, path] = [options[side], options[`${side}Package`], options[`${side}Path`]];
    const count = [either, release, path].filter(Boolean).length;
    if (count > 1 || (count === 0 && side === "reference"))
      throw new ParityError(`Give one of --${side}, --${side}-package and --${side}-path.`);
    const isRelease = release ?? (either && !existsSync(either) && !either.includes("/"));
    return [isRelease ? [`${side}_package`, release ?? either] : [`${side}_path`, fromFile(path ?? either ?? ".")]];
  });
  return {
    version: 3,
    ...(Object.fromEntries(sources) as object),
    python: options.python,
    reference_python: options.referencePython,
    candidate_python: options.candidatePython,
    config: fromFile(options.config ?? existing("parity.toml")),
    manifest: fromFile(options.manifest ?? existing("migration.toml")),
    report_dir: fromFile(options.reportDir),
    lanes: options.lane
      ?.map((lane) => lane.split(/=(.*)/))
      .map(([name, requirements]) => ({ name, requirements: fromFile(requirements) })),
  };
}

/** Writes a first case, when the flags describe one. */
function writeConfig(config: string, options: MigrationInitOptions): Promise<string[]> | string[] {
  const { target, referenceTarget: reference = target, candidateTarget: candidate = target, fixture } = options;
  if ((reference ?? candidate ?? fixture) === undefined) return [];
  if (!reference || !candidate || !fixture) throw new ParityError("A first case needs --target and --fixture.");
  if (existsSync(config))
    throw new ParityError(`${config} exists. Add the case to it, and leave out --target and --fixture.`);
  const { caseName = "migration", referenceAdapter, candidateAdapter, recordDistribution, rowKey } = options;
  return init(config, {
    reference,
    candidate,
    fixture,
    caseName,
    referenceAdapter,
    candidateAdapter,
    recordDistribution,
    rowKey,
  });
}

/** Writes the workspace, and drafts the manifest unless there is one. `--force` replaces the workspace alone. */
export async function initMigration(options: MigrationInitOptions, environment: EnvironmentOptions): Promise<Outcome> {
  const file = options.workspace ?? WORKSPACE;
  refuseExisting(file, options.force);
  const keys = keysOf(options, file);
  const workspace: Workspace = {
    ...validate(workspaceSchema, keys, () => ""),
    file,
    at: (path) => resolve(dirname(file), path),
  };
  refuseMissingPaths(workspace);
  const [config, manifest] = [shown(workspace.at(workspace.config)), shown(workspace.at(workspace.manifest))];
  const [files, issues] = [await writeConfig(config, options), [] as string[]];
  if (!existsSync(manifest)) {
    const root = process.cwd();
    const { functions, notes } = await takeInventory(
      { root, environments: environmentsIn(workspace, root), cases: [] },
      environment,
    );
    const targets = files.length > 0 ? [options.referenceTarget, options.candidateTarget, options.target] : [];
    const isTargeted = (names: string[]) =>
      targets.some((target) => target && names.includes(target.replace(":", ".")));
    const cases = files.length > 0 ? [options.caseName ?? "migration"] : [];
    const drafted = functions.map((names) => ({ id: names[0], cases: isTargeted(names) ? cases : [] }));
    const isPlaced = drafted.some((unit) => unit.cases.length === cases.length);
    const units = isPlaced ? drafted : [{ id: cases[0] ?? basename(root).replace(/[^\w.-]/g, "-"), cases }, ...drafted];
    writeWhole(manifest, `${MANIFEST_HEADER}\n${stringify({ units }).trim()}\n`);
    files.push(manifest);
    issues.push(
      ...notes,
      `${manifest} lists ${plural(functions.length, "public function")}. Give each unit its cases, or an excluded_reason.`,
    );
  }
  if (!existsSync(config)) issues.push(`Write the cases in ${config}.`);
  writeWhole(file, `# Paths start at this file's folder.\n${stringify(keys).trim()}\n`);
  files.unshift(file);
  return {
    status: "passed",
    summary: `Wrote ${files.join(", ")}`,
    files,
    issues,
    next: [migrationCommand("validate", file)],
  };
}
