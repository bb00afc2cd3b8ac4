import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { removeTree } from "../../files/folders.js";
import { onPath } from "../../process/programs.js";
import type { ProcessSpec } from "../../process/spawn.js";
import { shellQuote } from "../../text/untrusted.js";
import { configText } from "../checkout/throwaway-git.js";
import { configValue, type Git, type GitConfig } from "../git.js";
import type { OwnGit } from "../own-git.js";
import type { Repository } from "../repository.js";

const lfsFilter = (skip: string): GitConfig => [
  ["filter.lfs.clean", "git-lfs clean -- %f"],
  ["filter.lfs.smudge", `git-lfs smudge${skip} -- %f`],
  ["filter.lfs.process", `git-lfs filter-process${skip}`],
  ["filter.lfs.required", "true"],
];

/** A clone that left every file of Git LFS as a pointer, as actions/checkout does unless it is given `lfs: true`. */
async function hasOnlyPointers({ git, lfs }: OwnGit, commit: string): Promise<boolean> {
  if (existsSync(join(lfs, "objects"))) return false;
  const pattern = ":(glob)**/.gitattributes";
  if ((await git.withGlobs.try(["grep", "-qF", "filter=lfs", commit, "--", pattern])).code !== 0) return false;
  return Boolean(await git.maybe(["lfs", "ls-files", "--name-only", commit]));
}

/** The filters in the user's config, and that of Git LFS where it is installed. */
export async function usersFilters({ config }: Repository, own: OwnGit, base: string): Promise<GitConfig> {
  const filters = config.filter(([key]) => /^filter\./.test(key));
  if (onPath("git-lfs", process.env.PATH).length === 0) return filters;
  if (await hasOnlyPointers(own, base)) return [...filters, ...lfsFilter(" --skip")];
  return [...lfsFilter(""), ...filters];
}

/** Whether the setting is a command that may run the repository's code. Git LFS runs none, and needs the runner's own store. */
const isCommand = ([key, value]: GitConfig[number]): boolean =>
  /\.(clean|smudge|process)$/.test(key) && value !== "" && !/^git[- ]lfs [\w %-]+$/.test(value);

/** Git puts the file's name in place of `%f`, except in the command of a long-running filter. */
const escaped = (key: string, text: string): string => (key.endsWith(".process") ? text : text.replaceAll("%", "%%"));

/**
 * Points the filters at the user's git directory, where some keep keys and settings, as git-crypt does. It is at
 * `gitDir` during the run.
 */
export function withGitDir(filters: GitConfig, gitDir: string): GitConfig {
  const start = `unset GIT_OBJECT_DIRECTORY GIT_INDEX_FILE; export GIT_DIR=${shellQuote(gitDir)}; `;
  return filters.map(([key, value]) => [key, isCommand([key, value]) ? escaped(key, start) + value : value]);
}

/** `shown` are the folders that the command may read, with the path at which each appears. `program` is its first word. */
export type FilterSandbox = (command: ProcessSpec, shown: [from: string, to: string][], program: string) => ProcessSpec;

/** The command's first word, and the command. The sandbox has another home, so both have the user's spelled out. */
function withProgram(command: string): { program: string; code: string } {
  const [word = "", double, single, bare = ""] = /^\s*(?:"([^"]*)"|'([^']*)'|([^\s;&|<>]+))/.exec(command) ?? [];
  const given = double ?? single ?? bare.replace(/^~(?=\/)/, "$HOME");
  const program = given.replace(/^\$(HOME|\{HOME\})(?=\/)/, () => homedir());
  return { program, code: program === given ? command : shellQuote(program) + command.slice(word.length) };
}

/** Stands for the folder in which git starts the filter, which differs from one checkout to the next. */
const CHECKOUT = "/the-checkout";
const GITS_OWN = /^(core|credential|hooks|http|info|lfs|logs|modules|objects|refs|remote|url|worktrees)$/;

/** Whether a folder of `.git` or a config section belongs to this filter, as `transcrypt` does to `crypt`. */
const belongsTo = (filter: string, name: string): boolean =>
  !GITS_OWN.test(name) && Math.min(name.length, filter.length) > 3 && (name.includes(filter) || filter.includes(name));

