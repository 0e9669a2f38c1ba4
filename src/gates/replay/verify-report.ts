import { worstOf, type Status } from "../../campaign/results.js";
import { ParityError } from "../../errors.js";
import { readReport } from "../../report/read.js";
import { failedReplay, replayReport } from "./describe.js";
import type { ReplayReport, Verification } from "./documents.js";
import { replay, type ReplayOptions } from "./replay.js";
import { reportedEvidence, type ReportedOptions } from "./reported.js";

/** Here a finding that is still there is the good news. */
export const VERIFIED: Record<ReplayReport["outcome"], Status> = {
  reproduced: "passed",
  changed: "failed",
  gone: "failed",
  error: "error",
};

export interface VerifyOptions extends ReplayOptions, ReportedOptions {}

/** Replays every finding of a report. One that cannot be replayed does not stop the others. */
export async function verifyReport(path: string, options: VerifyOptions): Promise<Verification> {
  const findings: Verification["findings"] = [];
  for (const reported of readReport(path).cases) {
    for (const failure of reported.failures) {
      const run = async (): Promise<ReplayReport> => {
        const evidence = reportedEvidence(path, reported, failure, options);
        return replayReport(evidence, await replay(evidence, options));
      };
      const { schema_version, status, ...rest } = await run().catch((error: unknown) =>
        failedReplay(failure.artifact ?? "", error),
      );
      findings.push({
        ...rest,
        case: reported.name,
        lane: reported.lane,
        finding_signature: failure.finding_signature,
      });
    }
  }
  if (findings.length === 0) throw new ParityError(`${path} has no findings, so there is nothing to verify.`);
  return { schema_version: 1, status: worstOf(findings.map(({ outcome }) => VERIFIED[outcome])), findings };
}
