import { basename, dirname, join } from "node:path";
import { isInside, realPath } from "../../environments/files.js";
import { ParityError } from "../../errors.js";
import { readEvidence, type SavedEvidence } from "../../evidence/artifact.js";
import type { CaseReport, FailureReport } from "../../report/schema.js";

export interface ReportedOptions {
  /** Where the report's `artifact_dir` is now. */
  artifactRoot?: string;
}

/** Anyone may have written a report, so a path in it is followed only into the folders that the user named. */
export function confined(path: string, folders: string[], remedy: string): string {
  if (folders.some((folder) => isInside(realPath(path), realPath(folder)))) return path;
  const named = folders.map((folder) => (folder === "." ? "the working folder" : folder)).join(" and ");
  throw new ParityError(`The report names ${path}, which is outside ${named}. ${remedy}`);
}

export const foldersBeside = (reportPath: string): string[] => [...new Set([".", dirname(reportPath)])];

/** The evidence that a report gives for one of its findings, once it is known to be of that finding. */
export function reportedEvidence(
  reportPath: string,
  { name, lane }: CaseReport,
  { artifact, finding_signature: signature }: FailureReport,
  { artifactRoot }: ReportedOptions,
): SavedEvidence {
  if (artifact === null) throw new ParityError(`The report names no evidence for ${signature}.`);
  const path = artifactRoot === undefined ? artifact : join(artifactRoot, name, basename(artifact));
  const folders = artifactRoot === undefined ? foldersBeside(reportPath) : [artifactRoot];
  const evidence = readEvidence(confined(path, folders, "Name the folder of evidence with --artifact-root."));
  if (evidence.finding?.signature === signature && evidence.suite.cases[0]!.name === name && evidence.lane === lane)
    return evidence;
  throw new ParityError(`${path} is not the evidence of ${signature} in the case ${name}.`);
}