/** A git directory with only this filter's own settings, and empty folders on which its own are shown. */
function makeGitDir(path: string, filter: string, repository: Repository): string[] {
  const folders = readdirSync(repository.gitDir, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && belongsTo(filter, entry.name))
    .map(({ name }) => name);
  for (const name of ["objects", "refs", ...folders]) mkdirSync(join(path, name), { recursive: true });
  const isOwn = (key: string): boolean =>
    key.startsWith(`filter.${filter}.`) || belongsTo(filter, key.split(".")[0] ?? "");
  writeFileSync(join(path, "HEAD"), "ref: refs/heads/none\n");
  writeFileSync(join(path, "config"), configText(repository.config.filter(([key]) => isOwn(key))));
  return folders;
}

/**
 * Runs each filter in the sandbox, since it may be a script that the agent has edited, or load one. It gets nothing of
 * the runner's environment but what a check would, and of the user's git directory only what is its own.
 */
export function sandboxedFilters(
  filters: GitConfig,
  repository: Repository,
  { sandbox, gitDir, folder }: { sandbox: FilterSandbox; gitDir: string; folder: string },
): GitConfig {
  removeTree(folder);
  const commands = filters.filter(isCommand).filter(([key, value]) => configValue(filters, key) === value);
  const nameOf = (key: string): string => key.slice("filter.".length, key.lastIndexOf("."));
  if (commands.length > 0) mkdirSync(folder, { recursive: true, mode: 0o700 });
  const wrapped = commands.map(([key, value], index): [string, string] => {
    const [script, GIT_DIR] = [join(folder, `${index}.sh`), join(folder, `${index}.git`)];
    const folders = makeGitDir(GIT_DIR, nameOf(key), repository);
    const { program, code } = withProgram(
      key.endsWith(".process") ? value : value.replace(/%([f%])/g, (_, sign) => (sign === "f" ? '"$1"' : "%")),
    );
    const command = { file: "/bin/sh", args: ["-c", code, "sh"], cwd: CHECKOUT, env: { GIT_DIR } };
    const own = folders.map((name): [string, string] => [join(gitDir, name), join(GIT_DIR, name)]);
    const { file, args, env } = sandbox(command, [[CHECKOUT, CHECKOUT], [GIT_DIR, GIT_DIR], ...own], program);
    const exports = Object.entries(env).filter(([name]) => /^[a-z_]\w*$/i.test(name) && name !== "PWD");
    const words = [file, ...args].map((word) => (word === CHECKOUT ? '"$PWD"' : shellQuote(word)));
    writeFileSync(
      script,
      `${exports.map((pair) => `export ${shellQuote(pair.join("="))}\n`).join("")}exec ${words.join(" ")} "$@"\n`,
    );
    return [
      key,
      `${escaped(key, `exec /usr/bin/env -i /bin/sh ${shellQuote(script)}`)}${key.endsWith(".process") ? "" : " %f"}`,
    ];
  });
  // A filter may fail only because of the sandbox. Unless it is required, git would then commit the file unfiltered.
  const required = [...new Set(commands.map(([key]) => nameOf(key)))].flatMap(
    (name): GitConfig => [
      ...["clean", "smudge"]
        .filter((way) => !configValue(filters, `filter.${name}.${way}`))
        .map((way) => [`filter.${name}.${way}`, "cat"] as const),
      [`filter.${name}.required`, "true"],
    ],
  );
  return [...filters.filter((entry) => !isCommand(entry)), ...wrapped, ...required];
}

/** The `filter` attribute of those of the paths that have one. */
export async function filtersOf(git: Git, paths: readonly string[]): Promise<Map<string, string>> {
  if (paths.length === 0) return new Map();
  const fields = await git.fields(["check-attr", "-z", "--stdin", "filter"], `${paths.join("\0")}\0`);
  const entries = paths.map((path, index) => [path, fields[index * 3 + 2] ?? ""] as const);
  return new Map(entries.filter(([, name]) => !["unspecified", "unset", "set"].includes(name)));
}

/** Why a file with this filter cannot be committed here, if it cannot. Git would silently store it as it is. */
export function missingFilter(name: string | undefined, filters: GitConfig): string | undefined {
  if (!name || ["clean", "process"].some((key) => configValue(filters, `filter.${name}.${key}`))) return undefined;
  if (name === "lfs") return "belongs in Git LFS, which is not installed here. A maintainer has to install git-lfs";
  if (!/crypt|sops|secret|^age/i.test(name)) return undefined;
  return `has to be encrypted by the filter "${name}", which is not set up here. A maintainer has to unlock the repository`;
}
