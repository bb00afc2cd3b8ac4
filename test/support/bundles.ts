// Tests, the demo and the benchmarks run a build of the sources as they are now, never dist/, which may be stale.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, realpathSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { TestProject } from "vitest/node";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const given = process.env.RALPH_DIST;

/** The bundles under test: those that `RALPH_DIST` names, or a build that lasts as long as this process. */
export const DIST = given ? resolve(ROOT, given) : realpathSync(mkdtempSync(join(tmpdir(), "ralph-dist-")));

const SETTINGS = ["app.yml", "scripts/bundle.js", "package.json", "package-lock.json", "tsconfig.json"];
const CACHE = join(ROOT, "node_modules/.cache/ralph-dist");

function hashOfInputs(): string {
  const sources = ["src", "app"].flatMap((top) =>
    readdirSync(join(ROOT, top), { recursive: true }).map((name) => `${top}/${name}`),
  );
  const hash = createHash("sha256");
  for (const path of [...sources.filter((name) => name.endsWith(".ts")).sort(), ...SETTINGS])
    hash.update(`\0${path}\0`).update(readFileSync(join(ROOT, path)));
  return hash.digest("hex");
}

/** A build takes half a minute, so the last one is kept. Tests run a copy, from which no node_modules can be found. */
function build(): void {
  if (given) return;
  const kept = join(CACHE, hashOfInputs());
  if (!existsSync(kept)) {
    rmSync(CACHE, { recursive: true, force: true });
    execFileSync(process.execPath, [join(ROOT, "scripts/bundle.js"), `${kept}.new`], { stdio: "inherit" });
    renameSync(`${kept}.new`, kept);
  }
  cpSync(kept, DIST, { recursive: true });
}

if (!given) process.on("exit", () => rmSync(DIST, { recursive: true, force: true }));
build();

/** Vitest's global set-up: its workers share one build. */
export function setup(project: TestProject): void {
  process.env.RALPH_DIST = DIST;
  project.onTestsRerun(build);
}
