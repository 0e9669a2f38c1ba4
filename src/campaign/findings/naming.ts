import { nameOf, type Mismatch } from "../../compare/mismatch.js";
import { formatPath, vocabularyOf, type Vocabulary } from "../../compare/vocabulary.js";
import type { CaseSpec } from "../../config/case.js";
import { SIDES, type Sides } from "../../config/side.js";
import type { Target } from "../../targets/target.js";
import type { NamedMismatch } from "../results.js";
import { sourceOf } from "../diagnosis/source-lines.js";

const textsOf = ({ info }: Target): string[] => [...info.files.map(sourceOf), info.text ?? ""];

/** The names that a report may show. `names` are the input's own. The sources are read only once a name is asked about. */
export function vocabularyFor(spec: CaseSpec, targets: Sides<Target>, names: readonly string[]): Vocabulary {
  const { comparison, static_args, static_kwargs, reference_kwargs, candidate_kwargs } = spec;
  const declared = [spec.schema, spec.input_bundle, comparison, static_args, static_kwargs];
  const config = JSON.stringify([...declared, reference_kwargs, candidate_kwargs]);
  let vocabulary: Vocabulary | undefined;
  return (name) => {
    vocabulary ??= vocabularyOf(names, [config, ...SIDES.flatMap((side) => textsOf(targets[side]))]);
    return vocabulary(name);
  };
}

export function nameMismatches(mismatches: readonly Mismatch[], isKnown: Vocabulary): NamedMismatch[] {
  return mismatches.map((mismatch) => {
    const step = mismatch.path.findLast((each) => nameOf(each) && !("isData" in each));
    const name = step && nameOf(step)!;
    const column = step && ("label" in step || isKnown(name!)) ? name : undefined;
    return { ...mismatch, shownPath: formatPath(mismatch.path, isKnown), column };
  });
}
