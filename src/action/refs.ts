import type { Suite } from "../config/suite.js";
import { Refs, tryGit } from "../environments/git.js";
import { ParityError } from "../errors.js";
import type { Event } from "./event.js";
import type { Inputs } from "./inputs.js";
import { print } from "./log.js";
import { withVariables } from "./variables.js";

/** What the ref `base` means here. Undefined leaves it to git: the commit where HEAD left the target branch. */
async function baseOf(event: Event, repository: string): Promise<string | undefined> {
  const { base, head, name, pullRequest, onDefaultBranch } = event;
  if (base === undefined) {
    if (name === "push" && !onDefaultBranch) return undefined;
    throw new ParityError(`This ${name} event has no base. Name a ref, as in \`against: v1.2.0\`.`);
  }
  if (pullRequest === undefined) return base;
  // The payload's base can be older than the one that the test merge was made on. A shallow commit still names its parents.
  const [header = ""] = (await tryGit(repository, "cat-file", "commit", "HEAD")).stdout.split("\n\n");
  const [first, second] = [...header.matchAll(/^parent (\w+)$/gm)].map(([, parent]) => parent);
  if (second === head) return first;
  if (name === "pull_request_target" && (await tryGit(repository, "rev-parse", "HEAD")).stdout === event.commit) {
    throw new ParityError("pull_request_target checks out the base, not the change. Use pull_request.");
  }
  return (await tryGit(repository, "merge-base", "HEAD", base)).stdout || undefined;
}

/** The token for this server alone. The empty value clears a header that the checkout left, as two are refused. */
function gitCredentials(token: string): NodeJS.ProcessEnv {
  const key = `http.${process.env.GITHUB_SERVER_URL ?? "https://github.com"}/.extraheader`;
  const first = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  return {
    GIT_CONFIG_COUNT: String(first + 2),
    [`GIT_CONFIG_KEY_${first}`]: key,
    [`GIT_CONFIG_VALUE_${first}`]: "",
    [`GIT_CONFIG_KEY_${first + 1}`]: key,
    [`GIT_CONFIG_VALUE_${first + 1}`]: `AUTHORIZATION: basic ${btoa(`x-access-token:${token}`)}`,
  };
}

export const withGitToken = <T>({ "github-token": token }: Inputs, work: () => Promise<T>): Promise<T> =>
  withVariables({ ...process.env, ...(token && gitCredentials(token)) }, work);

/**
 * Fetches the commits that the run needs, and names them by hash. This is done before any of the project's code runs,
 * so that the checkout can be shallow and keep no credentials.
 */
export async function pinRefs(suite: Suite, inputs: Inputs, event: Event): Promise<{ suite: Suite; against?: string }> {
  const pin = async (ref: string) => {
    const base = ref === "base" ? await baseOf(event, suite.root) : undefined;
    return withGitToken(inputs, () => new Refs(suite.root, { base, onSetup: print }).commitOf(ref));
  };
  const environments = structuredClone(suite.environments);
  // `against` takes the place of the reference's own source.
  for (const side of [inputs.against ? undefined : environments?.reference, environments?.candidate]) {
    if (side?.git !== undefined) side.git = await pin(side.git);
  }
  return { suite: { ...suite, environments }, against: inputs.against && (await pin(inputs.against)) };
}
