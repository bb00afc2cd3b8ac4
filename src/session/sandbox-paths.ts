import { existsSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { AGENT_KEYS } from "../agents/index.js";
import { removeTree } from "../files/folders.js";
import { mirror } from "../files/mirror.js";
import { objectFolders } from "../git/own-git.js";
import { childEnvironment, secretValues } from "../process/environment.js";
import { onPath } from "../process/programs.js";
import type { ProcessSpec } from "../process/spawn.js";
import {
  bwrapWorks,
  prepareHome,
  readableFiles,
  runnerFolders,
  rustupHome,
  type SandboxPaths,
  SYSTEM,
} from "../sandbox/bwrap/bwrap.js";
import { isWithin } from "../sandbox/bwrap/toolchains.js";
import { type Sbx, sbxName } from "../sandbox/sbx.js";
import { usesJobCheckout, workerFolder, workersOf } from "./folders.js";
import type { Uses } from "./session.js";

// Which sandbox a session has, and what each of its commands may touch.

type SbxContext = Uses<
  "host" | "repository" | "own" | "folder" | "inPlace",
  "sandbox" | "agent" | "agent-command" | "agent-path" | "confirm" | "parallel" | "pass-env"
>;

export type SandboxContext = SbxContext &
  Uses<"networks" | "branches", "network" | "mcp-servers" | "model" | "models" | "agent-args">;

/** Who runs a command. Each has a home folder of its own. */
export type User = "agent" | "checks" | "proof";

export const scratchOf = ({ folder }: SbxContext): string => join(folder, "scratch");

export const plainEnvironment = ({ host }: SbxContext): Record<string, string> =>
  childEnvironment(host.env, { pass: [] });

/**
 * Whether the run must fail if the network cannot be closed. With `defaults` in the list, it is closed only where the
 * sandbox can do that.
 */
export const insistsOnHosts = ({ options: { network } }: SandboxContext): boolean =>
  network !== "any" && !network.includes("defaults");

/** `auto` is bubblewrap, unless that does not work and Docker's sandbox can stand in. */
export function kindOf(loop: SandboxContext): "none" | "bwrap" | "sbx" {
  const { sandbox } = loop.options;
  if (sandbox !== "auto") return sandbox;
  const env = plainEnvironment(loop);
  return !insistsOnHosts(loop) && onPath("sbx", env.PATH).length > 0 && !bwrapWorks(env) ? "sbx" : "bwrap";
}

/**
 * Where `ralph check` is. In bubblewrap the agent cannot write there: the folder is on the PATH of programs that confine
 * it. Docker's sandbox has only the folders that it was made with.
 */
export const selfCheckFolder = (loop: SandboxContext): string =>
  join(kindOf(loop) === "sbx" ? scratchOf(loop) : loop.folder, "self-check");

/** The checkout that holds `cwd`. Worked out from the path alone, since the agent can change what is on disk. */
export function checkoutOf({ folder, inPlace, repository }: SandboxContext, cwd: string): string {
  const [worker = "", files, name] = relative(folder, cwd).split(sep);
  if (worker.startsWith("worker-") && files === "files" && name) return join(folder, worker, files, name);
  if (inPlace && relative(repository.root, cwd).split(sep)[0] !== "..") return repository.root;
  throw new Error(`${cwd} is in none of the runner's checkouts.`);
}

/** The agent's and the checks' homes have one path inside the sandbox, since what is installed there records it. */
export function homesOf(loop: SandboxContext, worker: number): Record<User, string> {
  const folder = workerFolder(loop, worker);
  return {
    agent: join(worker === 1 ? loop.folder : folder, "home"),
    checks: join(folder, "checks-home"),
    proof: join(folder, "proof-home"),
  };
}

export const workerAt = ({ folder }: SandboxContext, cwd: string): number =>
  Number(/^worker-(\d+)/.exec(relative(folder, cwd))?.[1] ?? 1);

/** Removes all that earlier commands left in the checkouts and the homes. */
export function removeWorkerFiles(loop: SandboxContext): void {
  for (const worker of workersOf(loop))
    for (const path of [workerFolder(loop, worker), homesOf(loop, worker).agent]) removeTree(path);
}

/** Copies what set-up has installed in the checks' home to another home. Nothing is ever copied back. */
export function shareChecksHome(loop: SandboxContext, worker: number, to: Exclude<User, "checks">): void {
  const homes = homesOf(loop, worker);
  if (kindOf(loop) === "bwrap" && existsSync(homes.checks)) mirror(homes.checks, homes[to], { keepOthers: true });
}

export function prepareHomeOf(loop: SandboxContext, worker: number, user: User): void {
  const homes = homesOf(loop, worker);
  prepareHome(homes[user], { home: homes.agent, rustup: rustupHome(plainEnvironment(loop), sandboxPathsOf(loop, [])) });
}

export function sandboxPathsOf(loop: SandboxContext, writable: string[], user: User = "agent"): SandboxPaths {
  const { folder, host, own, repository, inPlace } = loop;
  const homes = homesOf(loop, workerAt(loop, writable[0] ?? folder));
  return {
    home: homes.agent,
    homeSource: homes[user],
    writable,
    // Git LFS finds its files beside the objects that a checkout borrows.
    readable: [
      ...objectFolders(own.objects),
      join(own.lfs, "objects"),
      ...(user === "agent" ? [selfCheckFolder(loop)] : []),
    ],
    userHome: host.env.HOME || homedir(),
    hidden: [folder, own.gitDir, repository.root, repository.gitDir, ...runnerFolders(host.env, process.execPath)],
    untrusted: [folder, ...(inPlace ? [repository.root] : [])],
  };
}

/** Whether the variable was set by the runner or named by the user, and not merely inherited. */
export const isMeant = ({ host, options }: SandboxContext, name: string, value: string): boolean =>
  host.env[name] !== value || options["pass-env"].includes(name) || AGENT_KEYS.includes(name);

export function withoutCredentials(loop: SandboxContext, command: ProcessSpec): ProcessSpec {
  const kept = Object.entries(command.env).filter(
    ([name, value]) => isMeant(loop, name, value) || secretValues({ [name]: value }).length === 0,
  );
  return { ...command, env: Object.fromEntries(kept) };
}

export function sbxOf(loop: SbxContext): Sbx {
  const { options, host, repository, own, folder } = loop;
  // Folders are fixed when a sandbox is made, and one sandbox serves all of a project's loops.
  const local = [dirname(folder)];
  const workers = workersOf(loop).map((worker) => join(workerFolder(loop, worker), "files"));
  const job = [...(usesJobCheckout(loop) ? [repository.root] : workers), scratchOf(loop)];
  return {
    name: sbxName(options.agent, resolve(repository.root, repository.directory)),
    agent: options.agent,
    writable: host.actions ? job : local,
    readable: objectFolders(own.objects),
    env: plainEnvironment(loop),
  };
}

/** The files and folders that a command names, which exist here and not in the sandbox. */
function hiddenPathsIn(loop: SandboxContext, command: string): string[] {
  if (kindOf(loop) === "none") return [];
  const { host, repository } = loop;
  const paths = sandboxPathsOf(loop, []);
  const tools = readableFiles({ file: "sh", args: [], cwd: "/", env: host.env }, paths);
  const shown = [...SYSTEM, "/dev", "/proc", ...tools, ...(loop.inPlace ? [repository.root] : [])];
  const env: NodeJS.ProcessEnv = { ...host.env, HOME: paths.userHome, PWD: "." };
  let folder: string | undefined;
  let previous = "";
  return [...command.matchAll(/(?:"[^"]*"|'[^']*'|\\.|[^\s;&|<>()"'])+/g)].flatMap(([written]) => {
    const word = written
      .replace(/^~(?=\/)/, () => "$HOME")
      .replace(/\\(.)|["']/g, "$1")
      .replace(/\$\{?(\w+)\}?/g, (whole, name: string) => env[name] ?? whole);
    const path = resolve(repository.root, repository.directory, folder ?? ".", word);
    const isOutside = folder !== undefined || /^(\/|\.\.\/)/.test(word);
    if (previous === "cd" && isOutside) folder = path;
    previous = word;
    return isOutside && existsSync(path) && !shown.some((other) => isWithin(path, other)) ? [path] : [];
  });
}

function howToShow(loop: SandboxContext, file: string): string {
  const isInHome = dirname(file) === sandboxPathsOf(loop, []).userHome;
  const ways = isInHome
    ? "move it into a folder on PATH"
    : `put ${dirname(file)} on PATH and give the script's full path`;
  return `The sandbox does not show ${file}. To let it in, ${ways}; or commit it, and name it from the project's folder.`;
}

const isFile = (path: string): boolean => statSync(path).isFile();

/** What to do about a script that `command` failed to find, because the sandbox does not show it. */
export function hiddenScriptAdvice(loop: SandboxContext, command: string, output: string): string | undefined {
  const errors = output.split("\n").filter((line) => /not found|no such file|can(not|'t) (open|find|cd)/i.test(line));
  const hidden = errors.length > 0 ? hiddenPathsIn(loop, command) : [];
  const missed = hidden.filter((path) => errors.some((line) => line.includes(basename(path))));
  const file = hidden.find((path) => isFile(path) && (missed.includes(path) || missed.includes(dirname(path))));
  return file && howToShow(loop, file);
}

/** Like `hiddenScriptAdvice`, before the command has run. A script is an executable file, or one named like it. */
export function unseenScriptAdvice(loop: SandboxContext, command: string): string | undefined {
  const isScript = (path: string): boolean =>
    /\.(sh|bash|[cm]?[jt]s|py|rb)$/.test(path) || (statSync(path).mode & 0o111) !== 0;
  const file = hiddenPathsIn(loop, command).find((path) => isFile(path) && isScript(path));
  return file && howToShow(loop, file);
}
