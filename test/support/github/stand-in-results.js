// The cache and artifact services, and the blob store behind them.
import { createHash } from "node:crypto";

const twirp = (name) => new RegExp(`^POST /twirp/github.actions.results.api.v1.${name}$`);
const isBadKey = (key) => key.length > 512 || key.includes(",");

export function resultsRoutes(state) {
  const blocks = new Map();
  const bytesOf = (entry) => Buffer.from(state.blobs[entry.blob], "base64");
  const reserve = (kind, url) => {
    const blob = `/blob/${kind}/${Object.keys(state.blobs).length + 1}`;
    state.blobs[blob] = "";
    return { blob, reply: [200, { ok: true, signed_upload_url: url.origin + blob }] };
  };
  const ownCache = ({ key, version }) =>
    state.caches.find((entry) => entry.key === key && entry.version === version && entry.ref === state.ref);
  const artifactNamed = (name) => state.artifacts.find((artifact) => artifact.name === name);

  const cache = {
    CreateCacheEntry({ json, url }) {
      if (isBadKey(json.key)) return [400, "bad key"];
      if (ownCache(json)) return [409, "the entry exists"];
      const { blob, reply } = reserve("cache", url);
      state.caches.push({ key: json.key, version: json.version, ref: state.ref, blob });
      return reply;
    },
    FinalizeCacheEntryUpload({ json }) {
      const entry = ownCache(json);
      if (bytesOf(entry).length !== Number(json.size_bytes)) return [400, "wrong size"];
      entry.finished = true;
      return [200, { ok: true, entry_id: String(state.caches.indexOf(entry) + 1) }];
    },
    GetCacheEntryDownloadURL({ json, url }) {
      const keys = [json.key, ...(json.restore_keys ?? [])];
      if (keys.length > 10 || keys.some(isBadKey)) return [400, "bad keys"];
      for (const ref of [state.ref, ...state.readableRefs]) {
        const seen = state.caches.filter((one) => one.finished && one.ref === ref && one.version === json.version);
        for (const key of keys) {
          const hit = seen.find((one) => one.key === key) ?? seen.findLast((one) => one.key.startsWith(key));
          if (hit) return [200, { ok: true, matched_key: hit.key, signed_download_url: url.origin + hit.blob }];
        }
      }
      return [200, { ok: false }];
    },
  };

  const artifact = {
    CreateArtifact({ json, url }) {
      if (/^$|[":<>|*?\\/\r\n]/.test(json.name)) return [400, "bad name"];
      if (artifactNamed(json.name)) return [409, "an artifact with this name already exists on the workflow run"];
      const { blob, reply } = reserve("artifact", url);
      state.artifacts.push({ name: json.name, expires: json.expires_at, blob });
      return reply;
    },
    FinalizeArtifact({ json }) {
      const entry = artifactNamed(json.name);
      const digest = `sha256:${createHash("sha256").update(bytesOf(entry)).digest("hex")}`;
      if (digest !== json.hash) return [400, "wrong hash"];
      const id = String(state.artifacts.indexOf(entry) + 1);
      if (!state.lostArtifacts.some((name) => json.name.includes(name))) Object.assign(entry, { id, digest });
      return [200, { ok: true, artifact_id: id }];
    },
    ListArtifacts({ json }) {
      const artifacts = state.artifacts
        .filter(({ id, name }) => id && (json.name_filter ?? name) === name && (json.id_filter ?? id) === id)
        .map((entry) => ({
          workflow_run_backend_id: "run",
          workflow_job_run_backend_id: "job",
          database_id: entry.id,
          name: entry.name,
          size: String(bytesOf(entry).length),
          digest: entry.digest,
        }));
      return [200, { artifacts }];
    },
    GetSignedArtifactURL: ({ json, url }) => [200, { signed_url: url.origin + artifactNamed(json.name).blob }],
  };

  const serve = (methods) => (call, method) =>
    call.headers.authorization?.startsWith("Bearer e30.") ? methods[method](call) : [401, "no runtime token"];

  function upload({ url, raw }, blob) {
    const part = url.searchParams.get("comp");
    const listed = [...(part === "blocklist" ? raw.toString() : "").matchAll(/<Latest>(.*?)<\/Latest>/g)];
    const whole = part === null ? raw : Buffer.concat(listed.map(([, id]) => blocks.get(blob + id)));
    if (part === "block") blocks.set(blob + url.searchParams.get("blockid"), raw);
    else state.blobs[blob] = whole.toString("base64");
    return [201, Buffer.alloc(0)];
  }

  // A 5xx reply is handled alike, but only after half a minute of the client's retries.
  const outage = [404, "the cache service is unavailable"];
  return [
    [twirp("CacheService/(\\w+)"), (call, method) => (state.cacheIsDown ? outage : serve(cache)(call, method))],
    [twirp("ArtifactService/(\\w+)"), serve(artifact)],
    [/^PUT (\/blob\/.*)/, upload],
    [/^GET (\/blob\/.*)/, (_, blob) => [200, bytesOf({ blob }), { "content-type": "application/zip" }]],
  ];
}
