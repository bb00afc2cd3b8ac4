// Most tests watch their agents through files outside the checkout, so they run with no sandbox unless they name one.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { COMMANDS } from "../../src/core/replies/parse-command.js";

const WITHOUT_SANDBOX = [
  "init",
  "tasks",
  "status",
  "log",
  "show",
  "check",
  "options",
  "help",
  ...Object.keys(COMMANDS),
];

export function configNamesSandbox(cwd: string): boolean {
  const file = join(cwd, ".agent/ralph.yml");
  return existsSync(file) && /sandbox/.test(readFileSync(file, "utf8"));
}

/** The CLI's arguments, with `--sandbox none` if the command would otherwise choose a sandbox. */
export function unconfined(args: string[], cwd: string): string[] {
  const chosen = args.some((arg) => /^--(sandbox|network|login|ports|print-name|help|version)\b/.test(arg));
  if (chosen || WITHOUT_SANDBOX.includes(args[0] ?? "") || configNamesSandbox(cwd)) return args;
  const at = /^(run|go|plan|doctor|verify)$/.test(args[0] ?? "") ? 1 : 0;
  return args.toSpliced(at, 0, "--sandbox=none");
}
