import { existsSync, readFileSync } from "node:fs";
import { onPath } from "../../process/programs.js";
import { runProcess, Tail } from "../../process/spawn.js";
import { APPARMOR_PROFILE } from "./bwrap.js";

interface Installation {
  /** Debian's packages, by a program of each. */
  packages: Record<string, string>;
  env: Record<string, string>;
  /** The machine is thrown away after the job, so its kernel's settings may be changed. */
  disposable: boolean;
  signal: AbortSignal;
  onInfo(text: string): void;
  onWarning(text: string): void;
}

const TIMEOUT_MS = 10 * 60_000;
const APPARMOR = { restriction: "/proc/sys/kernel/apparmor_restrict_unprivileged_userns", profile: APPARMOR_PROFILE };

/** Installs what is missing, where there is `apt-get`. A failure is only a warning: the sandbox's own test decides. */
export async function installBwrap(settings: Installation, { restriction, profile } = APPARMOR): Promise<void> {
  const { packages, env, disposable, signal, onInfo, onWarning } = settings;
  const lacks = (program: string): boolean => onPath(program, env.PATH).length === 0;
  async function asRoot(words: string[], { mayFail = false } = {}): Promise<void> {
    const command = ["/usr/bin/env", "DEBIAN_FRONTEND=noninteractive", ...words];
    const [file = "", ...args] = process.getuid?.() === 0 ? command : ["sudo", "-n", ...command];
    const output = new Tail(1000);
    const add = (text: string): void => output.add(text);
    const options = { timeoutMs: TIMEOUT_MS, signal, onStdout: add, onStderr: add };
    const { code } = await runProcess({ file, args, cwd: "/", env }, options);
    if (code !== 0 && !mayFail) onWarning(`\`${words.join(" ")}\` failed.\n${output.toString()}`.trim());
  }
  if (process.getuid?.() !== 0 && lacks("sudo")) return;
  const missing = [...new Set(Object.entries(packages).flatMap(([program, name]) => (lacks(program) ? [name] : [])))];
  if (missing.length > 0 && !lacks("apt-get")) {
    onInfo(`Installing ${missing.join(", ")} for the sandbox.`);
    await asRoot(["apt-get", "update", "-qq"]);
    const flags = ["-y", "-qq", "--no-install-recommends", "-o", "DPkg::Lock::Timeout=120"];
    await asRoot(["apt-get", "install", ...flags, ...missing]);
  }
  if (!disposable) return;
  if (existsSync(restriction) && readFileSync(restriction, "utf8").trim() === "1") {
    onInfo("Allowing user namespaces, which the sandbox needs.");
    await asRoot(["sysctl", "-w", "kernel.apparmor_restrict_unprivileged_userns=0"]);
  }
  // Under this profile no sandbox can start inside another, whatever the setting says. It may be unloaded already.
  if (existsSync(profile)) await asRoot(["apparmor_parser", "-R", profile], { mayFail: true });
}
