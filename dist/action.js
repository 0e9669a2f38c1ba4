import doors from "./parity.js";
await doors["src/action/main.ts"]();
