import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    // These need act: `npm run test:act`.
    exclude: ["test/act/**"],
    // Tests start real processes, so these limits only catch hangs.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: 3,
  },
});
