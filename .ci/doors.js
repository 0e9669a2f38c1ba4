// The root of the one bundle. Every shipped script is a door into it, so they share code and each loads only its own.
export default {
  "src/index.ts": () => import("../src/index.ts"),
  "src/targets/node/worker/main.ts": () => import("../src/targets/node/worker/main.ts"),
  "src/action/main.ts": () => import("../src/action/main.ts"),
  "src/api/index.ts": () => import("../src/api/index.ts"),
  "src/api/serve.ts": () => import("../src/api/serve.ts"),
};
