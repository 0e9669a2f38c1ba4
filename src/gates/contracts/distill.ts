import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { CaseKey, RunOptions } from "../../campaign/options.js";
import type { Trial } from "../../campaign/results.js";
import { runSuite } from "../../campaign/run-suite.js";
import { accepts } from "../../compare/known-differences.js";
import { applyOverrides } from "../../config/selection.js";
import { loadSuiteFor, type Suite } from "../../config/suite.js";
import { ParityError } from "../../errors.js";
import type { SavedEvidence } from "../../evidence/artifact.js";
import { caseLabel } from "../../report/describe-case.js";
import { readDecidedReport } from "../../report/read.js";
import type { CaseReport, Report } from "../../report/schema.js";
import { readWorkspace, suiteIn } from "../migration/workspace.js";
import { headersOf, privateSymptom } from "../replay/replay.js";
import { confined, foldersBeside, reportedEvidence, type ReportedOptions } from "../replay/reported.js";
import { VariedSample } from "./sample.js";
import {
  refuseTaken,
  withoutReference,
  writeContract,
  type Contract,
  type ContractCase,
  type Example,
} from "./store.js";

export interface DistillOptions extends RunOptions, ReportedOptions {
  /** By default, the one that the report names. */
  config?: string;
  /** The migration workspace that the report is of. It gives the config, the environments and the lanes. */
  workspace?: string;
  /** How many passing inputs to keep for each case. */
  examples: number;
}

function witnessOf({ input, finding }: SavedEvidence, approved: boolean): Example {
  const { signature, needs, causes, mismatches, observed } = finding!;
  const witness = { signature, needs, causes, approved, symptoms: mismatches.map(privateSymptom) };
  return { input, expected: observed.reference, witness };
}

/**
 * A trial that passes, as an example. It may show a difference that is accepted on any input, such as a changed dtype:
 * without those trials such a case would keep nothing but its witness.
 */
function passingExample({ input, observed, mismatches }: Trial, key: CaseKey, found: Example[]): Example | undefined {
  const circumstances = { scopes: [key.lane, input.scope], meets: (when: object) => Object.keys(when).length === 0 };
  const open = mismatches
    .filter((mismatch) => !key.spec.known_differences.some((entry) => accepts(entry, mismatch, circumstances)))
    .map(privateSymptom);
  if (open.length === 0) return { input, expected: observed.reference };
  const witness = found
    .map((example) => example.witness!)
    .find(
      ({ approved, needs, symptoms }) =>
        approved && needs.length === 0 && open.every((each) => symptoms.includes(each)),
    );
  return witness && { input, expected: observed.reference, witness };
}

function loadedFor(reportPath: string, report: Report, options: DistillOptions): Suite {
  if (options.workspace !== undefined) return suiteIn(readWorkspace(options.workspace));
  const named = report.provenance.config;
  const config = options.config ?? (named && confined(named, foldersBeside(reportPath), "Give it with --config."));
  if (!config || !existsSync(config)) {
    throw new ParityError("The report's config was not found. Run this where `parity check` ran, or give --config.");
  }
  const suite = loadSuiteFor(config, options);
  if (suite.lanes || report.cases.every(({ lane }) => lane === null)) return suite;
  throw new ParityError(`The report has lanes, and ${config} has none. If it is of a migration, give --workspace.`);
}

/** The report's cases, with its seeds. They are run again for their passing inputs. */
function suiteOf(reportPath: string, report: Report, options: DistillOptions): Suite {
  const loaded = loadedFor(reportPath, report, options);
  const suite = applyOverrides(loaded, { cases: report.cases.map(({ name }) => name), performance: false });
  const seedOf = (name: string): string => report.cases.find((each) => each.name === name)!.seed;
  const cases = suite.cases.map((spec) => ({ ...spec, generation: { ...spec.generation, seed: seedOf(spec.name) } }));
  return { ...suite, fail_fast: false, cases };
}

/** The witnesses hold the answers of the report's reference, so the other examples must hold the same one's. */
function refuseOtherReference({ sides }: CaseReport, commit: string | undefined, { against }: DistillOptions): void {
  const checked = sides?.reference.commit;
  if (checked === commit || (commit !== undefined && against === undefined)) return;
  const remedy = checked ? `Give --against ${checked.slice(0, 12)}.` : "Leave out --against.";
  throw new ParityError(`The report's check had another reference. ${remedy}`);
}

/** Writes a contract: a report's witnesses and a sample of passing inputs, each with the reference's answer. */
export async function distill(reportPath: string, folder: string, options: DistillOptions): Promise<Contract> {
  refuseTaken(folder);
  const report = readDecidedReport(reportPath);
  const suite = suiteOf(reportPath, report, options);
  const artifactRoot = options.artifactRoot ?? resolve(suite.root, suite.artifact_dir);
  const witnessesOf = (reported: CaseReport): Example[] =>
    reported.failures.map((failure) =>
      witnessOf(reportedEvidence(reportPath, reported, failure, { artifactRoot }), failure.approved),
    );
  const witnesses = new Map(report.cases.map((each) => [caseLabel(each), witnessesOf(each)]));
  const samples = new Map(report.cases.map((each) => [caseLabel(each), new VariedSample(options.examples)]));
  const labelOf = ({ spec, lane }: CaseKey): string => caseLabel({ name: spec.name, lane });
  const result = await runSuite(suite, {
    ...options,
    lanes: [...new Set(report.cases.flatMap(({ lane }) => lane ?? []))],
    keepEvidence: false,
    onTrials(key, trials) {
      for (const trial of trials) {
        const example = passingExample(trial, key, witnesses.get(labelOf(key)) ?? []);
        if (example) samples.get(labelOf(key))?.add(trial, example);
      }
    },
  });
  const caseOf = (reported: CaseReport): ContractCase => {
    const label = caseLabel(reported);
    const { sides, errors, binding } = result.cases.find((each) => labelOf(each) === label) ?? {};
    const [error] = errors ?? [];
    if (error || !sides || !binding)
      throw new ParityError(`${label}: ${error?.message ?? "it did not run."}`, error?.detail);
    refuseOtherReference(reported, sides.reference.commit, options);
    const examples = [...witnesses.get(label)!, ...samples.get(label)!.examples];
    if (examples.length === 0) throw new ParityError(`${label} has no witness and no passing input to keep.`);
    const names = [
      ...binding.names,
      ...examples.flatMap(({ input }) => headersOf(input)),
      ...reported.failures.flatMap(({ mismatches }) => mismatches.flatMap(({ column }) => column ?? [])),
    ];
    return {
      name: reported.name,
      lane: reported.lane,
      binding,
      runtime: sides.reference.runtime,
      names: [...new Set(names)],
      examples,
    };
  };
  const contract = { suite: withoutReference(suite, options), cases: report.cases.map(caseOf) };
  writeContract(folder, contract);
  return contract;
}
