// These toolchains fetch their own dependencies as they build, so none needs setup.
import { check, type Detected, type DetectedCheck, NOTHING, type ProjectFiles, shellWord } from "./project.js";

export async function detectCargo({ names, read }: ProjectFiles): Promise<Detected> {
  if (!names.includes("Cargo.toml")) return NOTHING;
  const manifest = await read("Cargo.toml");
  const scope = /^\s*\[workspace[\].]/m.test(manifest) ? " --workspace" : "";
  const checks = [
    check("build", "cargo build", `cargo build${scope}`),
    check("test", "cargo test", `cargo test${scope}`),
  ];
  if (names.some((name) => /^\.?clippy\.toml$/.test(name)) || /^\s*\[(workspace\.)?lints\.clippy\]/m.test(manifest)) {
    checks.push(check("lint", "cargo clippy", `cargo clippy${scope}`));
  }
  return { ...NOTHING, checks };
}

export async function detectGo({ names }: ProjectFiles): Promise<Detected> {
  // `go test` fails in a module that has no package yet.
  const mayHaveCode = names.some((name) => /\.go$|^[a-z][\w-]*$/.test(name) && name !== "docs");
  if (!names.includes("go.mod") || !mayHaveCode) return NOTHING;
  const checks = [check("build", "go build", "go build ./..."), check("test", "go test", "go test ./...")];
  return { ...NOTHING, checks };
}

export async function detectGradle({ names }: ProjectFiles): Promise<Detected> {
  if (!names.some((name) => /^(build|settings)\.gradle(\.kts)?$/.test(name))) return NOTHING;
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
