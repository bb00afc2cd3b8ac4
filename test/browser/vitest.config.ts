import { defineConfig } from "vitest/config";
import { withBundles } from "../../vitest.config.js";

export default defineConfig({ test: { ...withBundles, include: ["test/browser/*.test.ts"] } });
