import { defineConfig } from "vitest/config";
import { withBundles } from "../../vitest.config.js";

export default defineConfig({
  // The CLIs have time limits of their own, such as for an MCP server's start, which a crowded machine would miss.
  test: { ...withBundles, include: ["test/other-agents/*.test.ts"], maxWorkers: 3, maxConcurrency: 2 },
});
