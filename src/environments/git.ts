import { ParityError } from "../errors.js";
import type { EnvironmentOptions } from "./options.js";
import { runTool, tryTool, type ToolOptions, type ToolResult } from "./tools.js";

const COMMIT = /^([0-9a-f]{40}|[0-9a-f]{64})$/;
/** How far a shallow clone is deepened, step by step. git takes the last to mean all of it. */
const DEPTHS = [1, 50, 1000, 2 ** 31 - 1];

/** A hook's variables would point git at another index. Optional locks are how `status` rewrites the user's. */
const VARIABLES = {
  GIT_DIR: undefined,
  GIT_WORK_TREE: undefined,
  GIT_INDEX_FILE: undefined,
  GIT_OPTIONAL_LOCKS: "0",
  GIT_TERMINAL_PROMPT: "0",
};

const inRepository = (folder: string, { env, ...rest }: ToolOptions = {}): ToolOptions => ({
  ...rest,
  cwd: folder,
  env: { ...VARIABLES, ...env },
});

export const tryGit = (folder: string, ...args: string[]): Promise<ToolResult> =>
  tryTool("git", args, inRepository(folder));

export const runGit = (failure: string, folder: string, args: string[], tool?: ToolOptions): Promise<string> =>
  runTool(failure, "git", args, inRepository(folder, tool));

/** HEAD, marked when tracked files have changed. Undefined before the first commit. */
export async function describeWorkingTree(repository: string): Promise<string | undefined> {
  const { stdout } = await tryGit(repository, "status", "--porcelain=v2", "--branch", "--no-ahead-behind", "-uno");
  const commit = /^# branch\.oid (\w+)$/m.exec(stdout)?.[1];
  return commit && (/^[^#]/m.test(stdout) ? `${commit}-dirty` : commit);
}

/** Turns refs into commits. What is missing is fetched as objects alone: no branch, tag or FETCH_HEAD is written. */
export class Refs {
  private lastRefusal = "";

  constructor(
    private readonly repository: string,
    private readonly options: EnvironmentOptions,
  ) {}

  async commitOf(ref: string): Promise<string> {
    const commit = await (ref === "base" ? this.base() : this.find(ref));
    if (commit) return commit;
    const meaning = ref === "base" && !this.options.base ? " (where HEAD left the default branch). Name a ref" : "";
    const asked = ref === "base" ? (this.options.base ?? ref) : ref;
    throw new ParityError(`git knows no commit "${asked}"${meaning}.${this.lastRefusal && `\n${this.lastRefusal}`}`);
  }

  /** Fetches a commit only as history of HEAD or of the default branch. By its hash, a server gives a fork's too. */
  async fetchFromHistory(commit: string): Promise<void> {
    if (await this.local(commit)) return;
    const tip = await this.fetchNamed("HEAD");
    if (tip) await this.deepenUntil([tip, "HEAD"], () => this.local(commit));
  }

  private async ask(...args: string[]): Promise<string | undefined> {
    const { ok, stdout, reason } = await tryGit(this.repository, ...args);
    if (!ok && /^fatal|not installed/.test(reason)) this.lastRefusal = reason;
    return (ok && stdout) || undefined;
  }

  private local = (ref: string) => this.ask("rev-parse", "--quiet", "--verify", "--end-of-options", `${ref}^{commit}`);

  private isShallow = async () => (await this.ask("rev-parse", "--is-shallow-repository")) === "true";

  private async remotes(): Promise<string[]> {
    const names = (await this.ask("remote"))?.split("\n") ?? [];
    return [...names.filter((name) => name === "origin"), ...names.filter((name) => name !== "origin")];
  }

  private fetch(remote: string, flags: string[], commits: string[]): Promise<unknown> {
    const quietly = ["--quiet", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules", "--no-auto-gc"];
    return this.ask("fetch", ...quietly, "--refmap=", ...flags, "--", remote, ...commits);
  }

  private async find(ref: string): Promise<string | undefined> {
    const known = await this.local(ref);
    if (known) return known;
    const [, name = "", ancestry = ""] = /^([^~^]*)(.*)$/.exec(ref)!;
    const tip = (await this.local(name)) ?? (await this.fetchNamed(name));
    return tip && this.deepenUntil([tip], () => this.local(tip + ancestry));
  }

  private async fetchNamed(name: string): Promise<string | undefined> {
    const remotes = await this.remotes();
    const remote = remotes.find((known) => name.startsWith(`${known}/`)) ?? remotes[0];
    if (remote === undefined || name === "") return undefined;
    this.options.onSetup?.(`Fetching ${name} from ${remote}`);
    const there = name.startsWith(`${remote}/`) ? name.slice(remote.length + 1) : name;
    const object = COMMIT.test(name) ? name : await this.advertised(remote, there);
    if (object === undefined) return undefined;
    // A depth would make a full clone shallow.
    if (!(await this.local(object))) await this.fetch(remote, (await this.isShallow()) ? ["--depth=1"] : [], [object]);
    return this.local(object);
  }

  private async advertised(remote: string, name: string): Promise<string | undefined> {
    const lines = (await this.ask("ls-remote", "--", remote, name))?.split("\n") ?? [];
    const objects = new Map(lines.map((line) => line.split("\t").reverse() as [string, string]));
    return ["", "refs/", "refs/tags/", "refs/heads/"].map((prefix) => objects.get(prefix + name)).find(Boolean);
  }

  private async deepenUntil(tips: string[], attempt: () => Promise<string | undefined>): Promise<string | undefined> {
    for (const depth of DEPTHS) {
      const [found, [remote]] = [await attempt(), await this.remotes()];
      if (found || remote === undefined || !(await this.isShallow())) return found;
      this.options.onSetup?.(`Fetching more history from ${remote}`);
      const oldest = (await this.ask("rev-list", "--max-parents=0", ...tips))?.split("\n") ?? [];
      await this.fetch(remote, [depth === DEPTHS.at(-1) ? `--depth=${depth}` : `--deepen=${depth}`], oldest);
    }
    return attempt();
  }

  private async base(): Promise<string | undefined> {
    if (this.options.base) return this.find(this.options.base);
    const target = process.env.GITHUB_BASE_REF;
    const branch = await (target ? this.find(`origin/${target}`) : this.defaultBranch());
    if (branch === undefined) return undefined;
    const mergeBase = () => this.ask("merge-base", "HEAD", branch);
    return (await mergeBase()) ?? this.deepenUntil(["HEAD", branch], mergeBase);
  }

  private async defaultBranch(): Promise<string | undefined> {
    const names = ["remotes/origin/HEAD", "remotes/origin/main", "remotes/origin/master", "heads/main", "heads/master"];
    const listed = await this.ask(
      "for-each-ref",
      "--format=%(refname) %(objectname)",
      ...names.map((name) => `refs/${name}`),
    );
    const commits = new Map(listed?.split("\n").map((line) => line.split(" ") as [string, string]));
    return names.map((name) => commits.get(`refs/${name}`)).find(Boolean) ?? this.fetchNamed("HEAD");
  }
}
