import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { TestContext } from "vitest";
import { removeTree } from "../../src/files/folders.js";
import { TOOLS } from "./bwrap.js";
import { start } from "./processes.js";
import { unconfined } from "./unconfined.js";
import { DIST, taskList } from "./world.js";

/** A repository with no GitHub behind it, and the CLI. Quicker than a `World`. Its list has one task unless `files` says otherwise. */
export async function plainRepo(
  { onTestFinished }: Pick<TestContext, "onTestFinished">,
  files: Record<string, string> = {},
  { init = "", path = process.env.PATH, newGit = false, sandboxed = false } = {},
) {
  const home = realpathSync(mkdtempSync(join(tmpdir(), "ralph-test-")));
  onTestFinished(() => removeTree(home));
  const [dir, notes] = [join(home, "widgets"), join(home, "notes")];
  const tools = newGit ? `${TOOLS}:` : "";
  const env = {
    PATH: `${tools}${dirname(process.execPath)}:${path}`,
    HOME: home,
    NOTES: notes,
    GIT_CONFIG_NOSYSTEM: "1",
  };
  function write(entries: Record<string, string>): void {
    for (const [name, text] of Object.entries(entries)) {
      mkdirSync(dirname(join(dir, name)), { recursive: true });
      writeFileSync(join(dir, name), text, { mode: name.endsWith(".sh") ? 0o755 : 0o644 });
    }
  }
  async function sh(script: string, cwd = dir): Promise<string> {
    const { code, stdout, stderr } = await start("sh", ["-ec", script], { cwd, env });
    if (code !== 0) throw new Error(`${script}: ${stdout}${stderr}`);
    return stdout.trimEnd();
  }
  const launch = (args: string[], cwd = dir) =>
    start(process.execPath, [join(DIST, "cli/index.js"), ...(sandboxed ? args : unconfined(args, cwd))], { cwd, env });
  async function ralph(args: string[], cwd = dir) {
    const result = await launch([...args, "--json"], cwd);
    return { ...result, json: result.stdout ? JSON.parse(result.stdout) : undefined };
  }
  const trailers = async (key: string, cwd = dir) =>
    (
      await sh(
        `git log --reverse --format='%(trailers:key=${key},valueonly)' main..ralph/main 2>/dev/null || true`,
        cwd,
      )
    )
      .split("\n")
      .filter(Boolean);

  mkdirSync(notes);
  write({ "../.gitconfig": "[user]\nname = maintainer\nemail = maintainer@example.com\n" });
  write({ ".agent/tasks.json": taskList({}), ...files });
  await sh(`git init -qb main ${init}; git add -A; git commit -qm start`);
  return {
    ...{ home, dir, env, write, sh, launch, ralph, trailers },
    run: (agent: string, flags: string[] = [], cwd = dir) =>
      ralph(["run", "--retry-wait", "10ms", "--agent-command", agent, ...flags], cwd),
    note: (name: string) => (existsSync(join(notes, name)) ? readFileSync(join(notes, name), "utf8") : ""),
    landed: (cwd = dir) => trailers("Ralph-Task", cwd),
    /** Whether the script passes in a new clone of each commit that the work branch adds. */
    passesInClone: (script: string) =>
      sh(
        `for c in $(git rev-list main..ralph/main); do d=$(mktemp -d -p ..); git clone -qn . $d; (cd $d; git checkout -q $c; ${script}); done`,
      ).then(
        () => true,
        () => false,
      ),
    /** Makes a bare copy the origin, and gives its path. */
    addOrigin: () =>
      sh(
        "git clone -q --bare . ../origin; git remote add origin ../origin; git remote set-url origin file://$HOME/origin; git fetch -q",
      ).then(() => join(home, "origin")),
  };
}
