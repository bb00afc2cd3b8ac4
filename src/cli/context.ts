import type { Command } from "commander";
import { givenFlags } from "../config/flags.js";
import type { OptionName, Options } from "../config/options.js";
import { resolveOptions } from "../config/resolve.js";
import { Secrets } from "../core/secrets.js";
import { definedEnv, type Host } from "../wiring/host.js";
import { printWarning } from "./output.js";

/** The options that say which loop a command is about. */
export const LOOP_FLAGS: OptionName[] = ["tasks", "name", "base", "working-directory", "push"];

export function optionsOf(command: Command, more: Record<string, unknown> = {}): Options {
  return resolveOptions({
    given: { ...givenFlags(command), ...more },
    origin: "flag",
    cwd: process.cwd(),
    inActions: false,
  });
}

export function localHost(change: Partial<Host> = {}): Host {
  return {
    cwd: process.cwd(),
    env: definedEnv(process.env),
    signal: new AbortController().signal,
    secrets: new Secrets(),
    report: (progress) => {
      if (progress.type === "warning") printWarning(progress.text);
    },
    ...change,
  };
}
