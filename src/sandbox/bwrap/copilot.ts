import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { RunnerError } from "../../errors/runner-error.js";
import { onPath } from "../../process/programs.js";
import type { ProcessSpec } from "../../process/spawn.js";
import { shellQuote } from "../../text/untrusted.js";
import { bwrapProgram, inBwrap, readableFiles, requireBwrap, type SandboxPaths, SYSTEM, TUN } from "./bwrap.js";
import { offeringPorts, SOCKETS, takingPorts } from "./relay.js";

// Copilot holds its token, so its shell needs a wall between the two: Copilot's own sandbox, nested in the runner's.

/** The programs that it needs, with Debian's package for each. */
export const COPILOT_NEEDS = {
  slirp4netns: "slirp4netns",
  unshare: "util-linux",
  nsenter: "util-linux",
  iptables: "iptables",
  ip6tables: "iptables",
};

/** Debian keeps iptables off an ordinary user's PATH. */
export const withSbin = (env: ProcessSpec["env"]): ProcessSpec["env"] => ({
  ...env,
  PATH: `${env.PATH ?? ""}:/usr/sbin:/sbin`,
});

/** Throws if Copilot's own sandbox cannot start. Copilot would start anyway, and then fail every shell command. */
export function requireCopilotSandbox(env: ProcessSpec["env"], paths: SandboxPaths): void {
  const missing = Object.keys(COPILOT_NEEDS).filter((name) => onPath(name, withSbin(env).PATH).length === 0);
  if (missing.length > 0) {
    throw new RunnerError(
      "environment",
      `Copilot's sandbox needs ${missing.join(", ")}.\nInstall them: \`sudo apt-get install slirp4netns iptables util-linux\`.`,
    );
  }
  if (!existsSync(TUN))
    throw new RunnerError("environment", `Copilot's sandbox needs ${TUN}.\nLoad it: \`sudo modprobe tun\`.`);
  // Copilot makes a network with `unshare` and starts bubblewrap in it. Both need capabilities that AppArmor may deny.
  const nested =
    "unshare --user --map-current-user --keep-caps --net true && " +
    "bwrap --unshare-user --unshare-pid --unshare-net --ro-bind / / --proc /proc true";
  requireBwrap(withSbin(env), { ...paths, nests: true }, `: <> ${TUN} && ${nested}`);
}

/** Shell code that puts the relay before the command in bubblewrap's arguments. */
function addRelay(): string {
  const mounts = [SOCKETS, process.execPath].flatMap((path) => ["--ro-bind", path, path]);
  const added = [...mounts, "--", ...takingPorts()].map(shellQuote).join(" ");
  return `added=
for word; do
  shift
  if [ "$word$added" = -- ]; then added=yes; set -- "$@" ${added}; else set -- "$@" "$word"; fi
done
`;
}

/**
 * Copilot keeps its keys out of its shell's environment, but starts bubblewrap with them, and the shell can read that
 * process's from /proc. So it is given a `bwrap` that drops them first, in a folder that it cannot change.
 */
function keylessBwrap(
  { env }: ProcessSpec,
  { home, untrusted }: SandboxPaths,
  { keys, sharesPorts }: CopilotFolders,
): string {
  const folder = join(dirname(home), "shims");
  const real = shellQuote(bwrapProgram(env, untrusted));
  mkdirSync(folder, { recursive: true });
  const script = `#!/bin/sh\nunset ${keys.join(" ")}\n${sharesPorts ? addRelay() : ""}exec ${real} "$@"\n`;
  writeFileSync(join(folder, "draft"), script, { mode: 0o755 });
  renameSync(join(folder, "draft"), join(folder, "bwrap"));
  return folder;
}

interface CopilotFolders {
  workspace: string;
  /** Copilot's own folder, unless the command names one. It must lie directly in a writable folder. */
  lasting: string;
  /** The variables that hold Copilot's keys. */
  keys: string[];
  /** Its shell is to reach what listens on `localhost`. Only for a closed network, where all of that is meant for it. */
  sharesPorts: boolean;
}

export function copilotInBwrap(command: ProcessSpec, paths: SandboxPaths, folders: CopilotFolders): ProcessSpec {
  const { workspace, lasting, sharesPorts } = folders;
  const named = command.env.COPILOT_HOME;
  const folder = named && paths.writable.some((path) => named.startsWith(`${path}/`)) ? named : lasting;
  // By itself Copilot shows its shell only the folders on PATH, where npm or Go cannot find the rest of its files.
  const readonlyPaths = [...SYSTEM.filter((folder) => existsSync(folder)), ...readableFiles(command, paths)];
  const filesystem = { readwritePaths: [workspace, paths.home], readonlyPaths };
  const sandbox = { enabled: true, allowBypass: false, auth: { git: false, gh: false }, userPolicy: { filesystem } };
  // An earlier agent could have left a link in the place of either.
  if (lstatSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) rmSync(folder);
  mkdirSync(folder, { recursive: true });
  rmSync(join(folder, "settings.json"), { recursive: true, force: true });
  writeFileSync(join(folder, "settings.json"), JSON.stringify({ sandbox }), { flag: "wx" });
  const args = command.args.includes("--sandbox") ? command.args : ["--sandbox", ...command.args];
  const env = { ...withSbin(command.env), COPILOT_HOME: folder };
  const nesting = { ...paths, nests: true, shims: keylessBwrap(command, paths, folders) };
  return inBwrap({ ...command, args, env }, nesting, sharesPorts ? offeringPorts() : []);
}

/** Inside the sandbox Copilot cannot reach the `gh` login, so the runner fetches it. */
export function ghLogin(env: ProcessSpec["env"]): string {
  const host = env.COPILOT_GH_HOST ? ["--hostname", env.COPILOT_GH_HOST] : [];
  const [gh] = onPath("gh", env.PATH);
  const result = gh && spawnSync(gh, ["auth", "token", ...host], { env, encoding: "utf8", timeout: 30_000 });
  if (result && result.status === 0 && result.stdout.trim()) return result.stdout.trim();
  throw new RunnerError(
    "auth",
    "Copilot has no login. Run `copilot login` or `gh auth login`, or set COPILOT_GITHUB_TOKEN.",
  );
}
