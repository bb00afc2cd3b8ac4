import type { Command } from "commander";
import { givenFlags } from "../../config/flags.js";
import type { OptionName, Options } from "../../config/options.js";
import { type OptionSources, resolveOptions } from "../../config/resolve.js";
import { originUrl } from "../../git/transport.js";
import { definedEnv, secretValues } from "../../process/environment.js";
import type { Host } from "../../session/host.js";
import { openSession, type Session } from "../../session/session.js";
import { startDebugLog } from "../../text/debug-log.js";
import { Secrets } from "../../text/secrets.js";
import { printDebug, printWarning } from "./output.js";

/** The options that say which loop a command is about. */
export const LOOP_FLAGS: OptionName[] = ["tasks", "name", "base", "working-directory", "config", "push", "debug"];

/** Shared by all sessions of the process, so that the debug log redacts the secrets that any of them has found. */
const secrets = new Secrets();

export function sourcesOf(command: Command, more: Record<string, unknown> = {}): OptionSources {
  return { given: { ...givenFlags(command), ...more }, givenAs: "flag", cwd: process.cwd(), inActions: false };
}

/** Resolves the options, and starts the debug log if they ask for it. */
export function optionsOf(command: Command, more: Record<string, unknown> = {}): Options {
  const options = resolveOptions(sourcesOf(command, more));
  if (options.debug) startDebugLog(printDebug, [secrets, new Secrets(secretValues(process.env))]);
  return options;
}

/** The flags that a suggested command needs, to mean the same loop as this one. */
export function loopFlagsOf(command: Command): string[] {
  const given = givenFlags(command);
  const names = LOOP_FLAGS.filter((name) => name !== "debug" && given[name] !== undefined);
  return names.map((name) => (name === "push" ? `--${given.push ? "" : "no-"}push` : `--${name}=${given[name]}`));
}

export function localHost(change: Partial<Host> = {}): Host {
  return {
    cwd: process.cwd(),
    env: definedEnv(process.env),
    signal: new AbortController().signal,
    secrets,
    report: (progress) => {
      if (progress.type === "warning") printWarning(progress.text);
    },
    ...change,
  };
}

/** Opens the loop where it lives, unless `--push` or `--no-push` says where. */
export async function openLoop(command: Command, { readOnly = false } = {}): Promise<Session> {
  const intent = { resuming: true, fromOwnBranch: true, readOnly };
  const options = optionsOf(command);
  const followPush = command.getOptionValue("push") === undefined;
  const here = await openSession(options, localHost(), { ...intent, followPush });
  const isKnown = here.options.push || here.stored !== undefined;
  if (isKnown || !followPush || originUrl(here.repository) === undefined) return here;
  // The loop may have begun on the remote since the last fetch.
  const there = await openSession({ ...options, push: true }, localHost(), intent).catch(() => {
    printWarning("Could not look for the loop on origin, so this counts only in this repository.");
    return undefined;
  });
  const found = there?.stored === undefined ? here : there;
  (found === here ? there : here)?.close();
  return found;
}
