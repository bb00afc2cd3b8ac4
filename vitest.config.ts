import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    // These need more programs: `npm run test:act` and `npm run test:agents`.
    exclude: ["test/act/**", "test/other-agents/**"],
    globalSetup: "test/support/bundles.ts",
    // Tests start real processes, so these limits only catch hangs.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: 3,
  },
});
