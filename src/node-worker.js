// Starts the Node worker from its sources, for tests that import src/. In dist/ this name is the bundled worker.
import { register } from "node:module";

register("../.ci/typescript-hooks.js", import.meta.url);
await import("./targets/node/worker/main.ts");
