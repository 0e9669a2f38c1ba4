import doors from "./parity.js";
await doors["src/api/serve.ts"]();
