import type { DetectedCheck } from "../../checks/detect/index.js";

// What one command of a workflow is for.

export type Role = DetectedCheck["role"];

/**
 * `tool` installs a program on the machine, and `variant` changes the project to try it in another way. `unknown` is a
 * script of the project's whose name says nothing, and `other` a program that is not known here. `unrelated` publishes,
 * audits or measures.
 */
export type Purpose = Role | "install" | "prepare" | "tool" | "variant" | "unknown" | "other" | "unrelated";

/** What may stand before the program itself. */
const WRAPPER =
  /^(?:\w+=(?:"[^"]*"|'[^']*'|\S*)|env|time|sudo(?: -\w)*|xvfb-run(?: -\S+)*|corepack(?= [pyn])|npx(?: -\S+)*|bunx|uvx(?: --(?:with|python|from) \S+| -\S+)*|(?:pnpm|npm|yarn|bundle|mise) exec(?: --)?|pnpm dlx|(?:uv|poetry|pdm|pipenv|pipx) run(?: --(?:group|extra|with|python|package|project|directory) \S+| -\S+)*|python[\d.]* -m|coverage run(?: --\S+)* -m|(?:ba)?sh(?= [\w.]))\s+/;

const BY_COMMAND: [RegExp, Purpose | undefined][] = [
  [/^(npm|pnpm|bun) (i|install|add)\b.* (-f?g|--global)\b|^(npm|pnpm) -g |^yarn global add|^corepack /, "tool"],
  [
    /^(apt(-get)? .*\b(install|update)|pipx install|go install|cargo b?install|rustup|uv (tool|python) install)\b/,
    "tool",
  ],
  [/^echo .*>> *"?\$\{?GITHUB_PATH/, "tool"],
  [/^pip3? install( -\S+)* (poetry|uv|pdm|pipenv|hatch)(\W\S*)?( -\S+)*$/, "tool"],
  [
    /^sed -i|^(pnpm|yarn|bun|uv|cargo) (add|up|update|upgrade|remove|generate-lockfile -Z)\b|^npm (i|install|update)( -\S+)* [@a-z]/,
    "variant",
  ],
  [
    /^(npm|pnpm|yarn|bun)( (--prefix|--filter|-C|--dir|--cwd) \S+| -\S+)* (ci|i|install)( |$)|^yarn( --(frozen-lockfile|immutable))?$/,
    "install",
  ],
  [/^((uv )?pip3? install|uv (sync|venv)|venv|(poetry|pdm|pipenv|bundle|composer) (install|sync))\b/, "install"],
  [
    /^(go mod download|go get(?=( -\w)* \.\/\.\.\.$)|cargo fetch|dotnet (tool )?restore|mix deps\.get|(flutter|dart) pub get)\b/,
    "install",
  ],
  [
    /\bplaywright install(?!-)|^prisma generate|^cp \S*(example|sample|template|\.ci|\.test)\S* \S+$|^chmod \+x [\w.]/,
    "prepare",
  ],
  [/^(docker|gh|git|curl|echo) /, undefined],
  [/^go test .*-(bench|fuzz)\b|^(mvnw?|gradlew?) .*(?<![-\w.])(deploy|publish\w*|sonar\w*)\b/, "unrelated"],
  [
    /^(tsc|vue-tsc|svelte-check|astro check|mypy|(based)?pyright|ty check|pyrefly|phpstan|(cargo|deno) check)\b/,
    "types",
  ],
  [
    /^(eslint|oxlint|oxfmt|biome|prettier|dprint|stylelint|markdownlint|knip|publint|standard|xo|ruff|flake8|pylint|black|isort|pre-commit run|rubocop|shellcheck|gofmt|golangci-lint|staticcheck)\b/,
    "lint",
  ],
  [
    /^(cargo (\+\S+ )?(clippy|fmt)|go (vet|fmt)|(deno|mix|dotnet|dart|flutter) (lint|fmt|format|analyze)|uv lock --check|test -z .*gofmt)\b/,
    "lint",
  ],
  [
    /^(vitest|jest|mocha|ava|c8|nyc|pytest|unittest|rspec|phpunit|ctest|gotestsum|node --test|cypress run|cargo (nextest|llvm-cov))\b/,
    "test",
  ],
  [/^(cargo( \+\S+)?|go|dotnet|deno|mix|swift|dart|flutter|rails|playwright|python3? manage\.py) test\b/, "test"],
  [
    /^(mvnw?|gradlew?)(?!.*(skipTests(?!=false)|test\.skip=true|-x test)) (.* )?([\w:-]*:)?(test|check|verify|build|package|install)(?!\S)|^(tox|nox)( run)?$/,
    "test",
  ],
  [
    /^((cargo|go|dotnet|swift|vite|next) build|cargo (\+\S+ )?doc(?!\S)|cmake|make( -\S+)*$|(mvnw?|gradlew?) (.* )?(assemble\w*|compile\w*|build|package|install)(?!\S))/,
    "build",
  ],
  // After the programs above, whose switches and paths may hold these words, as `cargo clippy --benches` does.
  [/(?<!-)\b(publish|deploy|upload|audit|push|commit(lint)?|changesets?|bench\w*)\b(?![/.])/, "unrelated"],
];

/** Programs that run what the project has named. */
const RUNNER =
  /^(npm|pnpm|yarn|bun|node --run|deno task|turbo|lerna|nx|make|just|task|rake|tox|nox|hatch|poe|mise|composer|gradlew?) /;
const SELECTOR = /\s(?:(?:--filter|-F|--workspace|workspace|--prefix|--cwd|--dir|-C)[ =]|(?<=^npm .*)-w )\S+/g;
const BY_NAME: [RegExp, Purpose | undefined][] = [
  [/^(release|start|serve|dev|watch|docker|report|size|update|clean|pack|version|cache|config|store|dlx)$/, undefined],
  [/^(type(s|check|checks|checking)?|typing|tsc|mypy|pyright)$/, "types"],
  [/^(lint\w*|eslint|format|fmt|prettier|biome|style|vet|clippy|knip)$/, "lint"],
  [/^(\w*tests?|spec|unit|e2e|py\d*)$/, "test"],
  [/^(generate|codegen|gen|prepare|bootstrap|setup|install)$/, "prepare"],
  [/^(build|compile|all)$/, "build"],
  [/^(check|verify|validate)$/, "lint"],
];

/** From the program's name on. */
export function unwrapped(command: string): string {
  const rest = command.replace(WRAPPER, "");
  return rest === command ? command.replace(/^\S*(?:\/bin\/|\.bin\/|\.\/(?=gradlew|mvnw))/, "") : unwrapped(rest);
}

const byCommand = (command: string): [RegExp, Purpose | undefined] | undefined =>
  BY_COMMAND.find(([pattern]) => pattern.test(command));

/** Undefined for a program that is not known here. */
export function purposeOf(written: string): Purpose | undefined {
  const command = unwrapped(written);
  const known = byCommand(command);
  if (known) return known[1];
  const script = /^(?:(?:node|python3?|tsx) |(?=\S*\/|\S+\.sh\b))([\w.][\w./-]*)(?!\S)/.exec(command)?.[1];
  if (!RUNNER.test(command) && !script) return undefined;
  const rest = script?.replace(/\.\w+$/, "") ?? command.replace(SELECTOR, "").replace(RUNNER, "");
  // pnpm and Yarn also run a package's programs.
  const program = /^(pnpm|yarn|bun) /.test(command) ? byCommand(rest.replace(/^(-\S+ |exec |run )+/, "")) : undefined;
  if (program && !/^\S+:/.test(rest)) return program[1];
  const words = rest
    .replace(/ -- .*|(?<!\S)-\S*/g, "")
    .toLowerCase()
    .split(/[^a-z\d]+/);
  const named = BY_NAME.find(([pattern]) => words.some((word) => pattern.test(word)));
  if (named) return named[1];
  return /(^|[ /])(ci|cov|coverage)$/.test(rest) ? "test" : "unknown";
}

export const isRole = (purpose: Purpose | undefined): purpose is Role =>
  purpose === "build" || purpose === "types" || purpose === "lint" || purpose === "test";
