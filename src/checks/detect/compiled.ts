// These toolchains fetch their own dependencies as they build.

import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, posix } from "node:path";
import { parse as parseToml } from "smol-toml";
import * as z from "zod";
import type { Files } from "../../core/model/task.js";
import { check, type Detected, type DetectedCheck, NOTHING, orEmpty, type ProjectFiles, shellWord } from "./project.js";
import { byPackage, expandGlobs, lazyWorkspace, type Member } from "./workspace.js";

const Dependencies = z.record(z.string(), z.object({ package: z.string().optional() }).catch({})).catch({});
const Needs = z.object({
  dependencies: Dependencies,
  "dev-dependencies": Dependencies,
  "build-dependencies": Dependencies,
});
const CargoManifest = Needs.extend({
  package: z.object({ name: z.string() }).optional().catch(undefined),
  target: z.record(z.string(), Needs).catch({}),
  workspace: z
    .object({ members: z.array(z.string()).catch([]), dependencies: Dependencies })
    .optional()
    .catch(undefined),
});

async function manifestIn(project: ProjectFiles, folder: string): Promise<z.infer<typeof CargoManifest>> {
  const text = await project.read(`${folder}/Cargo.toml`);
  return CargoManifest.parse(orEmpty(() => parseToml(text)));
}

/** The project's own folder, and those of its Cargo workspace's members. */
export async function cargoFolders(project: ProjectFiles): Promise<string[]> {
  const { workspace } = await manifestIn(project, ".");
  return [...new Set([".", ...(await expandGlobs(project, workspace?.members ?? []))])];
}

async function cargoMembers(project: ProjectFiles): Promise<Member[]> {
  const { workspace } = await manifestIn(project, ".");
  const members = await Promise.all(
    (await cargoFolders(project)).map(async (folder) => {
      const manifest = await manifestIn(project, folder);
      const needs = [manifest, ...Object.values(manifest.target)]
        .flatMap((part) => [part.dependencies, part["dev-dependencies"], part["build-dependencies"]])
        .flatMap((table) => Object.entries(table))
        .map(([name, entry]) => entry.package ?? workspace?.dependencies[name]?.package ?? name);
      return manifest.package ? [{ folder, name: manifest.package.name, needs }] : [];
    }),
  );
  return members.flat();
}

export async function detectCargo(project: ProjectFiles): Promise<Detected> {
  const { names, read } = project;
  if (!names.includes("Cargo.toml")) return NOTHING;
  const manifest = await read("Cargo.toml");
  const scope = /^\s*\[workspace[\].]/m.test(manifest) ? " --workspace" : "";
  const test = check("test", "cargo test", `cargo test${scope}`);
  const selected = (members: Member[]): string =>
    `cargo test ${members.map(({ name }) => `-p ${shellWord(name)}`).join(" ")}`;
  // Building and linting already skip what has not changed.
  const checks = [
    check("build", "cargo build", `cargo build${scope}`),
    scope
      ? byPackage(
          test,
          lazyWorkspace("Cargo.toml", () => cargoMembers(project)),
          selected,
        )
      : test,
  ];
  if (names.some((name) => /^\.?clippy\.toml$/.test(name)) || /^\s*\[(workspace\.)?lints\.clippy\]/m.test(manifest)) {
    checks.push(check("lint", "cargo clippy", `cargo clippy${scope}`));
  }
  return { ...NOTHING, checks };
}

const CARGO_CONFIGS = ["config.toml", "config"];

/**
 * Whether the settings send Cargo's builds to one `target` for all checkouts. Cargo goes by files' times, so there one checkout
 * would take another's build for its own.
 */
export async function sharesCargoTarget(
  { files, directory }: { files: Files; directory: string },
  { env, seesHome }: { env: Record<string, string>; seesHome: boolean },
): Promise<boolean> {
  const cargoHome = env.CARGO_HOME ?? join(env.HOME ?? homedir(), ".cargo");
  const own = await Promise.all(CARGO_CONFIGS.map((name) => files.read(posix.join(directory, ".cargo", name))));
  const users = CARGO_CONFIGS.map((name) => join(cargoHome, name)).filter((file) => seesHome && existsSync(file));
  const configs = [...own, ...users.map((file) => readFileSync(file))].map(String);
  const named = env.CARGO_TARGET_DIR ?? env.CARGO_BUILD_TARGET_DIR;
  return /^(\/|\.\.)/.test(named ?? "") || configs.some((text) => /^\s*(build\.)?target-dir\s*=/m.test(text));
}

/** Go's own caches build and test only the packages that a change affects. */
export async function detectGo({ names }: ProjectFiles): Promise<Detected> {
  const inWorkspace = names.includes("go.work");
  // `go test` fails in a module that has no package yet.
  const mayHaveCode = names.some((name) => /\.go$|^[a-z][\w-]*$/.test(name) && name !== "docs");
  if (!(names.includes("go.mod") || inWorkspace) || !mayHaveCode) return NOTHING;
  // `./...` stops at the edge of a module.
  const packages = inWorkspace ? "$(go list -m -f '{{.Path}}/...')" : "./...";
  const checks = [check("build", "go build", `go build ${packages}`), check("test", "go test", `go test ${packages}`)];
  // Go's proxy redirects large modules to a host that only set-up may reach.
  const hasDownloads = names.some((name) => /^go(\.work)?\.sum$/.test(name)) && !names.includes("vendor");
  return { ...NOTHING, checks, setup: hasDownloads ? ["go mod download"] : [] };
}

/** Gradle, or else Maven. A project that has both builds the same code with each. */
export async function detectJava({ names }: ProjectFiles): Promise<Detected> {
  if (!names.some((name) => /^(build|settings)\.gradle(\.kts)?$/.test(name))) {
    const test = check("test", "mvn test", `${names.includes("mvnw") ? "./mvnw" : "mvn"} --batch-mode test`);
    return names.includes("pom.xml") ? { ...NOTHING, checks: [test] } : NOTHING;
  }
  // A daemon would be ended with the check anyway.
  const gradle = `${names.includes("gradlew") ? "./gradlew" : "gradle"} --no-daemon`;
  const checks = [
    check("build", "gradle assemble", `${gradle} assemble`),
    check("test", "gradle test", `${gradle} test`),
  ];
  return { ...NOTHING, checks };
}

export async function detectDotnet({ names, read }: ProjectFiles): Promise<Detected> {
  const solutions = names.filter((name) => /\.slnx?$/.test(name));
  const targets = solutions.length > 0 ? solutions : names.filter((name) => /\.(cs|fs|vb)proj$/.test(name));
  const checks = await Promise.all(
    targets.map(async (target) => {
      const text = await read(target);
      if (solutions.length > 0 && !/\.(cs|fs|vb)proj\b/.test(text)) return [];
      // The file is always named, since dotnet refuses to choose among several.
      const verb = (role: "build" | "test"): DetectedCheck =>
        check(role, `dotnet ${role}${targets.length > 1 ? ` ${target}` : ""}`, `dotnet ${role} ${shellWord(target)}`);
      // Without a test project `dotnet test` passes, having run nothing.
      return /Test|\btests?\b|Specs\b|xunit|NUnit|TUnit/.test(text) ? [verb("build"), verb("test")] : [verb("build")];
    }),
  );
  return { ...NOTHING, checks: checks.flat() };
}
