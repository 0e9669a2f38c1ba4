import { nameOf, type Mismatch } from "../../compare/mismatch.js";
import { signatureOf, symptomOf } from "../../compare/signature.js";
import { formatPath } from "../../compare/vocabulary.js";
import type { MismatchKind } from "../../config/comparison.js";
import type { KnownDifference } from "../../config/known-differences.js";
import type { Need } from "../../inputs/space.js";
import type { Inquiry } from "../inquiry.js";
import type { Trial } from "../results.js";
import { columnOf, singlesOut } from "../diagnosis/source-lines.js";

/** A finding before it is confirmed and explained. */
export interface Fault {
  signature: string;
  /** The witness's mismatches that come and go together, and their symptoms. */
  mismatches: [Mismatch, ...Mismatch[]];
  symptoms: string[];
  needs: Need[];
  witness: Trial;
  original: Trial;
  acceptedBy?: KnownDifference;
}

/** A larger witness was not shrunk to the end, so what is odd about it may be chance. */
const MAX_TELLING_SIZE = 200;
const MAX_NEEDS = 24;

/** The fault with no more known of it than one symptom. */
export function bareFault({ isKnown }: Inquiry, mismatch: Mismatch, witness: Trial, original: Trial): Fault {
  const symptom = symptomOf(mismatch, isKnown);
  return {
    signature: signatureOf(symptom, []),
    mismatches: [mismatch],
    symptoms: [symptom],
    needs: [],
    witness,
    original,
  };
}

/** Tests what a shrunk witness needs, and which of its other unexplained mismatches go away with the first. */
export async function characterise(
  inquiry: Inquiry,
  fault: Fault,
  openIn: (trial: Trial) => Mismatch[],
): Promise<Fault> {
  const { pair, space, isKnown, spec } = inquiry;
  const {
    witness,
    symptoms: [symptom],
  } = fault;
  if (!spec.generation.shrink || space.size(witness.input) > MAX_TELLING_SIZE) return fault;
  const symptomsOf = (mismatches: Mismatch[]): string[] => mismatches.map((each) => symptomOf(each, isKnown));
  const suspected = space.needs(witness.input).slice(0, MAX_NEEDS);
  const variants = suspected.map((need) => space.without(witness.input, need));
  const shown = (await pair.trial(variants.flat())).map(openIn).map(symptomsOf);
  const outcomes = variants.map(({ length }) => shown.splice(0, length));
  const isCured = (symptoms: string[]): boolean => !symptoms.includes(symptom!);
  const needs = suspected.filter((_, at) => outcomes[at]!.length === 0 || outcomes[at]!.some(isCured));
  const cures = outcomes.flat().filter(isCured);
  const together = openIn(witness).filter((each) => {
    const own = symptomOf(each, isKnown);
    return own === symptom || (cures.length > 0 && cures.every((symptoms) => !symptoms.includes(own)));
  }) as Fault["mismatches"];
  const symptoms = [...new Set(symptomsOf(together))];
  const signature = signatureOf(
    symptoms.toSorted().join(),
    needs.map(({ subject, trait }) => `${subject}:${trait}`),
  );
  return { ...fault, signature, mismatches: together, symptoms, needs };
}

const OF_ROWS: MismatchKind[] = ["row", "row_order", "row_key", "shape"];
const OF_CELLS: MismatchKind[] = ["value", "outcome", "state", "side_effects"];

/** Whether the mismatch could be the same fault in another guise, on an input that has what the fault needs. */
export function resembles({ isKnown }: Inquiry, fault: Fault, mismatch: Mismatch): boolean {
  const placeOf = ({ path }: Mismatch): string => formatPath(path, isKnown, true);
  const isCellsOrRows = (kind: MismatchKind): boolean => kind === "value" || OF_ROWS.includes(kind);
  return fault.mismatches.some((own) => {
    if (OF_CELLS.includes(own.kind) && own.kind === mismatch.kind) return placeOf(own) === placeOf(mismatch);
    if (OF_ROWS.includes(own.kind) && OF_ROWS.includes(mismatch.kind)) return placeOf(own) === placeOf(mismatch);
    // A row that goes astray changes the totals and neighbours of others.
    return fault.needs.length > 0 && isCellsOrRows(own.kind) && isCellsOrRows(mismatch.kind);
  });
}

export function columnPosition({ mismatches: [{ path }] }: Fault): number {
  const step = path.at(-1);
  return step && "column" in step ? step.position : 0;
}

/** Whether two faults are one that the candidate commits in each of several columns, as a loop or a selector does. */
export function areTwins({ pair }: Inquiry, ...faults: [Fault, Fault]): boolean {
  const [first, second] = faults.map(({ mismatches: [{ kind, path, classes }], needs }) => {
    const step = path.at(-1);
    if (!step || !("column" in step) || singlesOut(pair.targets.candidate, step.column)) return undefined;
    const ownNeeds = needs.map(({ subject, trait }) => [columnOf(subject) === step.column || subject, trait]);
    return JSON.stringify([kind, path.slice(0, -1).map(nameOf), classes, ownNeeds]);
  });
  return first !== undefined && first === second;
}
