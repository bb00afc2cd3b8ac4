import { makeRecipes } from "../../checks/detect/make.js";
import { packageScripts, withCalledScripts } from "../../checks/detect/node.js";
import type { ProjectFiles } from "../../checks/detect/project.js";
import { unwrapped } from "./purpose.js";

// A check must not change files. One that does passes whatever it is given, and adds to each task's commit.

const REWRITES = [
  /\s--(fix|fix-only|write|apply|apply-unsafe|auto-?correct(-all)?|in-place|update-?[sS]napshots?)(?![\w-]|[= ]false)/,
  /\b(prettier|gofmt|gofumpt|goimports|shfmt)\b.*\s-w\b|\b(jest|vitest)\b.*\s(-u|--update)(?!\S)|\brubocop\b.*\s-[aA]\b/,
  /\b(go fmt|go mod tidy(?! -diff)|cargo fix|dprint fmt|pre-commit run|spotlessApply|lint-staged)\b/,
  /(^|[\s}/])((cargo( \+\S+)?|deno|terraform) fmt|(ruff|dotnet|mix|dart) format|black|isort|oxfmt)(?!\S)(?!.*\s(--?check|--diff|-c\b|--verify-no-changes|--set-exit-if-changed))/,
];
/** What projects add to a script's name for the variant that rewrites no file. */
const TWINS = ["$&:check", "$&:ci", "$&-check", "check:$&", "ci:$&"];

/** The command, with the package scripts, the recipes and the shell script that it runs. */
export async function sourceOf(project: ProjectFiles, command: string): Promise<string> {
  const path = /^(?:\S*\/\S+|\S+\.sh)(?!\S)/.exec(unwrapped(command))?.[0];
  const [{ own, members }, recipes, script] = await Promise.all([
    packageScripts(project),
    makeRecipes(project, command),
    path ? project.read(path) : "",
  ]);
  return withCalledScripts([command, recipes, script].join("\n").trim(), own, members).replace(/^\s*#.*/gm, "");
}

async function rewrites(project: ProjectFiles, command: string): Promise<boolean> {
  const parts = (await sourceOf(project, command)).split(/[&|;\n]+/);
  return parts.some((part) => !/^\s*echo /.test(part) && REWRITES.some((pattern) => pattern.test(part)));
}

/** The command, or a twin of it, that rewrites no file. Undefined where there is none. */
export async function withoutRewrites(project: ProjectFiles, command: string): Promise<string | undefined> {
  if (!(await rewrites(project, command))) {
    const ruff = await Promise.all(["pyproject.toml", "ruff.toml", ".ruff.toml"].map(project.read));
    const fixesByDefault = ruff.some((text) => /^fix *= *true/m.test(text));
    return fixesByDefault ? command.replace(/\bruff check(?!.*--no-fix)/, "$& --no-fix") : command;
  }
  const [, manager, script = ""] = /^(npm|pnpm|yarn|bun) (?:run )?([\w:-]+)$/.exec(command) ?? [];
  const { own } = await packageScripts(project);
  for (const name of TWINS.map((twin) => script.replace(/.+/, twin)))
    if (name in own && !(await rewrites(project, `${manager} run ${name}`))) return `${manager} run ${name}`;
  return undefined;
}
