import { existsSync, lstatSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { RunnerError } from "../../errors/runner-error.js";
import { onPath } from "../../process/programs.js";
import type { ProcessSpec } from "../../process/spawn.js";
import { shellQuote } from "../../text/untrusted.js";
import { bwrapProgram, inBwrap, readableFiles, requireBwrap, type SandboxPaths, TUN } from "./bwrap.js";

// Copilot holds its token, so its shell needs a wall between the two: Copilot's own sandbox, nested in the runner's.

const NEEDED = ["slirp4netns", "unshare", "nsenter", "iptables", "ip6tables"];

/** Debian keeps iptables off an ordinary user's PATH. */
const withSbin = (env: ProcessSpec["env"]): ProcessSpec["env"] => ({
  ...env,
  PATH: `${env.PATH ?? ""}:/usr/sbin:/sbin`,
});

/** Copilot would start without these, and then fail every shell command. */
export function requireCopilotSandbox(env: ProcessSpec["env"], paths: SandboxPaths): void {
  const missing = NEEDED.filter((name) => onPath(name, withSbin(env).PATH).length === 0);
  if (missing.length > 0) {
    throw new RunnerError(
      "environment",
      `With \`sandbox: bwrap\`, Copilot needs ${missing.join(", ")}. Install them: \`sudo apt-get install slirp4netns iptables util-linux\`.`,
    );
  }
  if (!existsSync(TUN))
    throw new RunnerError(
      "environment",
      `With \`sandbox: bwrap\`, Copilot needs ${TUN}. Load it: \`sudo modprobe tun\`.`,
    );
  const nested = "bwrap --unshare-user --unshare-pid --unshare-net --ro-bind / / --proc /proc true";
  requireBwrap(withSbin(env), { ...paths, nests: true }, `: <> ${TUN} && ${nested}`);
}

/**
 * Copilot keeps its keys out of its shell's environment, but starts bubblewrap with them, and the shell can read that
 * process's from /proc. So it is given a `bwrap` that drops them first, in a folder that it cannot change.
 */
function keylessBwrap({ env }: ProcessSpec, { home }: SandboxPaths, keys: string[]): string {
  const folder = join(dirname(home), "shims");
  const real = shellQuote(bwrapProgram(env));
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "draft"), `#!/bin/sh\nunset ${keys.join(" ")}\nexec ${real} "$@"\n`, { mode: 0o755 });
  renameSync(join(folder, "draft"), join(folder, "bwrap"));
  return folder;
}

interface CopilotFolders {
  workspace: string;
  /** Copilot's own folder, unless the command names one. It must lie directly in a writable folder. */
  lasting: string;
  /** The variables that hold Copilot's keys. */
  keys: string[];
}

export function copilotInBwrap(
  command: ProcessSpec,
  paths: SandboxPaths,
  { workspace, lasting, keys }: CopilotFolders,
): ProcessSpec {
  const named = command.env.COPILOT_HOME;
  const folder = named && paths.writable.some((path) => named.startsWith(`${path}/`)) ? named : lasting;
  const filesystem = { readwritePaths: [workspace, paths.home], readonlyPaths: readableFiles(command, paths) };
  const sandbox = { enabled: true, allowBypass: false, auth: { git: false, gh: false }, userPolicy: { filesystem } };
  // An earlier agent could have left a link in the place of either.
  if (lstatSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) rmSync(folder);
  mkdirSync(folder, { recursive: true });
  rmSync(join(folder, "settings.json"), { recursive: true, force: true });
  writeFileSync(join(folder, "settings.json"), JSON.stringify({ sandbox }), { flag: "wx" });
  const args = command.args.includes("--sandbox") ? command.args : ["--sandbox", ...command.args];
  const env = { ...withSbin(command.env), COPILOT_HOME: folder };
  return inBwrap({ ...command, args, env }, { ...paths, nests: true, shims: keylessBwrap(command, paths, keys) });
}
