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

/** A lock file's words, whatever its layout. A hash of the manifest is left out: each side has its own. */
const wordsIn = (text: string): string[] =>
  text
    .replace(/^.*content[-_]hash.*$|"hash":\s*\{[^}]*\}/gm, "")
    .split(/[\s"',{}[\]()]+/)
    .filter(Boolean);

/** The versions, addresses and checksums in a lock file. */
function pinsIn(text: string): Set<string> {
  const words = wordsIn(text);
  // A version by itself is the same word for many packages, so it goes with the name before it.
  let name = "";
  return new Set(
    words.flatMap((word) => {
      if (/^[v^~]?\d/.test(word)) return `${name} ${word}`;
      if (/@\d/.test(word) || (/\d/.test(word) && word.length > 24)) return word;
      if (/\w/.test(word) && !/^(version|name):?$/.test(word)) name = word;
      return [];
    }),
  );
}

/** What one side changed in a lock file that `made` does not hold. All are the file's texts. */
export function lostPins({ fork, sides, made }: { fork: string; sides: readonly string[]; made: string }): string[] {
  /** Undefined if the side changed nothing of the kind that `read` finds. */
  function lost(side: string, read: (text: string) => Set<string>): string[] | undefined {
    const [before, its, after] = [read(fork), read(side), read(made)];
    const added = [...its].filter((pin) => !before.has(pin));
    if (added.length > 0) return added.filter((pin) => !after.has(pin)).map((pin) => `lacks ${pin}`);
    // A side that only removes packages, as deduplicating does.
    const removed = [...before].filter((pin) => !its.has(pin));
    return removed.length > 0 ? removed.filter((pin) => after.has(pin)).map((pin) => `still has ${pin}`) : undefined;
  }
  // A side that changed no version may have added a platform, or changed a setting.
  return sides.flatMap((side) => lost(side, pinsIn) ?? lost(side, (text) => new Set(wordsIn(text))) ?? []);
}
