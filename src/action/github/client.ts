import type { getOctokit } from "@actions/github";

export interface Client {
  octokit: ReturnType<typeof getOctokit>;
  repo: { owner: string; repo: string };
}

/** What a check run's summary may hold, in bytes. A comment may hold one character more. */
export const MAX_BODY_BYTES = 65_535;

const TIMEOUT_MS = 30_000;

export async function connect(token: string): Promise<Client> {
  const { context, getOctokit } = await import("@actions/github");
  const octokit = getOctokit(token);
  octokit.hook.before("request", (options) => {
    options.request = { ...options.request, signal: AbortSignal.timeout(TIMEOUT_MS) };
  });
  return { octokit, repo: context.repo };
}

/** How GitHub answers a read-only token, which is all that a fork's pull request gets. */
export const isForbidden = (error: unknown): boolean => (error as { status?: number }).status === 403;
