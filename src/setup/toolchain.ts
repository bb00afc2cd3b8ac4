import { stringify } from "yaml";
import { openProject } from "../checks/detect/project.js";
import type { Files } from "../core/model/task.js";
import type { ChosenChecks } from "./choose-checks.js";
import { type Installer, isInstaller, nameOf, rustToolchainOf } from "./ci/actions.js";
import { isUnknown, type Known } from "./ci/expressions.js";
import { rustOf } from "./ci/matrix.js";
import { sourceOf } from "./ci/rewrites.js";
import { type Pin, pinOf } from "./versions.js";

interface Language {
  tool: string;
  action: string;
  /** A command that needs it, or a file in the project's folder. */
  command: RegExp;
  marker?: string;
  fallback?: string;
  inputs?: Known;
}

/** A hosted runner already has make, and a rustup that reads `rust-toolchain.toml`. */
const LANGUAGES: Language[] = [
  {
    tool: "node",
    action: "actions/setup-node@v6",
    command: /\b(npm|npx|pnpm|yarn|node)\b/,
    marker: "package.json",
    fallback: "24",
  },
  { tool: "bun", action: "oven-sh/setup-bun@v2", command: /\bbunx?\b/ },
  {
    tool: "python",
    action: "actions/setup-python@v6",
    command: /\b(python3?|pytest|poetry|uv|ruff|mypy)\b/,
    fallback: "3.x",
  },
  { tool: "go", action: "actions/setup-go@v6", command: /(?<!\S)go /, marker: "go.mod", fallback: "stable" },
  {
    tool: "java",
    action: "actions/setup-java@v5",
    command: /\b(gradlew?|mvnw?)\b/,
    fallback: "21",
    inputs: { distribution: "temurin" },
  },
  { tool: "dotnet", action: "actions/setup-dotnet@v5", command: /\bdotnet\b/ },
];

/** An agent could poison a cache that the job saves, and would read a registry's token. */
const NOT_COPIED = /cache|token|registry|auth|^(scope|run_install)$/;

const GO_LINTER = /\b(golangci-lint|staticcheck)\b/;
const UV_PYTHON = /uv python install (\S+)/;

interface Use {
  uses: string;
  inputs: Known;
}

function stepText(step: Installer): string {
  if ("run" in step) return stringify([step], { lineWidth: 0 }).trimEnd();
  const { uses, inputs } = step;
  const pairs = Object.entries(inputs).map(
    ([key, value]) => `${/^[\w-]+$/.test(key) ? key : JSON.stringify(key)}: ${JSON.stringify(value)}`,
  );
  return `${stringify([{ uses }]).trimEnd()}${pairs.length > 0 ? `\n  with: { ${pairs.join(", ")} }` : ""}`;
}

/** The first use of each action that installs something, with what can be known of its inputs. */
function installers(jobs: ChosenChecks["jobs"]): Map<string, Use> {
  const found = new Map<string, Use>();
  for (const { uses, inputs, skipped } of jobs.flatMap(({ job }) => job.steps)) {
    if (!isInstaller(uses) || skipped) continue;
    const known = Object.entries(inputs).filter(([key, value]) => value && !NOT_COPIED.test(key) && !isUnknown(value));
    // These install something else at each use: a toolchain, a crate, or the tool that the ref names.
    const what =
      rustToolchainOf({ uses, inputs }) ??
      inputs.crate ??
      (/install(-action)?@(?!v\d)/.test(uses) && !inputs.tool && uses);
    const key = what ? `${nameOf(uses)} ${what}` : nameOf(uses);
    const first = found.get(key) ?? { uses, inputs: Object.fromEntries(known) };
    // One job here does the work of several.
    const added = known
      .filter(([name]) => ["components", "target", "targets", "tool"].includes(name))
      .map(([name, value]) => [name, [...new Set(`${first.inputs[name] ?? ""},${value}`.match(/[^\s,]+/g))].join(",")]);
    found.set(key, { ...first, inputs: { ...first.inputs, ...Object.fromEntries(added) } });
  }
  return found;
}

