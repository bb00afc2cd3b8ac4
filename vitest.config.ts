import { defineConfig } from "vitest/config";

/** These need more programs: `npm run test:act`, `test:agents` and `test:browser`. */
const ELSEWHERE = ["test/act/**", "test/other-agents/**", "test/browser/**"];

/** One pass through each real program: the Action, the CLI, the App, Copilot, bubblewrap, git and its filters. */
const PROGRAMS = ["test/e2e/{demo,week-on-git,cli/morning,repositories/filters}.test.ts"];

/** Further passes through the App and Copilot. */
const MORE_PASSES = ["test/{app/parts,agents/copilot/settings}.test.ts"];

/** Those, and the other end-to-end tests: `npm run test:scenarios`. */
const SCENARIOS = ["test/e2e/**/*.test.ts", ...MORE_PASSES];

/** Tests that start servers, agents or the bundles, or that work through many inputs. The rest are unit tests. */
const SLOW = [
  "test/{app,sandbox,services,support}/**/*.test.ts",
  "test/agents/{command,copilot/*,driver/locate}.test.ts",
  "test/core/{series/*,landing/moving-branches,sharing/many-runners}.test.ts",
  "test/{core,tasks}/**/*.property.test.ts",
  "test/github/{ending,forge,refusals,rules,sync,inbox/read-replies,ci/*,pulls/*}.test.ts",
  "test/process/{clean-up,spawn}.test.ts",
  "test/tasks/**/{issues,limits}.test.ts",
  "test/{samples,report/bodies,setup/schemas}.test.ts",
];

const common = {
  // Tests start real processes, so these limits only catch hangs.
  testTimeout: 900_000,
  hookTimeout: 300_000,
  // More than two cores can run, because many tests wait for Octokit's throttle.
  maxWorkers: 4,
  // A worker loads the sources, and compiles GitHub's schemas, once for all its files.
  isolate: false,
};

export const withBundles = { ...common, globalSetup: "test/support/bundles.ts" };

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...common,
          name: "unit",
          pool: "threads",
          include: ["test/**/*.test.ts"],
          exclude: [...ELSEWHERE, ...SCENARIOS, ...SLOW],
        },
      },
      { test: { ...withBundles, name: "slow", include: [...SLOW, ...PROGRAMS], exclude: MORE_PASSES } },
      { test: { ...withBundles, name: "scenarios", include: SCENARIOS, exclude: PROGRAMS } },
    ],
  },
});
