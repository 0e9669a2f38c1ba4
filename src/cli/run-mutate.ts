import { resolve } from "node:path";
import type { RunOptions } from "../campaign/options.js";
import { exitCodeOf } from "../campaign/results.js";
import { asParityError, ParityError } from "../errors.js";
import { writeWhole } from "../evidence/files.js";
import { backendNamed, type ClassifyOptions } from "../gates/mutation/classify.js";
import { corpusIn } from "../gates/mutation/corpus.js";
import type { TestedSource } from "../gates/mutation/judges/test-judge.js";
import { mutateParity } from "../gates/mutation/mutate-parity.js";
import { mutate } from "../gates/mutation/mutate.js";
import { subjectOfSuite, subjectOfTests, type Subject } from "../gates/mutation/subjects.js";
import { mutationLines, parityLines } from "../gates/mutation/terminal.js";
import { discardReport, refuseSharedPaths } from "../report/files.js";
import { jsonText } from "../report/plain-text.js";
import { styleFor } from "../report/style.js";
import { environmentOptionsOf, type EnvironmentFlags } from "./environment-flags.js";
import type { SelectionFlags } from "./flags.js";
import { printJson, printRendered } from "./output.js";
import { withProgress, type Progress } from "./progress.js";
import { selectedSuite } from "./selected-suite.js";

interface SharedFlags extends SelectionFlags, EnvironmentFlags {
  tests?: string[];
  python?: string;
  maxExamples?: number;
  jobs?: number;
  values?: boolean;
}

export interface MutateFlags extends SharedFlags {
  backend: "fresh" | "redefine" | "hot-swap";
  minScore?: number;
  confirm: boolean;
  json?: string;
  html?: string;
}

export interface ParityFlags extends SharedFlags {
  candidate: "redefine" | "hot-swap";
  corpus?: boolean;
  json?: boolean;
}

const PARITY_REPORT = "mutation-reports/parity-report.json";

function refuseFlags(flags: ParityFlags | MutateFlags, names: (keyof SharedFlags)[], beside: string): void {
  const name = names.find((each) => flags[each] !== undefined);
  if (name)
    throw new ParityError(
      `--${name.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`)} has no meaning ${beside}.`,
    );
}

function memberFor(source: string | undefined, flags: ParityFlags | MutateFlags): string | TestedSource {
  if (source === undefined || source.endsWith(".toml")) {
    refuseFlags(flags, ["tests", "python"], "without a Python source file");
    return source ?? flags.config;
  }
  refuseFlags(flags, ["case", "tag", "maxExamples", "lane", "against", "refreshLocks"], "without a config");
  return { source, tests: flags.tests ?? [], root: process.cwd() };
}

function subjectOf(member: string | TestedSource, flags: SharedFlags, progress: RunOptions): Promise<Subject> {
  const python = flags.python?.includes("/") ? resolve(flags.python) : flags.python;
  if (typeof member !== "string") return subjectOfTests({ ...member, python });
  return subjectOfSuite(selectedSuite({ ...flags, config: member }), {
    ...environmentOptionsOf(flags),
    ...progress,
  });
}

const showing = ({ onStatus }: Progress): ClassifyOptions => ({
  onMutant: ({ judge, backend, done, total }) =>
    onStatus?.(`${judge.case ?? "tests"}: ${done} of ${total} mutants under ${backend}`),
});

export async function runMutate(source: string | undefined, flags: MutateFlags): Promise<void> {
  const { json, html, jobs, minScore, confirm } = flags;
  refuseSharedPaths({ json, html }, source, flags.config, ...(flags.tests ?? []));
  for (const path of [json, html]) if (path) discardReport(path);
  const report = await withProgress(async (progress) => {
    const subject = await subjectOf(memberFor(source, flags), flags, progress);
    return mutate(subject, backendNamed(flags.backend), { jobs, minScore, confirm, ...showing(progress) });
  });
  printRendered(mutationLines(report, styleFor(process.stdout)));
  if (json) writeWhole(json, jsonText(report));
  if (html) writeWhole(html, (await import("../gates/mutation/html.js")).mutationHtml(report));
  process.exitCode = exitCodeOf(report.status);
}

async function* subjectsOf(
  source: string | undefined,
  flags: ParityFlags,
  progress: RunOptions,
): AsyncGenerator<Subject, void, void> {
  if (!flags.corpus) return yield await subjectOf(memberFor(source, flags), flags, progress);
  refuseFlags(flags, ["tests", "case", "tag"], "with --corpus");
  for (const member of corpusIn(resolve(source ?? "."))) {
    yield await subjectOf(member, flags, progress).catch((error: unknown) => {
      const { message, detail } = asParityError(error);
      throw new ParityError(
        `${typeof member === "string" ? member : resolve(member.root, member.source)}: ${message}`,
        detail,
      );
    });
  }
}

export async function runMutateParity(source: string | undefined, flags: ParityFlags): Promise<void> {
  discardReport(PARITY_REPORT);
  const report = await withProgress((progress) => {
    const options = { jobs: flags.jobs, values: flags.values, ...showing(progress) };
    return mutateParity(subjectsOf(source, flags, progress), backendNamed(flags.candidate), options);
  });
  if (flags.json) printJson(report);
  else printRendered(parityLines(report, styleFor(process.stdout)));
  writeWhole(PARITY_REPORT, jsonText(report));
  process.exitCode = exitCodeOf(report.status);
}
