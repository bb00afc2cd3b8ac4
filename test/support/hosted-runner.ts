// A likeness of GitHub's `ubuntu-24.04` runner. Its facts come from the build scripts of actions/runner-images:
// Node is in /usr/local, with npm as a link into lib/node_modules; the set-up actions put a folder of
// /opt/hostedtoolcache first on PATH; and the job runs as `runner`, whose home holds the checkout and RUNNER_TEMP.
//
// Root builds it for each command, in a mount namespace that no other process sees. Anyone else is an ordinary user
// already and gets this machine's own toolchains, so on a runner that GitHub hosts the tests meet the real thing.
import { existsSync, realpathSync, statSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { onPath } from "../../src/process/programs.js";
import { shellQuote } from "../../src/text/untrusted.js";

export const IS_REAL_RUNNER = process.env.RUNNER_ENVIRONMENT === "github-hosted";
const BUILDS_LIKENESS = process.platform === "linux" && process.getuid?.() === 0;

const UID = 1001;
const TOOL_CACHE = "/opt/hostedtoolcache";
const CACHED_NODE = `${TOOL_CACHE}/node/${process.versions.node}/x64`;
const SYSTEM_PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin";

export interface HostedOptions {
  /** Installations to put in the tool cache, and first on PATH, as a set-up action would: their folders, by name. */
  toolchains?: Record<string, string>;
  /** Other folders of this machine that the runner must see, at the same paths. */
  visible?: string[];
}

export interface Command {
  file: string;
  args: string[];
  env: Record<string, string>;
}

const cachedAt = (name: string): string => `${TOOL_CACHE}/${name}/1.0.0/x64`;

/** The PATH of a job after its set-up actions. `own` is that of this process. */
export function runnerPath({ toolchains = {} }: HostedOptions, own: string): string {
  const bins = Object.entries(toolchains).map(([name, at]) => join(BUILDS_LIKENESS ? cachedAt(name) : at, "bin"));
  return [...bins, ...(BUILDS_LIKENESS ? [`${CACHED_NODE}/bin`, SYSTEM_PATH] : [own])].join(delimiter);
}

/** What the image and the runner add to the environment of a job. */
export function runnerVariables(home: string, workspace: string): Record<string, string> {
  return {
    XDG_CONFIG_HOME: join(home, ".config"),
    RUNNER_OS: "Linux",
    RUNNER_WORKSPACE: dirname(workspace),
    // On a developer's own machine this value would have the Action change the kernel's settings.
    RUNNER_ENVIRONMENT: BUILDS_LIKENESS || IS_REAL_RUNNER ? "github-hosted" : "self-hosted",
    ...(BUILDS_LIKENESS && { RUNNER_TOOL_CACHE: TOOL_CACHE, PIPX_HOME: "/opt/pipx", USER: "runner" }),
  };
}

/** The highest folder above `path` that an ordinary user may not enter. */
function closedFolderAbove(path: string): string | undefined {
  const parent = dirname(path);
  if (parent === path) return undefined;
  return closedFolderAbove(parent) ?? (statSync(parent).mode & 0o001 ? undefined : parent);
}

/** The files of this machine that appear elsewhere, or again after their folder has been covered. */
function bindings({ toolchains = {}, visible = [] }: HostedOptions): [from: string, to: string][] {
  const npm = dirname(dirname(realpathSync(onPath("npm", process.env.PATH)[0])));
  const corepack = join(npm, "../corepack");
  const node = (prefix: string): [string, string][] => [
    [process.execPath, `${prefix}/bin/node`],
    [npm, `${prefix}/lib/node_modules/npm`],
    ...(existsSync(corepack) ? [[corepack, `${prefix}/lib/node_modules/corepack`] as [string, string]] : []),
  ];
  return [
    ...node("/usr/local"),
    ...node(CACHED_NODE),
    ...Object.entries(toolchains).map(([name, folder]): [string, string] => [folder, cachedAt(name)]),
    ...visible.map((folder): [string, string] => [folder, folder]),
  ];
}

function script(options: HostedOptions, owned: string, home: string): string {
  const visible = [owned, ...(options.visible ?? [])];
  const binds = bindings({ ...options, visible });
  const covered = new Set(["/opt", "/usr/local", ...visible.flatMap((path) => closedFolderAbove(path) ?? [])]);
  return `set -e
umask 022
path=$PATH PATH=/usr/sbin:/usr/bin:/sbin:/bin
bind() {
  if [ -d "$1" ]; then mkdir -p "$2"; else mkdir -p "\${2%/*}"; [ -e "$2" ] || : > "$2"; fi
  mount --bind "$1" "$2"
}
mount -t tmpfs none /mnt
${binds.map(([from], index) => `bind ${shellQuote(from)} /mnt/${index}`).join("\n")}
${[...covered].map((folder) => `mount -t tmpfs -o mode=755 none ${shellQuote(folder)}`).join("\n")}
${binds.map(([, to], index) => `bind /mnt/${index} ${shellQuote(to)}`).join("\n")}
for prefix in /usr/local ${CACHED_NODE}; do
  ln -s ../lib/node_modules/npm/bin/npm-cli.js $prefix/bin/npm
  ln -s ../lib/node_modules/npm/bin/npx-cli.js $prefix/bin/npx
  ln -s ../lib/node_modules/corepack/dist/corepack.js $prefix/bin/corepack
done
{ grep -v ':${UID}:' /etc/passwd; printf 'runner:x:${UID}:${UID}::%s:/bin/bash\\n' ${shellQuote(home)}; } > /mnt/passwd
bind /mnt/passwd /etc/passwd
if [ -e /dev/net/tun ]; then mknod -m 666 /mnt/tun c 10 200; bind /mnt/tun /dev/net/tun; fi
umount --lazy /mnt
chown -R -h ${UID}:${UID} ${shellQuote(owned)} 2>/dev/null || :
cd "$(pwd -P)"
setpriv=$(command -v setpriv) PATH=$path
exec "$setpriv" --reuid=${UID} --regid=${UID} --clear-groups --no-new-privs "$@"`;
}

/** The command as the runner's user would start it. That user is given the folder `owned`. The process id stays the same. */
export function onHostedRunner({ file, args, env }: Command, owned: string, options: HostedOptions): Command {
  if (!BUILDS_LIKENESS) return { file, args, env };
  const program = file === process.execPath ? "/usr/local/bin/node" : file;
  // These name a cache that belongs to root.
  const { COPILOT_CACHE_HOME, NODE_COMPILE_CACHE, ...kept } = env;
  return {
    file: "/usr/bin/unshare",
    // dash would drop the variables of inputs, whose names have hyphens.
    args: ["--mount", "/bin/bash", "-c", script(options, owned, env.HOME), "sh", program, ...args],
    env: kept,
  };
}
