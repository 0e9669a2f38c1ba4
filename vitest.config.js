import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig(({ mode }) => ({
  test: {
    // The system suites need programs that only .ci/run installs.
    include: [mode === "system" ? "test/system/**/*.test.ts" : "test/**/*.test.ts"],
    exclude: mode === "system" ? [] : ["test/system/**"],
    globalSetup: "test/support/global-setup.ts",
    maxWorkers: availableParallelism(),
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
}));
