import { execFileSync } from "node:child_process";
import { Project } from "../cli.js";

const IDENTITY = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];

/** What starts a workflow run. */
export interface Trigger {
  name: string;
  ref: string;
  payload: object;
}

const REPOSITORY = { repository: { default_branch: "main", full_name: "org/demo" } };

/** A git repository whose default branch is main, and the events that GitHub would send for it. */
export class Repository extends Project {
  constructor(files: Record<string, string>) {
    super();
    this.git("init", "--quiet", "--initial-branch=main");
    this.commit(files);
  }

  git(...args: string[]): string {
    return execFileSync("git", [...IDENTITY, ...args], { cwd: this.root, encoding: "utf8", stdio: "pipe" }).trim();
  }

  commit(files: Record<string, string>): string {
    this.write(files).git("add", "--", ...Object.keys(files));
    this.git("commit", "--quiet", "--message=Change");
    return this.head;
  }

  get head(): string {
    return this.git("rev-parse", "HEAD");
  }

  push(before = "0".repeat(40)): Trigger {
    const ref = this.git("symbolic-ref", "HEAD");
    return { name: "push", ref, payload: { ...REPOSITORY, ref, before, after: this.head } };
  }

  schedule(): Trigger {
    return { name: "schedule", ref: "refs/heads/main", payload: { schedule: "17 3 * * *" } };
  }

  /** Commits `files` on a branch, and checks out its test merge with main, once main has `meanwhile` too. */
  pullRequest(files: Record<string, string>, meanwhile?: Record<string, string>): Trigger & { head: string } {
    this.git("checkout", "--quiet", "-B", "topic", "main");
    const [base, head] = [this.head, this.commit(files)];
    this.git("checkout", "--quiet", "main");
    if (meanwhile) this.commit(meanwhile);
    this.git("checkout", "--quiet", "--detach");
    this.git("merge", "--quiet", "--no-ff", "--no-edit", "topic");
    const pull_request = { number: 7, head: { sha: head, ref: "topic" }, base: { sha: base, ref: "main" } };
    return {
      name: "pull_request",
      ref: "refs/pull/7/merge",
      payload: { ...REPOSITORY, number: 7, pull_request },
      head,
    };
  }
}
