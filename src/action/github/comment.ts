import { sha256 } from "../../sha256.js";
import { MAX_BODY_BYTES, type Client } from "./client.js";

/** Keeps one comment for each check name. `render` is told how many bytes it may use. */
export async function upsertComment(
  { octokit, repo }: Client,
  pullRequest: number,
  checkName: string,
  render: (maxBytes: number) => string,
): Promise<void> {
  const marker = `<!-- parity:${sha256(checkName).slice(0, 16)} -->\n`;
  const body = marker + render(MAX_BODY_BYTES - marker.length);
  const issue = { ...repo, issue_number: pullRequest };
  const all = await octokit.paginate(octokit.rest.issues.listComments, { ...issue, per_page: 100 });
  const marked = all.filter((comment) => comment.body?.startsWith(marker));
  // Someone who pastes the marker must not come to own the verdict. Only a person's token can ask who it is.
  const hasPerson = marked.some(({ user }) => user?.type !== "Bot");
  const self = hasPerson ? await octokit.rest.users.getAuthenticated().catch(() => undefined) : undefined;
  const own = marked.find(({ user }) => (self ? user?.id === self.data.id : user?.type === "Bot"));
  if (!own) await octokit.rest.issues.createComment({ ...issue, body });
  else if (own.body !== body) await octokit.rest.issues.updateComment({ ...repo, comment_id: own.id, body });
}
