import { posix } from "node:path";
import type { Files } from "../core/model/task.js";

/** The workflow steps that install what these commands need. A hosted runner already has Rust and make. */
export async function toolchainSteps(files: Files, directory: string, commands: readonly string[]): Promise<string[]> {
  const names = await files.list(directory);
  const atRoot = await files.list("");
  const needs = (tool: RegExp): boolean => commands.some((command) => tool.test(command));
  const step = (action: string, input?: string): string => `- uses: ${action}${input ? `\n  with: { ${input} }` : ""}`;
  const version = (key: string, candidates: string[], fallback: string): string => {
    const near = candidates.find((name) => names.includes(name));
    const file = near ? posix.join(directory, near) : candidates.find((name) => atRoot.includes(name));
    return file ? `${key}-file: ${JSON.stringify(file)}` : `${key}: "${fallback}"`;
  };
  const steps = [
    names.includes("package.json") &&
      step("actions/setup-node@v6", version("node-version", [".nvmrc", ".node-version"], "24")),
    // Node 25 and later come without corepack.
    needs(/\b(pnpm|yarn)\b/) && "- run: (command -v corepack || npm install --global corepack) && corepack enable",
    needs(/\b(python3?|pytest|poetry|uv|ruff|mypy)\b/) &&
      step("actions/setup-python@v6", version("python-version", [".python-version"], "3.x")),
    needs(/\buv\b/) && "- run: pipx install uv",
    needs(/\bpoetry\b/) && "- run: pipx install poetry",
    names.includes("go.mod") && step("actions/setup-go@v6", version("go-version", ["go.mod"], "stable")),
    needs(/\bgradlew?\b/) && step("actions/setup-java@v5", 'distribution: temurin, java-version: "21"'),
    needs(/\bdotnet\b/) &&
      step(
        "actions/setup-dotnet@v5",
        names.includes("global.json")
          ? `global-json-file: ${JSON.stringify(posix.join(directory, "global.json"))}`
          : undefined,
      ),
  ];
  return steps.filter((text) => typeof text === "string");
}