/** The workflow steps that install what these commands need, in the versions of the project's workflows and files. */
export async function toolchainSteps(
  files: Files,
  directory: string,
  commands: readonly string[],
  { jobs, tools }: Pick<ChosenChecks, "jobs" | "tools"> = { jobs: [], tools: [] },
): Promise<string[]> {
  const project = await openProject(files, directory);
  const { names } = project;
  // A check such as `make lint` needs the programs of its recipe.
  const scripts = await Promise.all(commands.map((command) => sourceOf(project, command)));
  const needs = (tool: RegExp): boolean => scripts.some((script) => tool.test(script));
  const used = jobs.filter(({ isUsed }) => isUsed);
  const copied = installers(used);
  const pinned = async (tool: string): Promise<string | undefined> => {
    const pin = await pinOf(files, directory, tool);
    return pin && "version" in pin ? pin.version : undefined;
  };

  const languages: Use[] = [];
  for (const { tool, action, command, marker = "", fallback, inputs } of LANGUAGES) {
    if (!needs(command) && !names.includes(marker) && !copied.has(nameOf(action))) continue;
    const [version, file] = [`${tool}-version`, tool === "dotnet" ? "global-json-file" : `${tool}-version-file`];
    // Any action may be given the version, such as one that an organisation shares.
    const pinIn = (among: typeof jobs): Pin | undefined =>
      among
        .flatMap(({ job }) => job.steps)
        .flatMap(({ inputs: given }) => [{ version: given[version] ?? "" }, { file: given[file] ?? "" }])
        .find((pin) => Object.values(pin).every((value) => value && !isUnknown(value)));
    const byUv = tool === "python" ? UV_PYTHON.exec(tools.join("\n"))?.[1] : undefined;
    // What a Go linter reports depends on the version of Go, whereas the tests should pass on each that CI uses.
    const linting = used.filter(({ job }) => job.steps.some(({ run }) => tool === "go" && GO_LINTER.test(run)));
    const pin =
      pinIn([...linting, ...used]) ??
      (byUv ? { version: byUv } : await pinOf(files, directory, tool)) ??
      pinIn(jobs) ??
      (fallback && { version: fallback });
    const where = pin ? ("file" in pin ? { [file]: pin.file } : { [version]: pin.version }) : {};
    const others = Object.entries(copied.get(nameOf(action))?.inputs ?? {}).filter(
      ([key]) => key !== version && key !== file,
    );
    languages.push({ uses: action, inputs: { ...inputs, ...Object.fromEntries(others), ...where } });
  }
  for (const { uses } of languages) copied.delete(nameOf(uses));
  const pnpm = installers(jobs).get("pnpm/action-setup");
  if (pnpm && needs(/\bpnpm\b/)) copied.set("pnpm/action-setup", pnpm);

  const installed = [...copied.keys(), ...tools].join("\n");
  const lacks = (tool: string): boolean =>
    needs(new RegExp(`\\b${tool}\\b`)) && !new RegExp(`\\b${tool}\\b(?! (python|tool|add))`).test(installed);
  const runs: string[] = [];
  for (const tool of ["pnpm", "yarn"].filter((one) => lacks(one) && !installed.includes("corepack"))) {
    const version = await pinned(tool);
    // Node 25 and later come without corepack. It reads `packageManager`.
    runs.push("(command -v corepack || npm install --global corepack) && corepack enable");
    if (version) runs.push(`corepack prepare ${tool}@${version} --activate`);
  }
  for (const tool of ["uv", "poetry"].filter(lacks)) {
    const version = await pinned(tool);
    runs.push(`pipx install ${tool}${version ? `==${version}` : ""}`);
  }
  const rust = needs(/\bcargo\b/) && !/toolchain|rustup|mise/.test(installed) && (await pinned("rust"));
  if (rust) runs.push(`rustup toolchain install ${rust} --profile default && rustup default ${rust}`);
  // Each of Rust's actions makes its toolchain the default, and that has to be the one of the tests.
  const main = used[0] && rustOf(used[0].job);
  const last = [...copied.values()].map(rustToolchainOf).findLast(Boolean);
  if (last && last !== main) runs.push(`rustup default ${main}`);
  const linters = jobs.flatMap(({ job }) => job.steps).flatMap(({ tool }) => tool ?? []);
  const steps: Installer[] = [
    ...languages,
    ...copied.values(),
    ...[...runs, ...tools.filter((run) => !UV_PYTHON.test(run))].map((run) => ({ run })),
    ...linters
      .filter(({ program }, index) => lacks(program) && linters.findIndex((one) => one.program === program) === index)
      .map(({ installer }) => installer),
  ];
  return [...new Set(steps.map(stepText))].filter((text) => !isUnknown(text));
}
