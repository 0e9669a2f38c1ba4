import { inBatches } from "../../campaign/batches.js";
import type { RunOptions } from "../../campaign/options.js";
import { Pair } from "../../campaign/pair.js";
import type { CaseResult, Finding, Trial } from "../../campaign/results.js";
import type { Mismatch } from "../../compare/mismatch.js";
import { symptomOf } from "../../compare/signature.js";
import type { Suite } from "../../config/suite.js";
import { tryGit } from "../../environments/git.js";
import { prepareLanes } from "../../environments/lanes.js";
import { environmentsOf, isProject, laneFor } from "../../environments/sides.js";
import { asParityError, ParityError } from "../../errors.js";
import { runAside } from "./run-aside.js";
import { shows } from "./sort.js";
import type { Entry } from "./store.js";
import type { CaseWatch } from "./watch.js";

// Two faults in one column can share a signature, and then the search takes the second for the first. Only the code
// that the baseline was saved from can tell them apart: on the second's inputs, it agreed with the reference.

interface Question {
  suite: Suite;
  options: RunOptions;
  result: CaseResult;
  watch: CaseWatch;
  /** The entries that this run bore out. */
  known: readonly Entry[];
  commit?: string;
}

const lacks = (trial: Trial, mismatch: Mismatch): boolean =>
  !trial.mismatches.some((each) => symptomOf(each, () => true) === symptomOf(mismatch, () => true));

/** Today's reference, beside the candidate as it was at `commit`. */
async function pairAt(commit: string, { suite, options, result: { spec, lane, binding } }: Question): Promise<Pair> {
  const { reference, candidate } = environmentsOf(suite, options);
  const code = isProject(candidate) ? candidate : { ...candidate, path: ".", project_dependencies: false };
  const earlier = {
    ...suite,
    cases: [spec],
    environments: { reference, candidate: { ...code, git: commit } },
    lanes: suite.lanes?.filter(({ name }) => name === lane).map((one) => laneFor(one, options)),
  };
  const [prepared] = await prepareLanes(earlier, { ...options, against: undefined, lanes: [] });
  return Pair.open(earlier, spec, prepared!, { variables: options.variables, binding });
}

/** Each input that differs like a known finding, and did not then. */
async function regressions(then: Pair, { watch, known }: Question) {
  const suspects = watch.differing.filter((trial) => known.some((entry) => shows(trial, entry)));
  const before: Trial[] = [];
  for (const batch of inBatches(
    suspects.map(({ input }) => input),
    watch.space!,
  ))
    before.push(...(await then.trial(batch)));
  if (!known.every((entry) => before.some((trial) => shows(trial, entry)))) {
    throw new ParityError("It does not show them, so the baseline was saved from other code.");
  }
  return suspects
    .filter(({ mismatches }, at) => mismatches.some((each) => lacks(before[at]!, each)))
    .map(({ input }) => input);
}

async function findBehind(then: Pair, question: Question): Promise<Finding[]> {
  const { suite, options, result, known } = question;
  const inputs = await regressions(then, question);
  // Shrinking may lead back into the known fault. The input is then reported as it is.
  for (const shrink of inputs.length > 0 ? [result.spec.generation.shrink, false] : []) {
    const { findings, errors } = await runAside(suite, options, result, {
      generation: { search: false, adversarial_examples: false, shrink },
      savedInputs: () => inputs,
      keepEvidence: options.keepEvidence,
    });
    result.errors.push(...errors);
    const before = await then.trial(findings.map(({ input }) => input));
    const fresh = findings.filter(
      ({ mismatches, acceptedBy }, at) => !acceptedBy && lacks(before[at]!, mismatches[0]!),
    );
    const isReported = ({ signature }: Finding) =>
      result.findings.some((each) => each.signature === signature) &&
      !known.some((entry) => entry.signature === signature);
    if (fresh.length > 0 || errors.length > 0) return fresh.filter((finding) => !isReported(finding));
  }
  return [];
}

/** Adds to the result the faults that hid behind its known findings, or a note on why they could not be looked for. */
export async function addSecondFaults(question: Question): Promise<void> {
  const { suite, result, known, commit } = question;
  if (known.length === 0) return;
  let then: Pair | undefined;
  try {
    // Never fetched here: a baseline must not be able to bring in code of its choosing.
    if (!commit || !(await tryGit(suite.root, "cat-file", "-e", `${commit}^{commit}`)).ok) {
      throw new ParityError("It is not in this checkout.");
    }
    if ((await tryGit(suite.root, "diff", "--quiet", commit, "--")).ok) return;
    then = await pairAt(commit, question);
    result.findings.push(...(await findBehind(then, question)));
  } catch (error) {
    const reason = asParityError(error).message;
    result.notes.push(`Known findings were told by their signature alone, without the baseline's commit. ${reason}`);
  } finally {
    await then?.close();
  }
}
