import { tryGit } from "../../environments/git.js";
import type { Report } from "../../report/schema.js";

/** Records the commit that a run was made on, by which a merge tells that its reports belong together. */
export async function withCommit(report: Report, folder: string): Promise<Report> {
  const { ok, stdout } = await tryGit(folder, "rev-parse", "--verify", "HEAD");
  return ok ? { ...report, provenance: { ...report.provenance, commit: stdout } } : report;
}
