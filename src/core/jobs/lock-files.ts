import { posix } from "node:path";

/** How each lock file is brought into line with its manifest, keeping the versions that still fit. */
const COMMANDS: Record<string, string> = {
  "package-lock.json": "npm install --package-lock-only --ignore-scripts --no-audit --no-fund",
  "npm-shrinkwrap.json": "npm install --package-lock-only --ignore-scripts --no-audit --no-fund",
  "pnpm-lock.yaml": "pnpm install --lockfile-only --no-frozen-lockfile",
  "yarn.lock": "YARN_ENABLE_IMMUTABLE_INSTALLS=false yarn install --mode=update-lockfile",
  "bun.lock": "bun install --lockfile-only",
  "bun.lockb": "bun install --lockfile-only",
  "Cargo.lock": "cargo update --workspace",
  "go.sum": "go mod tidy",
  "uv.lock": "uv lock",
  "poetry.lock": "{ poetry lock --no-update 2>/dev/null || poetry lock; }",
  "pdm.lock": "pdm lock --update-reuse",
  "Pipfile.lock": "pipenv lock",
  "Gemfile.lock": "bundle lock",
  "composer.lock": "composer update --minimal-changes --no-install",
  "mix.lock": "mix deps.get",
  "pubspec.lock": "dart pub get",
  "packages.lock.json": "dotnet restore --force-evaluate",
  "flake.lock": "nix flake lock",
};

export const isLockFile = (path: string): boolean => Object.hasOwn(COMMANDS, posix.basename(path));

/** A shell command that makes the lock file again, to be run in `directory`. */
export function lockCommand(path: string, directory: string): string {
  const folder = posix.relative(`/${directory}`, `/${posix.dirname(path)}`);
  return `cd './${folder.replaceAll("'", "'\\''")}' && ${COMMANDS[posix.basename(path)]}`;
}
