import type { Status } from "../../campaign/results.js";
import type { SourceLocation } from "../../values/observation.js";
import type { Client } from "./client.js";

const BATCH = 50;
const MAX_TITLE = 255;
/** A workflow command is cut here. A check run's annotation could hold more. */
const MAX_MESSAGE = 4000;

export interface Annotation {
  level: "failure" | "warning" | "notice";
  title: string;
  message: string;
  /** From the root of the repository. */
  location: SourceLocation;
}

export interface CheckRun {
  name: string;
  commit: string;
  status: Status;
  title: string;
  summary: string;
  annotations: readonly Annotation[];
}

const cut = (text: string, length: number) =>
  text.length > length ? `${text.slice(0, length - 1).toWellFormed()}…` : text;

/** The run is created complete, so that a cancelled job never leaves one pending. Each update appends annotations. */
export async function createCheckRun({ octokit, repo }: Client, check: CheckRun): Promise<void> {
  const outputFrom = (start: number) => ({
    title: cut(check.title, MAX_TITLE),
    summary: check.summary,
    annotations: check.annotations.slice(start, start + BATCH).map(({ level, title, message, location }) => ({
      path: location.file,
      start_line: location.line,
      end_line: location.line,
      annotation_level: level,
      title: cut(title, MAX_TITLE),
      message: cut(message, MAX_MESSAGE),
    })),
  });
  const { data } = await octokit.rest.checks.create({
    ...repo,
    name: check.name,
    head_sha: check.commit,
    status: "completed",
    // Branch protection takes "neutral" for a pass, so "could not tell" is a failure too.
    conclusion: check.status === "passed" ? "success" : "failure",
    output: outputFrom(0),
  });
  for (let start = BATCH; start < check.annotations.length; start += BATCH) {
    await octokit.rest.checks.update({ ...repo, check_run_id: data.id, output: outputFrom(start) });
  }
}
