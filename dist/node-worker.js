import doors from "./parity.js";
await doors["src/targets/node/worker/main.ts"]();
