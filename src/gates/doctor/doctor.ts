import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { applyOverrides } from "../../config/selection.js";
import { loadSuiteFor } from "../../config/suite.js";
import { findPython } from "../../environments/interpreter.js";
import { prepareLanes, type EnvironmentOptions } from "../../environments/lanes.js";
import { tryTool } from "../../environments/tools.js";
import { asParityError } from "../../errors.js";
import { VERSION } from "../../installation.js";
import { examineCase } from "./examine-case.js";
import type { Check, Diagnosis } from "./schema.js";

export interface DoctorOptions extends EnvironmentOptions {
  /** By default parity.toml, if there is one. */
  config?: string;
  cases?: string[];
}

export interface Examined extends Diagnosis {
  cases: (Diagnosis["cases"][number] & { checks: Check[] })[];
}

async function versionOf(program: string): Promise<string | null> {
  const { stdout } = await tryTool(program, ["--version"]);
  return /\d+(\.\d+)+/.exec(stdout)?.[0] ?? null;
}

async function toolsFor(root: string): Promise<Diagnosis["tools"]> {
  const [python, git] = await Promise.all([versionOf(findPython(undefined, root)), versionOf("git")]);
  return [
    { name: "Node", version: process.versions.node, needed_for: "Parity itself" },
    { name: "Python", version: python, needed_for: "Python targets" },
    { name: "git", version: git, needed_for: "--against and git environments" },
  ];
}

async function examineSuite(config: string, options: DoctorOptions): Promise<Examined["cases"]> {
  const loaded = loadSuiteFor(config, options);
  const suite = applyOverrides(loaded, { cases: options.cases });
  const cases: Examined["cases"] = [];
  for (const lane of await prepareLanes(suite, options)) {
    for (const spec of suite.cases)
      cases.push({ name: spec.name, lane: lane.name, checks: await examineCase(suite, spec, lane) });
  }
  return cases;
}

/** Says whether `check` could start, and if not, all that stands in its way. It compares nothing. */
export async function doctor(options: DoctorOptions): Promise<Examined> {
  const needsConfig = (options.cases ?? options.lanes ?? options.against) !== undefined;
  const config = options.config ?? (needsConfig || existsSync("parity.toml") ? "parity.toml" : null);
  const machine = {
    schema_version: 1 as const,
    parity_version: VERSION,
    platform: `${process.platform} ${process.arch}`,
    tools: await toolsFor(dirname(resolve(config ?? "parity.toml"))),
    config,
  };
  try {
    const cases = config === null ? [] : await examineSuite(config, options);
    const isReady = cases.every(({ checks }) => checks.every(({ ready }) => ready));
    return { ...machine, status: isReady ? "passed" : "error", cases };
  } catch (error) {
    return { ...machine, status: "error", error: asParityError(error).message, cases: [] };
  }
}
