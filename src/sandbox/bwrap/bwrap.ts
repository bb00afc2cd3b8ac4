import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, isAbsolute, join } from "node:path";
import { RunnerError } from "../../errors/runner-error.js";
import { clearPath } from "../../files/folders.js";
import { onPath, withoutFolders } from "../../process/programs.js";
import type { ProcessSpec } from "../../process/spawn.js";
import { oneLine } from "../../text/untrusted.js";
import { isWithin, programFiles, realPath, toolchainFiles } from "./toolchains.js";

/** What a command may touch. Besides the system's own folders and the toolchains on PATH, nothing else exists for it. */
export interface SandboxPaths {
  /** Becomes `$HOME`. */
  home: string;
  /** The folder that appears there, if it is another. */
  homeSource?: string;
  writable: string[];
  /** The folder that appears in place of the first of those, if it is another. */
  checkoutSource?: string | undefined;
  readable: string[];
  userHome: string;
  /** Kept out of sight even when they lie inside a system folder. */
  hidden: string[];
  /** Folders that an agent has written to. A link that it left there must not open a way out. */
  untrusted: string[];
  /** The command makes a sandbox of its own, with a network. */
  nests?: boolean;
  /** A readable folder that comes first on PATH, inside only. */
  shims?: string;
  /** Folders that appear read-only at a path of their own, if they exist. */
  shown?: readonly (readonly [from: string, to: string])[];
  /** The command has no network at all. */
  offline?: boolean;
}

