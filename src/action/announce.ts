import { info } from "@actions/core";
import type { Report } from "../report/schema.js";
import { annotationsOf, issueAsCommands, UNCHANGED, type Placing } from "./annotations.js";
import type { Event } from "./event.js";
import { Changes } from "./github/changes.js";
import { createCheckRun, type Annotation } from "./github/check-run.js";
import { connect, isForbidden, MAX_BODY_BYTES, type Client } from "./github/client.js";
import { upsertComment } from "./github/comment.js";
import type { Inputs } from "./inputs.js";
import { attempt } from "./log.js";
import { survivorAnnotations } from "./mutation.js";
import { headlineOf, markdownOf, statusOf, type Outcome } from "./outcome.js";

/** A pull request runs on a test merge, whose lines are not the head's if the base has touched the same file. */
async function placingOf(client: Client, { provenance }: Report, { base, head, commit }: Event): Promise<Placing> {
  if (base === undefined) return UNCHANGED;
  const [change, merge] = await Promise.all([
    Changes.between(client, base, head),
    provenance.commit === commit ? Changes.between(client, head, commit) : new Changes(),
  ]);
  return { isChanged: (line) => change.adds(merge.before(line)), onHead: (line) => merge.before(line) };
}

/** True if it was done. A read-only token is expected, and worth no warning. */
async function post(what: string, permission: string, work: () => Promise<void>): Promise<boolean> {
  const done = await attempt(`post ${what}`, async () => {
    try {
      await work();
      return true;
    } catch (error) {
      if (!isForbidden(error)) throw error;
      info(
        `The token may not post ${what}. That takes "${permission}: write", which a fork's pull request never gets.`,
      );
      return false;
    }
  });
  return done === true;
}

/** Puts the verdict where reviewers look. Nothing that fails here changes it. */
export async function announce(outcome: Outcome, inputs: Inputs, event: Event): Promise<void> {
  const { report } = outcome;
  const { "github-token": token, "check-name": checkName } = inputs;
  const client = token === undefined ? undefined : await attempt("reach GitHub", () => connect(token));
  let annotations: Annotation[] = annotationsOf(report, UNCHANGED);
  if (client && (annotations.length > 0 || outcome.mutation?.survived)) {
    const placing = await attempt("list the changed lines", () => placingOf(client, report, event));
    if (placing) annotations = [...annotationsOf(report, placing), ...survivorAnnotations(outcome.mutation, placing)];
  }
  const name =
    inputs.mode === "check" && inputs.lanes.length > 0 ? `${checkName} (${inputs.lanes.join(", ")})` : checkName;
  const check = {
    name,
    commit: event.head,
    status: statusOf(outcome),
    title: headlineOf(outcome),
    summary: markdownOf(outcome, MAX_BODY_BYTES),
    annotations,
  };
  if (!(client && (await post("a check run", "checks", () => createCheckRun(client, check))))) {
    const left = issueAsCommands(annotations);
    if (left > 0) info(`A step has no room for ${left} more annotations. The summary lists every finding.`);
  }
  const { pullRequest } = event;
  if (client && inputs.comment && pullRequest !== undefined) {
    const render = (maxBytes: number) => markdownOf(outcome, maxBytes);
    await post("a comment", "pull-requests", () => upsertComment(client, pullRequest, name, render));
  }
}
