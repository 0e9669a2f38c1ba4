import doors from "./parity.js";
export const { matchers, check, verify, checkMigration, diff, generateDatasets, checkAdapter } = await doors["src/api/index.ts"]();
