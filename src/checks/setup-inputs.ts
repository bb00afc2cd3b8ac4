import { posix } from "node:path";
import type { Files } from "../core/model/task.js";

/** What package managers read, wherever in the repository it lies. */
const MANIFEST =
  /^(package(-lock)?\.json|npm-shrinkwrap\.json|pnpm-(lock|workspace)\.yaml|yarn\.lock|bun\.lockb?|\.npmrc|\.yarnrc(\.yml)?|pyproject\.toml|setup\.(py|cfg)|(requirements|constraints).*\.(txt|in)|Pipfile(\.lock)?|(uv|poetry|pdm|Cargo|Gemfile|composer|mix)\.lock|Cargo\.toml|go\.(mod|sum|work)|Gemfile|composer\.json|mix\.exs|pom\.xml|.*\.gradle(\.kts)?|.*\.[cf]sproj|packages\.lock\.json|\.gitmodules)$/;

const MAX_SCRIPT_BYTES = 100_000;

const wordsIn = (text: string): string[] => text.match(/[\w@./-]+/g) ?? [];

/** Whether changing one of these paths can change what set-up does: a manifest, or a file that set-up or its scripts name. */
export async function affectsSetup(
  paths: readonly string[],
  setup: { commands: readonly string[]; lockfiles: readonly string[] },
  where: { files: Files; directory: string },
): Promise<boolean> {
  if (setup.commands.length === 0 || paths.length === 0) return false;
  if (paths.some((path) => setup.lockfiles.includes(path) || MANIFEST.test(posix.basename(path)))) return true;
  const fromRoot = (word: string): string => posix.join(where.directory, word);
  const words = setup.commands.flatMap(wordsIn);
  const scripts = await Promise.all(words.map((word) => where.files.read(fromRoot(word))));
  const inScripts = scripts.flatMap((script) => wordsIn(script?.toString("utf8", 0, MAX_SCRIPT_BYTES) ?? ""));
  const named = new Set([...words, ...inScripts, ...(words.includes("make") ? ["Makefile"] : [])].map(fromRoot));
  return paths.some((path) => named.has(path));
}
