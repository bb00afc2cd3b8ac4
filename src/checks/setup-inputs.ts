import { posix } from "node:path";
import { parse } from "jsonc-parser";
import picomatch from "picomatch";
import type { Files } from "../core/model/task.js";

/** What package managers read, wherever in the repository it lies. */
const MANIFEST =
  /^(package(-lock)?\.json|npm-shrinkwrap\.json|pnpm-(lock|workspace)\.yaml|yarn\.lock|bun\.lockb?|\.npmrc|\.yarnrc(\.yml)?|pyproject\.toml|setup\.(py|cfg)|(requirements|constraints).*\.(txt|in)|Pipfile(\.lock)?|(uv|poetry|pdm|Cargo|Gemfile|composer|mix)\.lock|Cargo\.toml|go\.(mod|sum|work)|Gemfile|composer\.json|mix\.exs|pom\.xml|.*\.gradle(\.kts)?|.*\.[cf]sproj|packages\.lock\.json|\.gitmodules|.*\.(patch|prisma))$/;

/** These make, from sources that they do not name, what the checks then use. */
const BUILDS =
  /\b(npm|pnpm|yarn|bun)\b[^;&|\n]* (build|compile|generate|codegen)\b|\bpip3? install( -[qU]| --[\w-]+(?<!editable))* ["']?\.(\[|["'\s]|$)/;
const INSTALL_SCRIPTS = ["preinstall", "install", "postinstall", "prepare"];

const MAX_SCRIPT_BYTES = 100_000;

const wordsIn = (text: string): string[] => text.match(/[\w@./*-]+/g) ?? [];

/** The words of those scripts in `package.json` that these commands run, or that such a script runs in turn. */
function packageScripts(words: readonly string[], manifest: string): string[] {
  if (!words.some((word) => /^(npm|pnpm|yarn|bun)$/.test(word))) return [];
  const scripts = parse(manifest)?.scripts ?? {};
  const wordsOf = (name: string): string[] => (typeof scripts[name] === "string" ? wordsIn(scripts[name]) : []);
  // A set's loop also visits what is added during it.
  const names = new Set([...INSTALL_SCRIPTS, ...words]);
  for (const name of names)
    for (const next of [`pre${name}`, `post${name}`, ...wordsOf(name)])
      if (Object.hasOwn(scripts, next)) names.add(next);
  return [...names].flatMap(wordsOf);
}

/** Whether changing one of these paths can change what set-up does: a manifest, or what set-up or its scripts name. */
export async function affectsSetup(
  paths: readonly string[],
  setup: { commands: readonly string[]; lockfiles: readonly string[] },
  where: { files: Files; directory: string },
): Promise<boolean> {
  if (setup.commands.length === 0 || paths.length === 0) return false;
  const isManifest = (path: string): boolean => MANIFEST.test(posix.basename(path));
  if (paths.some((path) => setup.lockfiles.includes(path) || isManifest(path))) return true;
  if (setup.commands.some((command) => BUILDS.test(command))) return true;
  const fromRoot = (word: string): string => posix.join(where.directory, word).replace(/\/$/, "");
  const read = async (word: string): Promise<string> =>
    (await where.files.read(fromRoot(word)))?.toString("utf8", 0, MAX_SCRIPT_BYTES) ?? "";
  const given = setup.commands.flatMap(wordsIn);
  const words = [...given, ...packageScripts(given, await read("package.json"))];
  const inScripts = (await Promise.all(words.map(read))).flatMap(wordsIn);
  const named = [...words, ...inScripts, ...(words.includes("make") ? ["Makefile"] : [])];
  for (const word of new Set(named)) {
    const name = fromRoot(word);
    if (paths.includes(name) || (/\*\.\w|\w\/\*/.test(word) && paths.some((path) => picomatch.isMatch(path, name))))
      return true;
    // A word without a slash is seldom a folder, and a project's folder is named only to install in it.
    const isFolder = /\w\/|\.\/\w/.test(word) && paths.some((path) => path.startsWith(`${name}/`));
    if (isFolder && !(await where.files.list(name)).some(isManifest)) return true;
  }
  return false;
}
