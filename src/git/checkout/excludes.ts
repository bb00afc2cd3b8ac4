import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { configValue } from "../git.js";
import type { Repository } from "../repository.js";

/** Never committed unless already tracked, even where a project forgot to ignore them. */
const ALWAYS_IGNORED = ["node_modules/", "__pycache__/", ".venv/", ".pytest_cache/", "**/.agent/history/"];

export const isAlwaysIgnored = (path: string): boolean =>
  ALWAYS_IGNORED.some((pattern) => `/${path}`.includes(`/${pattern.replace("**/", "")}`));

const asPattern = (path: string): string => `/${path.replace(/[\\*?[\] #!]/g, "\\$&")}`;

/** What the user's own git ignores besides `.gitignore`. */
export function userExcludes({ gitDir, config }: Repository, env: Record<string, string>): string {
  const home = env.HOME || homedir();
  const personal =
    configValue(config, "core.excludesfile")?.replace(/^~/, home) ??
    join(env.XDG_CONFIG_HOME || join(home, ".config"), "git/ignore");
  const files = [personal, join(gitDir, "info/exclude")].filter((file) => existsSync(file));
  return files.map((file) => readFileSync(file, "utf8")).join("\n");
}

/** What is ignored besides `.gitignore`, for the agent and the checks alike. */
export class Excludes {
  readonly file: string;
  private readonly installed: string;

  constructor(
    notes: string,
    private readonly usersOwn: string,
  ) {
    this.file = join(notes, "excludes");
    this.installed = join(notes, "left-alone");
    this.write();
  }

  /** From now on these untracked paths are neither committed nor removed. */
  add(paths: readonly string[]): void {
    const lines = paths.filter((path) => !path.includes("\n")).map((path) => `${asPattern(path)}\n`);
    writeFileSync(this.installed, lines.join(""), { flag: "a" });
    this.write();
  }

  /** Forgets what was added. */
  clear(): void {
    rmSync(this.installed, { force: true });
    this.write();
  }

  private write(): void {
    const added = existsSync(this.installed) ? readFileSync(this.installed, "utf8") : "";
    writeFileSync(this.file, `${[...ALWAYS_IGNORED, this.usersOwn, added].join("\n")}\n`);
  }
}
