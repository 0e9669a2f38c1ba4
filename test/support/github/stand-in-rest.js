// The REST API: check runs, comments and comparisons. And git over HTTP, for a private repository.
import { execFileSync } from "node:child_process";

export const TOKEN = "ghs_standInTokenThatOpensNothing00000000";
const BOT = { id: 1, type: "Bot" };

function problemWith({ title, summary, annotations = [] }) {
  if (!title || !summary) return "output needs a title and a summary";
  if (Buffer.byteLength(summary) > 65_535) return "the summary is over 65535 bytes";
  if (annotations.length > 50) return "more than 50 annotations";
  const isValid = (one) =>
    /^[^./]|^\.[^./]/.test(one.path ?? "") &&
    one.start_line >= 1 &&
    one.end_line >= one.start_line &&
    ["notice", "warning", "failure"].includes(one.annotation_level) &&
    one.title.length <= 255 &&
    Buffer.byteLength(one.message) <= 65_536;
  return annotations.every(isValid) ? undefined : "an annotation is invalid";
}

export function restRoutes(state, repository) {
  const git = (...args) => execFileSync("git", args, { cwd: repository, encoding: "utf8", stdio: "pipe" });
  const route = (method, path, scope, handle) => [
    new RegExp(`^${method} /repos/org/demo/${path}$`),
    (call, ...captures) => {
      if (call.headers.authorization !== `token ${TOKEN}`) return [401, "Bad credentials"];
      const mayDo = state.permissions[scope] === "write" || (method === "GET" && state.permissions[scope] === "read");
      return mayDo ? handle(call, ...captures) : [403, "Resource not accessible by integration"];
    },
  ];

  function saveCheckRun({ output, ...fields }, run = { id: state.checkRuns.length + 1, batches: [] }) {
    const problem = problemWith(output);
    if (problem) return [422, problem];
    state.checkRuns[run.id - 1] = { ...run, ...fields, output, batches: [...run.batches, output.annotations ?? []] };
    return [run.batches.length === 0 ? 201 : 200, { id: run.id }];
  }

  function saveComment({ body }, comment = { id: state.comments.length + 1, user: BOT }) {
    if (body.length > 65_536) return [422, "Body is too long"];
    state.comments[comment.id - 1] = { ...comment, body };
    return [200, { id: comment.id }];
  }

  function listComments({ url }) {
    const [page, size] = [Number(url.searchParams.get("page") ?? 1), Number(url.searchParams.get("per_page") ?? 30)];
    url.searchParams.set("page", page + 1);
    const more = state.comments.length > page * size ? { link: `<${url}>; rel="next"` } : {};
    return size > 100 ? [422, "per_page"] : [200, state.comments.slice((page - 1) * size, page * size), more];
  }

  function compare(_, range) {
    const names = git("diff", "--name-only", range).split("\n").filter(Boolean).slice(0, 300);
    const patchOf = (name) => /^@@[^]*(?=\n)/m.exec(git("diff", range, "--", name))?.[0];
    return [200, { files: names.map((filename) => ({ filename, patch: patchOf(filename) })) }];
  }

  function uploadPack({ headers, method, raw }) {
    if (headers.authorization !== `basic ${btoa(`x-access-token:${TOKEN}`)}`) return [403, "the repository is private"];
    const args = ["upload-pack", "--stateless-rpc", ...(method === "GET" ? ["--advertise-refs"] : []), "."];
    const env = { ...process.env, GIT_PROTOCOL: headers["git-protocol"] };
    const type = `application/x-git-upload-pack-${method === "GET" ? "advertisement" : "result"}`;
    return [200, execFileSync("git", args, { cwd: repository, input: raw, env }), { "content-type": type }];
  }

  return [
    route("POST", "check-runs", "checks", ({ json }) => saveCheckRun(json)),
    route("PATCH", "check-runs/(\\d+)", "checks", ({ json }, id) => saveCheckRun(json, state.checkRuns[id - 1])),
    route("GET", "issues/\\d+/comments", "pull-requests", listComments),
    route("POST", "issues/\\d+/comments", "pull-requests", ({ json }) => saveComment(json)),
    route("PATCH", "issues/comments/(\\d+)", "pull-requests", ({ json }, id) =>
      saveComment(json, state.comments[id - 1]),
    ),
    route("GET", "compare/(\\w+\\.\\.\\.\\w+)", "contents", compare),
    [/^GET \/user$/, () => [403, "Resource not accessible by integration"]],
    [/^(GET|POST) \/org\/demo\/(info\/refs|git-upload-pack)$/, uploadPack],
  ];
}
