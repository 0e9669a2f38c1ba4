import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Inputs } from "./inputs.js";

const NIGHTLY_SECONDS = 600;

/** The parts of a webhook payload that Parity reads. */
export interface Payload {
  pull_request?: { number: number; head: { sha: string }; base: { sha: string } };
  merge_group?: { base_sha: string };
  repository?: { default_branch?: string };
  before?: string;
}

/** What started this workflow run. */
export interface Event {
  name: string;
  /** `GITHUB_SHA`. On a pull request it is a test merge. */
  commit: string;
  /** The commit that a check run belongs on. */
  head: string;
  /** The commit before the change, if the event is a change. */
  base?: string;
  pullRequest?: number;
  onDefaultBranch: boolean;
  runId: string;
  attempt: number;
}

/** Others, such as `pull_request_target`, also run on the default branch's ref, but often check out another's code. */
const OWN_CODE_EVENTS = ["push", "workflow_dispatch", "repository_dispatch"];

export function readEvent(env: NodeJS.ProcessEnv = process.env): Event {
  const { GITHUB_EVENT_NAME: name = "", GITHUB_EVENT_PATH: path, GITHUB_SHA: commit = "" } = env;
  const payload = (path ? JSON.parse(readFileSync(path, "utf8")) : {}) as Payload;
  // A push that creates a branch has zeros here.
  const before = name === "push" && /[^0]/.test(payload.before ?? "") ? payload.before : undefined;
  const isDefaultRef = env.GITHUB_REF === `refs/heads/${payload.repository?.default_branch}`;
  return {
    name,
    commit,
    head: payload.pull_request?.head.sha ?? commit,
    base: payload.pull_request?.base.sha ?? payload.merge_group?.base_sha ?? before,
    pullRequest: payload.pull_request?.number,
    onDefaultBranch: name === "schedule" || (OWN_CODE_EVENTS.includes(name) && isDefaultRef),
    runId: env.GITHUB_RUN_ID ?? "0",
    attempt: Number(env.GITHUB_RUN_ATTEMPT ?? 1),
  };
}

/** A fresh seed comes from the run's id, so that every shard, and a re-run, gets the same one. */
export function searchOf(inputs: Inputs, event: Event): { seed?: string; timeBudgetSeconds?: number } {
  const isNightly = event.name === "schedule";
  const seed = inputs.seed ?? (isNightly ? "random" : undefined);
  const fresh = String(createHash("sha256").update(event.runId).digest().readUInt32BE());
  return {
    seed: seed === "random" ? fresh : seed,
    timeBudgetSeconds: inputs["time-budget"] ?? (isNightly && !inputs["max-examples"] ? NIGHTLY_SECONDS : undefined),
  };
}
