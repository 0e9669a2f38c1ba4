import { mapSides } from "../../config/side.js";
import type { Lane } from "../../environments/lanes.js";
import { asParityError } from "../../errors.js";
import type { CaseResult } from "../results.js";

/** Saves each finding, and each error that has an input. A case whose evidence is lost becomes an error. */
export async function keepEvidence(lane: Lane, result: CaseResult): Promise<void> {
  const { spec, sides, binding, findings, errors } = result;
  if (findings.length === 0 && !errors.some(({ input }) => input)) return;
  const { writeEvidence } = await import("../../evidence/artifact.js");
  const pinned = lane.pinned.cases.find(({ name }) => name === spec.name) ?? spec;
  const shared = {
    suite: { ...lane.pinned, cases: [pinned] },
    lane: result.lane,
    runtimes: sides && mapSides((side) => sides[side].runtime),
    adapter: sides?.candidate.adapter,
    binding,
  };
  try {
    for (const finding of findings)
      finding.artifact = await writeEvidence({ ...shared, input: finding.input, finding });
    for (const error of errors) {
      if (error.input) error.artifact = await writeEvidence({ ...shared, input: error.input, error: error.message });
    }
  } catch (error) {
    const { message, detail } = asParityError(error);
    errors.push({ message: `The evidence could not be saved. ${message}`, detail });
    result.status = "error";
  }
}
