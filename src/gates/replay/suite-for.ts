import { existsSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { loadSuite, type Suite } from "../../config/suite.js";
import { isInside, realPath } from "../../environments/files.js";
import { tryGit } from "../../environments/git.js";
import type { EnvironmentOptions } from "../../environments/options.js";
import { ParityError } from "../../errors.js";
import type { SavedEvidence } from "../../evidence/artifact.js";

export interface ProjectOptions {
  /** The project's config, when the evidence no longer lies where it was written. */
  config?: string;
  /** Use the code and the environments that evidence from another machine names. */
  trust?: boolean;
}

/**
 * Evidence from elsewhere could point at any config, or bring one along. It is believed only about a project that the
 * user is standing in, or in whose own `.parity` they have put it.
 */
function isUsersProject(root: string, folder: string): boolean {
  const isHome = realPath(resolve(folder, "../..")) === join(root, ".parity");
  return !root.split(sep).includes(".parity") && (isHome || isInside(process.cwd(), root));
}

/** Where the evidence says that its project is, or failing that the working folder. */
function projectOf(evidence: SavedEvidence, { config, trust }: ProjectOptions): Pick<Suite, "root" | "file"> {
  if (config !== undefined && !existsSync(config)) throw new ParityError(`There is no config at ${config}.`);
  const { root, file } = evidence.suite;
  const isBelieved = evidence.isOwn || trust || isUsersProject(realPath(root), evidence.folder);
  const named = file === undefined ? [] : [...(isBelieved ? [file] : []), basename(file)];
  const found = config ?? named.find((path) => existsSync(path));
  return found === undefined ? { root } : { root: dirname(resolve(found)), file: resolve(found) };
}

/** A commit that could only be fetched by its hash may be a stranger's, as one in a pull request from a fork is. */
async function refuseStrayCommit(commit: string, folder: string): Promise<void> {
  const refs = ["refs/heads", "refs/remotes", "refs/tags"];
  if ((await tryGit(folder, "for-each-ref", "--count=1", `--contains=${commit}`, ...refs)).stdout !== "") return;
  throw new ParityError(
    `This evidence was not made here, and its reference's commit, ${commit.slice(0, 12)}, is on no branch or tag. ` +
      "Run `git fetch`, or pass --trust.",
  );
}

/** Anyone may have written the evidence, so it gives only the input, the policy and a commit. The config gives the rest. */
async function fromConfig({ suite: saved, lane }: SavedEvidence, file: string): Promise<[Suite, EnvironmentOptions]> {
  const spec = saved.cases[0]!;
  const commit = /^[0-9a-f]{40,64}$/.exec(saved.environments?.reference?.git ?? "")?.[0];
  const isAgainst = commit !== undefined && isDeepStrictEqual(spec.reference, spec.candidate);
  const suite = loadSuite(file, { referenceIsCandidate: isAgainst });
  const own = suite.cases.find(({ name }) => name === spec.name);
  if (!own) throw new ParityError(`${file} has no case named "${spec.name}". Name the right config with --config.`);
  if (commit) await refuseStrayCommit(commit, suite.root);
  const { reference } = suite.environments ?? {};
  const environments =
    commit && reference?.git ? { ...suite.environments, reference: { ...reference, git: commit } } : suite.environments;
  return [
    { ...suite, environments, cases: [{ ...own, comparison: spec.comparison }] },
    { lanes: lane === null ? undefined : [lane], against: isAgainst && !reference?.git ? commit : undefined },
  ];
}

/** The suite in which to run evidence again, and how to prepare its one lane. */
export async function suiteFor(evidence: SavedEvidence, options: ProjectOptions): Promise<[Suite, EnvironmentOptions]> {
  const { root, file } = projectOf(evidence, options);
  if (evidence.isOwn || options.trust) return [{ ...evidence.suite, root, file }, {}];
  if (file !== undefined) return fromConfig(evidence, file);
  throw new ParityError(
    "This evidence was not made here, and its project's config was not found. Name the config with --config, " +
      "or pass --trust to run the code that the evidence itself names.",
  );
}
