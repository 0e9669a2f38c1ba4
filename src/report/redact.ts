import { existsSync } from "node:fs";
import { relative, resolve } from "node:path";
import type { CaseResult, Finding, SideRecord, SuiteResult } from "../campaign/results.js";
import { takesFrames, type CaseSpec } from "../config/case.js";
import { mapSides, type Sides } from "../config/side.js";
import type { Suite } from "../config/suite.js";
import type { ParityError } from "../errors.js";
import { VERSION } from "../installation.js";
import { sha256OfJson } from "../sha256.js";
import { isLive } from "../targets/live.js";
import type { SourceLocation } from "../values/observation.js";
import { redactSequence, redactSystem } from "./redact-system.js";
import type { CaseReport, FailureReport, Report } from "./schema.js";
import { REPORT_VERSION } from "./version.js";

// Every field is copied by name, so that one added to a result stays private until it is added here.

/** `root` is the config's folder, and `base` the folder that the report's paths start from. */
export interface Folders {
  root: string;
  base: string;
}

/** A file of an installed package is not under the config's folder, and keeps the name that it has. */
function place({ file, line }: SourceLocation, { root, base }: Folders): SourceLocation {
  const path = resolve(root, file);
  return { file: existsSync(path) ? relative(base, path) : file, line };
}

export function redactFinding(finding: Finding, folders: Folders): FailureReport {
  return {
    finding_signature: finding.signature,
    symptom: finding.symptom,
    artifact: finding.artifact ? relative(folders.base, finding.artifact) : null,
    approved: finding.acceptedBy !== undefined,
    approval_reason: finding.acceptedBy?.reason,
    source: finding.input.source,
    origin: finding.input.origin,
    scope: finding.input.scope,
    input_rows: finding.size,
    original_rows: finding.originalSize,
    location: finding.location ? place(finding.location, folders) : null,
    suspects: finding.suspects.map((line) => place(line, folders)),
    mismatches: redactMismatches(finding.mismatches),
    needs: finding.needs.map(({ subject, trait }) => ({ subject, trait })),
    causes: finding.causes.map(({ name, explanation, setting }) => ({ name, explanation, setting })),
    beyond_fixture: finding.beyondFixture,
    system: finding.replays && redactSequence(finding),
  };
}

export const redactMismatches = (mismatches: Finding["mismatches"]): FailureReport["mismatches"] =>
  mismatches.map(({ kind, shownPath, column, summary, count }) => ({ kind, path: shownPath, column, summary, count }));

function differingPackages(sides: Sides<SideRecord>): CaseReport["differing_packages"] {
  // Between two languages, or a language and a database, every package differs and the list says nothing.
  if (sides.reference.runtime.name !== sides.candidate.runtime.name) return [];
  const versions = mapSides((side) => new Map(Object.entries(sides[side].runtime.packages)));
  return [...new Set([...versions.reference.keys(), ...versions.candidate.keys()])]
    .sort()
    .map((name) => ({ name, ...mapSides((side) => versions[side].get(name) ?? null) }))
    .filter(({ reference, candidate }) => reference !== candidate);
}

function redactSide(side: SideRecord, folders: Folders): NonNullable<CaseReport["sides"]>["reference"] {
  const { name, version, platform, distributions } = side.runtime;
  return {
    runtime: { name, version, platform, distributions },
    adapter: side.adapter,
    adapter_reason: side.adapterReason,
    commit: side.commit,
    location: side.location && place(side.location, folders),
  };
}

export const inputUnitOf = (spec: CaseSpec): CaseReport["input_unit"] =>
  spec.reference.factory !== undefined ? "event" : takesFrames(spec) ? "row" : "argument";

export function redactCase(result: CaseResult, folders: Folders): CaseReport {
  const { spec, tally, sides, coverage } = result;
  return {
    name: spec.name,
    lane: result.lane,
    pack: spec.pack,
    status: result.status,
    seed: result.seed,
    elapsed_seconds: result.elapsedSeconds,
    input_unit: inputUnitOf(spec),
    examples_run: tally.examples,
    generated_examples: tally.generated,
    deterministic_examples: tally.examples - tally.generated,
    both_raised_examples: tally.bothRaised,
    returned_on_no_rows: tally.returnedOnNoRows,
    examples_with_content: tally.withContent,
    compared_examples: tally.compared,
    allow: spec.allow,
    stopped_by: result.stoppedBy,
    findings_discovered: result.findings.length,
    failures: result.findings.map((finding) => ({
      ...redactFinding(finding, folders),
      live: isLive(spec) || undefined,
    })),
    errors: result.errors.map(({ message, location, artifact }) => ({
      message,
      location: location && place(location, folders),
      artifact: artifact && relative(folders.base, artifact),
    })),
    known_differences: result.knownDifferences.map(({ entry, inputs, state }) => ({ entry, inputs, state })),
    performance: result.performance ?? null,
    system: result.system && redactSystem(result.system, result),
    coverage: coverage && { lines: coverage.lines, unreached: coverage.unreached.map((line) => place(line, folders)) },
    sides: sides && mapSides((side) => redactSide(sides[side], folders)),
    differing_packages: sides ? differingPackages(sides) : [],
    notes: result.notes,
  };
}

const provenanceOf = (config: string | undefined, base: string): Report["provenance"] => ({
  parity_version: VERSION,
  node_version: process.versions.node,
  platform: `${process.platform} ${process.arch}`,
  config: config === undefined ? null : relative(base, config),
});

function identityOf({ file, root, jobs, artifact_dir, ...settings }: Suite): Partial<Report["provenance"]> {
  return {
    config_digest: sha256OfJson(settings),
    declared_lanes: settings.lanes?.map(({ name }) => name) ?? [],
  };
}

/** What may be published of a run. Cases, failures and errors keep their order. */
export function redact(result: SuiteResult, base = process.cwd()): Report {
  return {
    schema_version: REPORT_VERSION,
    status: result.status,
    elapsed_seconds: result.elapsedSeconds,
    setup_seconds: result.setupSeconds,
    provenance: { ...provenanceOf(result.suite.file, base), ...identityOf(result.suite) },
    shard: result.shard,
    errors: [],
    cases: result.cases.map((each) => redactCase(each, { root: result.suite.root, base })),
  };
}

/** The report of a run that ended before any case could be judged. */
export function errorReport({ message }: ParityError, config?: string, base = process.cwd()): Report {
  return {
    schema_version: REPORT_VERSION,
    status: "error",
    elapsed_seconds: 0,
    setup_seconds: 0,
    provenance: provenanceOf(config, base),
    errors: [{ message }],
    cases: [],
  };
}
