import { caseErrorOf } from "../../campaign/case-error.js";
import { nameMismatches, vocabularyFor } from "../../campaign/findings/naming.js";
import { Pair } from "../../campaign/pair.js";
import { emptyTally, type CaseResult } from "../../campaign/results.js";
import { checkStability } from "../../campaign/trust/stability.js";
import { count } from "../../campaign/trust/tally.js";
import type { CaseSpec } from "../../config/case.js";
import { mapSides } from "../../config/side.js";
import type { Suite } from "../../config/suite.js";
import type { Lane } from "../../environments/lanes.js";
import { shownPath } from "../../targets/context.js";
import { openTarget } from "../../targets/open.js";
import type { OpenTarget, Target } from "../../targets/target.js";
import { plural } from "../../values/format.js";
import { judge } from "./judge.js";
import type { ContractCase } from "./store.js";

/** A reference that gives the answers it once gave. */
function recorded({ runtime, examples }: ContractCase): Target {
  const answers = new Map(examples.map(({ input, expected }) => [input, expected]));
  return {
    info: { runtime, files: [], lines: [], constants: [] },
    observe: (inputs) => Promise.resolve(inputs.map((input) => answers.get(input)!)),
    close: () => Promise.resolve(),
  };
}

async function conduct(pair: Pair, kept: ContractCase, result: CaseResult): Promise<ContractCase> {
  const { spec, targets, contexts } = pair;
  const isKnown = vocabularyFor(spec, targets, kept.names);
  result.sides = mapSides((side) => ({ runtime: targets[side].info.runtime }));
  const trials = await pair.trial(kept.examples.map(({ input }) => input));
  await checkStability({ pair, isKnown }, trials);
  for (const trial of trials) count(result.tally, trial, spec.comparison);
  const named = trials.map((trial, index) => ({
    ...trial,
    mismatches: nameMismatches(trial.mismatches, isKnown),
    witness: kept.examples[index]!.witness,
  }));
  Object.assign(result, judge(named, spec, kept.lane, isKnown));
  for (const finding of result.findings) {
    const { candidate } = finding.observed;
    const at = (candidate.outcome === "raised" && candidate.exception.location) || targets.candidate.info.location;
    finding.location = at && { file: shownPath(at.file, contexts.candidate), line: at.line };
  }
  const examples = trials.map(({ input, observed }) => ({ input, expected: observed.candidate }));
  return { ...kept, runtime: targets.candidate.info.runtime, examples };
}

/** Gives the case's result, and the case with the candidate's answers in place of the recorded ones. */
export async function verifyCase(
  suite: Suite,
  spec: CaseSpec,
  lane: Lane,
  kept: ContractCase,
): Promise<[CaseResult, ContractCase]> {
  const [start, { binding, examples }] = [performance.now(), kept];
  const result: CaseResult = {
    ...{ spec, lane: kept.lane, binding, status: "error", seed: String(spec.generation.seed ?? 0), elapsedSeconds: 0 },
    ...{ findings: [], errors: [], knownDifferences: [] },
    tally: emptyTally(),
    notes: [`The reference was not run: the contract holds its answers for ${plural(examples.length, "input")}.`],
  };
  const open: OpenTarget = (context) =>
    context.side === "reference" ? Promise.resolve(recorded(kept)) : openTarget(context);
  let answers = kept;
  try {
    const pair = await Pair.open(suite, spec, lane, { binding, openTarget: open });
    answers = await conduct(pair, kept, result).finally(() => pair.close());
  } catch (error) {
    result.errors.push(caseErrorOf(error));
  }
  return [{ ...result, elapsedSeconds: (performance.now() - start) / 1000 }, answers];
}
