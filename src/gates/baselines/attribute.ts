import { isDeepStrictEqual } from "node:util";
import type { RunOptions } from "../../campaign/options.js";
import type { Finding, Trial } from "../../campaign/results.js";
import type { Mismatch } from "../../compare/mismatch.js";
import { SIDES } from "../../config/side.js";
import type { Suite } from "../../config/suite.js";
import { asParityError, ParityError } from "../../errors.js";
import { plural } from "../../values/format.js";
import { runAside } from "./run-aside.js";
import { unseenIn } from "./seen.js";
import { shows, type SortedCase } from "./sort.js";
import type { Baseline, Entry } from "./store.js";
import { setupOf, twinIn, withCodeAt, type Then } from "./then.js";

// A signature can mislead both ways: two faults may share one, and one fault may show under several. The code that the
// baseline was saved from settles which differences came with the change.

interface Question extends Pick<SortedCase, "result" | "watch" | "isExploring"> {
  suite: Suite;
  options: RunOptions;
  baseline: Baseline;
  /** The entries that this run bore out. */
  known: readonly Entry[];
}

export interface Attribution {
  /** The known entries that may excuse a finding. */
  confirmed: readonly Entry[];
  /** The run's findings that are not in the baseline, but that its code shows just the same. */
  inherited: Finding[];
  /** Faults that the change brought, which the search took for known ones. */
  hidden: Finding[];
}

/** One input may show a known fault in some rows and a new one in others. */
const isWorse = (mismatch: Mismatch, before: Trial): boolean => mismatch.count > (twinIn(before, mismatch)?.count ?? 0);

async function inheritedOf(then: Then, { suite, result, baseline, known, isExploring }: Question): Promise<Finding[]> {
  // A command may be a program from outside the repository, and so the same at any commit.
  const runsCommand = SIDES.some((side) => result.spec[side].command);
  const isSameSetup = isDeepStrictEqual(baseline.setups[result.spec.name], setupOf(result, suite));
  if (isExploring || runsCommand || !isSameSetup) return [];
  const others = result.findings.filter(
    ({ signature, acceptedBy }) => !acceptedBy && !known.some((entry) => entry.signature === signature),
  );
  const before = await then(others.map(({ input }) => input));
  const detailOf = (mismatch?: Mismatch) => mismatch && [mismatch.count, mismatch.size, mismatch.example];
  return others.filter(({ mismatches }, at) =>
    mismatches.every((each) => isDeepStrictEqual(detailOf(twinIn(before[at]!, each)), detailOf(each))),
  );
}

async function hiddenOf(then: Then, question: Question, inherited: readonly Finding[]): Promise<Finding[]> {
  const { suite, options, result, watch, known } = question;
  const excused = [...known, ...inherited];
  const suspects = watch.differing.filter((trial) => excused.some((each) => shows(trial, each)));
  const before = await then(suspects.map(({ input }) => input));
  if (!known.every((entry) => before.some((trial) => shows(trial, entry)))) {
    throw new ParityError("It does not show them, so the baseline was saved from other code.");
  }
  const regressed = suspects.filter(({ mismatches }, at) => mismatches.some((each) => isWorse(each, before[at]!)));
  const isReported = ({ signature }: Finding) =>
    result.findings.some((each) => each.signature === signature) &&
    !excused.some((each) => each.signature === signature);
  // Shrinking may lead back into the known fault. The input is then reported as it is.
  for (const shrink of regressed.length > 0 ? [result.spec.generation.shrink, false] : []) {
    const { findings, errors } = await runAside(suite, options, result, {
      generation: { search: false, adversarial_examples: false, shrink },
      savedInputs: () => regressed.map(({ input }) => input),
      keepEvidence: options.keepEvidence,
    });
    result.errors.push(...errors);
    const earlier = await then(findings.map(({ input }) => input));
    const fresh = findings.filter(
      ({ mismatches, acceptedBy }, at) => !acceptedBy && isWorse(mismatches[0]!, earlier[at]!),
    );
    if (fresh.length > 0 || errors.length > 0) return fresh.filter((finding) => !isReported(finding));
  }
  return [];
}

/** Without the earlier code, an input that the baseline never saw may show a second fault, so it excuses nothing. */
function byWhatWasSeen({ result, watch, known, baseline }: Question, reason: string): Attribution {
  const unseen = unseenIn(result, watch, baseline).filter((trial) => known.some((entry) => shows(trial, entry)));
  if (unseen.length > 0) {
    result.notes.push(
      `A finding that the baseline has counts as new, because it also shows on ${plural(unseen.length, "input")} that ` +
        `the baseline did not see it on. Only the baseline's commit could tell whether that is a second fault. ${reason}`,
    );
  }
  return {
    confirmed: known.filter((entry) => !unseen.some((trial) => shows(trial, entry))),
    inherited: [],
    hidden: [],
  };
}

/** Holds a case with known findings against the baseline's own commit, or else against what the baseline saw. */
export async function attribute(question: Question): Promise<Attribution> {
  const { watch, known, baseline } = question;
  if (known.length === 0) return { confirmed: [], inherited: [], hidden: [] };
  try {
    return await withCodeAt(baseline, { ...question, space: watch.space! }, async (then) => {
      const inherited = await inheritedOf(then, question);
      return { confirmed: known, inherited, hidden: await hiddenOf(then, question, inherited) };
    });
  } catch (error) {
    return byWhatWasSeen(question, asParityError(error).message);
  }
}
