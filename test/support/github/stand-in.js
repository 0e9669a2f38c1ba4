// A stand-in for GitHub's cache, artifact and REST servers, which holds clients to their documented limits.
// All that it knows is in one JSON value, so a test can set it up, read it, and carry it from one run to the next.
import { createServer } from "node:http";
import { restRoutes } from "./stand-in-rest.js";
import { resultsRoutes } from "./stand-in-results.js";

export const emptyState = () => ({
  /** The run: its ref, and the refs whose caches it may also read. */
  ref: "refs/heads/main",
  readableRefs: ["refs/heads/main"],
  /** The token's permissions, as a workflow gives them. */
  permissions: { contents: "read" },
  cacheIsDown: false,
  /** Names of artifacts that are never finished, as when a runner dies. */
  lostArtifacts: [],
  caches: [],
  artifacts: [],
  blobs: {},
  checkRuns: [],
  comments: [],
  /** Every request that was turned down for breaking a rule. */
  violations: [],
});

/** Serves `state` on a free loopback port. `repository` is the git folder that comparisons are made in. */
export async function startStandIn(state, repository) {
  const routes = [...resultsRoutes(state), ...restRoutes(state, repository)];
  const server = createServer(async (request, response) => {
    const url = new URL(request.url, `http://${request.headers.host}`);
    const raw = Buffer.concat(await request.toArray());
    const json = request.headers["content-type"]?.includes("json") ? JSON.parse(raw.toString() || "{}") : {};
    const line = `${request.method} ${decodeURIComponent(url.pathname)}`;
    const [pattern, handle] = routes.find(([pattern]) => pattern.test(line)) ?? [/^/, () => [422, "no such route"]];
    const call = { url, raw, json, headers: request.headers, method: request.method };
    const [status, reply = {}, headers = {}] = handle(call, ...pattern.exec(line).slice(1));
    if (status === 400 || status === 422) state.violations.push(`${line}: ${reply}`);
    const message = typeof reply === "string" ? { code: String(status), msg: reply, message: reply } : reply;
    const body = Buffer.isBuffer(message) ? message : Buffer.from(JSON.stringify(message));
    response.writeHead(status, { "content-type": "application/json", "content-length": body.length, ...headers });
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const address = `http://127.0.0.1:${server.address().port}`;
  const scope = Buffer.from(JSON.stringify({ scp: "Actions.Results:run:job" })).toString("base64url");
  return {
    address,
    variables: {
      GITHUB_REPOSITORY: "org/demo",
      GITHUB_API_URL: address,
      ACTIONS_RESULTS_URL: `${address}/`,
      ACTIONS_CACHE_SERVICE_V2: "true",
      ACTIONS_RUNTIME_TOKEN: `e30.${scope}.unsigned`,
    },
    stop: () => void server.close().closeAllConnections(),
  };
}