/** Neither `/run` nor `/var` is here: sockets such as Docker's live in them. */
export const SYSTEM = [
  "/usr",
  "/bin",
  "/sbin",
  "/lib",
  "/lib32",
  "/lib64",
  "/etc",
  "/opt",
  "/sys",
  "/nix/store",
  "/snap",
];
const CERTIFICATES = ["NODE_EXTRA_CA_CERTS", "SSL_CERT_FILE", "SSL_CERT_DIR", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE"];

/** These variables name paths that do not exist in the sandbox. Without them, programs use `$HOME` and `/tmp`. */
const HOST_PATH_VARIABLES =
  /^(XDG_\w+_(HOME|DIR)|TMP|TEMP|SSH_AUTH_SOCK|SSH_AGENT_PID|GPG_AGENT_INFO|DBUS_SESSION_BUS_ADDRESS|DOCKER_HOST|CLAUDE_CONFIG_DIR|(CODEX|COPILOT_CACHE|CARGO|RUSTUP|GRADLE_USER|PNPM|COREPACK|PIPX)_HOME|GOPATH|GOCACHE|GOMODCACHE|(PIP|POETRY|UV)_CACHE_DIR|UV_(PYTHON_INSTALL|TOOL|TOOL_BIN)_DIR|PIPX_BIN_DIR|YARN_CACHE_FOLDER|npm_config_(cache|userconfig))$/i;

export const TUN = "/dev/net/tun";

const ISOLATE = ["--unshare-ipc", "--die-with-parent", "--cap-drop", "ALL"];

/** A workflow may put a folder of the checkout on PATH, and an agent may put any program there. */
export const bwrapProgram = (env: ProcessSpec["env"], untrusted: readonly string[] = []): string =>
  onPath("bwrap", withoutFolders(env.PATH, untrusted))[0] ?? "/usr/bin/bwrap";

export const rustupHome = (env: ProcessSpec["env"], paths: SandboxPaths): string =>
  env.RUSTUP_HOME ?? join(paths.userHome, ".rustup");

/**
 * The folders of GitHub's runner: its installation, which holds its credentials, and those of its jobs. They need hiding
 * where they lie in a system folder, as `/opt/actions-runner` does.
 */
export function runnerFolders({ RUNNER_TEMP, RUNNER_WORKSPACE }: Record<string, string>, node: string): string[] {
  const installation = /^(.+)\/externals[\d.]*\/node\w+\/bin\/node$/.exec(node)?.[1];
  return [RUNNER_TEMP, RUNNER_WORKSPACE && dirname(RUNNER_WORKSPACE), installation].flatMap((folder) =>
    folder && folder !== "/" ? folder : [],
  );
}

/**
 * Writes the settings that tools need in a sandbox's home. Call it while no command runs there. `source` is the folder
 * on disk, and `home` its path in the sandbox.
 */
export function prepareHome(source: string, { home, rustup }: { home: string; rustup: string }): void {
  mkdirSync(source, { recursive: true });
  const write = (path: string, content: string | Buffer): void => writeFileSync(clearPath(source, path), content);
  // pnpm cannot make hard links across two mounts, and would then put its store in the checkout.
  const store = JSON.stringify(join(home, ".local/share/pnpm/store"));
  write(".config/pnpm/rc", `store-dir=${store}\n`);
  write(".config/pnpm/config.yaml", `storeDir: ${store}\n`);

  // The machine's Rust toolchains are read-only, so rustup installs a version that the project pins beside links to them.
  const [settings, toolchains] = [join(rustup, "settings.toml"), join(rustup, "toolchains")];
  if (existsSync(settings)) write(".rustup/settings.toml", readFileSync(settings));
  for (const name of existsSync(toolchains) ? readdirSync(toolchains) : [])
    symlinkSync(join(toolchains, name), clearPath(source, `.rustup/toolchains/${name}`));
}

/** All that the command can read besides the system's folders and what it can write. */
export function readableFiles({ file, env }: ProcessSpec, paths: SandboxPaths): string[] {
  const home = realPath(paths.userHome);
  const secret = [home, ...paths.hidden.map(realPath)];
  const untrusted = paths.untrusted.map(realPath);
  const isUntrusted = (path: string): boolean =>
    [path, realPath(path)].some((form) => untrusted.some((folder) => isWithin(form, folder)));
  const isSystem = (path: string): boolean =>
    SYSTEM.some((folder) => isWithin(path, folder)) && !secret.some((folder) => isWithin(path, folder));
  const wanted = new Set([
    ...toolchainFiles(env.PATH ?? "", home, (folder) => isUntrusted(folder) || isSystem(folder)),
    ...(isAbsolute(file) && !isUntrusted(file) ? [file, ...programFiles(file, home)] : []),
    // Hooks that the runner gives an agent start it.
    process.execPath,
    ...CERTIFICATES.map((name) => env[name] ?? ""),
    rustupHome(env, paths),
    realPath("/etc/resolv.conf"),
  ]);
  const holdsSecret = (real: string): boolean => secret.some((folder) => isWithin(folder, real));
  const tools = [...wanted].filter(
    (path) => isAbsolute(path) && !isSystem(path) && existsSync(path) && !holdsSecret(realPath(path)),
  );
  const all = [...new Set([...tools, ...paths.readable, paths.shims ?? ""])].filter((path) => existsSync(path));
  return all.filter((path) => !all.some((other) => other !== path && isWithin(path, other)));
}

let coveredForRoot: string[] | undefined;

/** Masks the files in /etc that other users may not read, because root can read its own without any capability. */
function rootsSecrets(): string[] {
  if (process.getuid?.() !== 0) return [];
  const search = ["/etc", "!", "-type", "l", "!", "-perm", "-o=r", "!", "-empty", "-prune", "-print0"];
  coveredForRoot ??= (spawnSync("/usr/bin/find", search, { encoding: "utf8", env: {} }).stdout ?? "")
    .split("\0")
    .filter(Boolean)
    .flatMap((path) => (statSync(path).isDirectory() ? ["--tmpfs", path] : ["--ro-bind", "/dev/null", path]));
  return coveredForRoot;
}

function mounts(command: ProcessSpec, paths: SandboxPaths): string[] {
  const bind = (flag: string, paths: string[]): string[] => paths.flatMap((path) => [flag, path, path]);
  const masked = [paths.userHome, ...paths.hidden]
    .map(realPath)
    .filter((path) => existsSync(path) && SYSTEM.some((folder) => path !== folder && isWithin(path, folder)));
  // Git reports the workspace by its real path, which may differ from the one that the runner uses.
  const writable = [...new Set(paths.writable.flatMap((path) => [path, realPath(path)]))];
  return [
    ...bind("--ro-bind-try", SYSTEM),
    ...rootsSecrets(),
    ...["--dev", "/dev"],
    ...bind("--dev-bind", paths.nests ? [TUN] : []),
    ...["/tmp", "/var/tmp", "/run", ...masked].flatMap((path) => ["--tmpfs", path]),
    ...bind("--ro-bind", readableFiles(command, paths)),
    ...[...new Set([paths.home, realPath(paths.home)])].flatMap((home) => ["--bind", paths.homeSource ?? home, home]),
    ...writable.flatMap((path) => [
      "--bind",
      (realPath(path) === realPath(paths.writable[0] ?? "") && paths.checkoutSource) || path,
      path,
    ]),
    ...(paths.shown ?? []).flatMap(([from, to]) => ["--ro-bind-try", from, to]),
    ...(paths.offline ? ["--unshare-net"] : []),
  ];
}

/** Starts bubblewrap with a process table of its own. */
function launcher(bwrap: string, { nests }: SandboxPaths): string[] {
  const usual = [bwrap, "--unshare-pid", "--proc", "/proc"];
  if (process.getuid?.() !== 0) return usual;
  // Root needs no capability to change the kernel's settings.
  if (!nests) return [...usual, "--ro-bind", "/proc/sys", "/proc/sys"];
  // For root, bubblewrap covers parts of /proc, and the kernel then refuses to mount another one inside. Nor can a
  // root without capabilities make a user namespace, so the command goes by another id.
  const unshare = ["/usr/bin/unshare", "--pid", "--fork", "--kill-child", "--mount-proc"];
  return [...unshare, bwrap, "--bind", "/proc", "/proc", "--unshare-user", "--uid", "1000", "--gid", "1000"];
}

let graceful: boolean | undefined;

/**
 * SIGTERM would end bubblewrap, and with it the command, before an agent could report its usage. So bubblewrap is made
 * to ignore it, where `env` can do that.
 */
function canPassSigterm(): boolean {
  graceful ??= spawnSync("/usr/bin/env", ["--default-signal=TERM", "/bin/sh", "-c", ":"], { env: {} }).status === 0;
  return graceful;
}

/** `starter` is a command that runs inside, and becomes the one that follows it. */
export function inBwrap(command: ProcessSpec, paths: SandboxPaths, starter: string[] = []): ProcessSpec {
  const { cwd } = command;
  for (const folder of [paths.home, paths.homeSource ?? paths.home, ...paths.writable])
    mkdirSync(folder, { recursive: true });
  const env = {
    ...Object.fromEntries(Object.entries(command.env).filter(([name]) => !HOST_PATH_VARIABLES.test(name))),
    ...(command.env.RUNNER_TEMP && { RUNNER_TEMP: "/tmp" }),
    HOME: paths.home,
    TMPDIR: "/tmp",
  };
  const bwrap = bwrapProgram(command.env, paths.untrusted);
  const path = paths.shims ? ["--setenv", "PATH", `${paths.shims}${delimiter}${command.env.PATH}`] : [];
  const outer = [...launcher(bwrap, paths), ...ISOLATE, ...mounts(command, paths), ...path, "--chdir", cwd, "--"];
  const inner = [...starter, command.file, ...command.args];
  // `env` would take a path with an equals sign for a variable.
  const [file = bwrap, ...args] =
    canPassSigterm() && !`${bwrap}${command.file}`.includes("=")
      ? ["/usr/bin/env", "--ignore-signal=TERM", ...outer, "/usr/bin/env", "--default-signal=TERM", ...inner]
      : [...outer, ...inner];
  return { file, args, cwd, env };
}

const working = new Map<string, boolean>();

/** Whether bubblewrap can start. The answer is cached for the whole run. */
export function bwrapWorks(env: ProcessSpec["env"]): boolean {
  const bwrap = bwrapProgram(env);
  const probe = ["--unshare-pid", "--ro-bind", "/", "/", "--proc", "/proc", "/bin/sh", "-c", ":"];
  if (!working.has(bwrap)) working.set(bwrap, spawnSync(bwrap, probe, { env, timeout: 30_000 }).status === 0);
  return working.get(bwrap) === true;
}

/** Ubuntu 25.04 and later load this profile. It takes the capabilities from whatever bubblewrap starts. */
export const APPARMOR_PROFILE = "/etc/apparmor.d/bwrap-userns-restrict";

const ALLOW_NAMESPACES =
  "Allow user namespaces: on Ubuntu, `sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0`, and from 25.04 on also " +
  `\`sudo apparmor_parser -R ${APPARMOR_PROFILE}\`. Most containers forbid them.`;

/** Unless `script` succeeds inside the sandbox, throws an `environment` RunnerError of two lines: the cause, and the fix. */
export function requireBwrap(env: ProcessSpec["env"], paths: SandboxPaths, script = ":"): void {
  const fail = (cause: string, fix: string): never => {
    throw new RunnerError("environment", `No sandbox works here: ${cause}.\n${fix}`);
  };
  if (process.platform !== "linux")
    fail(
      "bubblewrap needs Linux",
      "Install Docker Sandboxes, and run `sbx login`. Leave `sandbox` and `network` unset.",
    );
  if (onPath("bwrap", env.PATH).length === 0)
    fail("`bwrap` is not on PATH", "Install it: `sudo apt-get install bubblewrap slirp4netns iptables`.");
  const probe = inBwrap({ file: "/bin/sh", args: ["-c", script], cwd: paths.home, env }, paths);
  const { status, stderr, error } = spawnSync(probe.file, probe.args, { ...probe, encoding: "utf8", timeout: 30_000 });
  if (status !== 0)
    fail(`bubblewrap failed (${oneLine(error?.message ?? stderr, 300) || `exit code ${status}`})`, ALLOW_NAMESPACES);
}
