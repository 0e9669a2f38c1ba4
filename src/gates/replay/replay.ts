import { nameMismatches, vocabularyFor } from "../../campaign/findings/naming.js";
import { NativePandasCheck } from "../../campaign/trust/native-pandas.js";
import { Pair } from "../../campaign/pair.js";
import type { NamedMismatch, Trial } from "../../campaign/results.js";
import { checkStability } from "../../campaign/trust/stability.js";
import type { Mismatch } from "../../compare/mismatch.js";
import { symptomOf } from "../../compare/signature.js";
import { SIDES, type SideName } from "../../config/side.js";
import { prepareLanes, type EnvironmentOptions } from "../../environments/lanes.js";
import { ParityError } from "../../errors.js";
import type { SavedEvidence } from "../../evidence/artifact.js";
import { runtimeChanges, type Runtime } from "../../targets/runtime.js";
import type { Input } from "../../values/input.js";
import { isFrame } from "../../values/value.js";
import { suiteFor, type ProjectOptions } from "./suite-for.js";

export interface ReplayOptions extends ProjectOptions, Pick<EnvironmentOptions, "onSetup"> {
  /** Go on when an interpreter or a package is not the one that the evidence records. */
  anyRuntime?: boolean;
}

export interface Replayed extends Trial {
  /** `changed`: the sides still differ, but not as they did. */
  outcome: "reproduced" | "changed" | "gone";
  mismatches: NamedMismatch[];
  /** How the runtimes differ from the recorded ones. Only `anyRuntime` lets there be any. */
  drift: string[];
}

/** Every name counts here, so it does not depend on which of them a report may show. It is never published. */
export const privateSymptom = (mismatch: Mismatch): string => symptomOf(mismatch, () => true);

export const headersOf = ({ values }: Input): string[] =>
  values.filter(isFrame).flatMap(({ columns }) => columns.map(({ name }) => name));

/** Runs saved evidence on the code as it is now, under the policy that it was found with. */
export async function replay(evidence: SavedEvidence, options: ReplayOptions): Promise<Replayed> {
  const [suite, environment] = await suiteFor(evidence, options);
  const [spec, { input, binding, runtimes, finding }] = [suite.cases[0]!, evidence];
  const [lane] = await prepareLanes(suite, { ...environment, onSetup: options.onSetup });
  const drift: Partial<Record<SideName, string[]>> = {};
  const checkRuntime = (side: SideName, runtime: Runtime): void => {
    const changes = runtimes ? runtimeChanges(runtimes[side], runtime) : [];
    drift[side] = changes.map((change) => `For the ${side}, ${change}.`);
    if (changes.length === 0 || options.anyRuntime) return;
    throw new ParityError(
      `The ${side}'s runtime has changed since this evidence was made: ${changes.join("; ")}. ` +
        "Restore it, run `parity check` again, or pass --any-runtime.",
    );
  };
  const pair = await Pair.open(suite, spec, lane!, { binding, checkRuntime });
  try {
    const inquiry = { pair, isKnown: vocabularyFor(spec, pair.targets, [...binding.names, ...headersOf(input)]) };
    const [trial] = (await pair.trial([input])) as [Trial];
    await checkStability(inquiry, [trial]);
    if (!finding) {
      // The evidence of an error may be of this one, which only a second way of calling pandas shows.
      const native = new NativePandasCheck({ ...inquiry, space: { size: () => 0 } });
      native.offer(trial);
      await native.run({ entryFor: () => undefined });
    }
    const saved = finding && privateSymptom(finding.mismatches[0]!);
    const same = trial.mismatches.filter((mismatch) => privateSymptom(mismatch) === saved);
    return {
      ...trial,
      outcome: trial.mismatches.length === 0 ? "gone" : same.length > 0 ? "reproduced" : "changed",
      mismatches: nameMismatches([...new Set([...same, ...trial.mismatches])], inquiry.isKnown),
      drift: SIDES.flatMap((side) => drift[side] ?? []),
    };
  } finally {
    await pair.close();
  }
}
