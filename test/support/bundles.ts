// Tests, the demo and the benchmarks run a build of the sources as they are now, never dist/, which may be stale.
import { execFileSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { TestProject } from "vitest/node";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const given = process.env.RALPH_DIST;

/** The bundles under test: those that `RALPH_DIST` names, or a build that lasts as long as this process. */
export const DIST = given ? resolve(ROOT, given) : realpathSync(mkdtempSync(join(tmpdir(), "ralph-dist-")));

function build(): void {
  if (!given) execFileSync(process.execPath, [join(ROOT, "scripts/bundle.js"), DIST], { stdio: "inherit" });
}

if (!given) process.on("exit", () => rmSync(DIST, { recursive: true, force: true }));
build();

/** Vitest's global set-up: its workers share one build. */
export function setup(project: TestProject): void {
  process.env.RALPH_DIST = DIST;
  project.onTestsRerun(build);
}
