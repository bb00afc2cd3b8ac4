import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";

export function tempDir() {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "ralph-test-")));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

/** A zombie is dead: in a container nothing may ever reap it. */
export function isAlive(pid) {
  const { stdout, error } = spawnSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" });
  if (error) throw error;
  return /^[^Z]/.test(stdout.trim());
}

/** A shell command that leaves a process in a session of its own, holding the pipes, and writes its id to `file`. */
export function daemon(file, env = "process.env") {
  const start = `require("child_process").spawn("/bin/sleep", ["300"], { detached: true, stdio: "inherit", env: ${env} })`;
  return `'${process.execPath}' -e 'const c = ${start}; c.unref(); require("fs").writeFileSync("${file}", c.pid + "")'`;
}

export function pidIn(dir, file) {
  return vi.waitFor(
    () => {
      const pid = Number(readFileSync(join(dir, file), "utf8"));
      if (!(pid > 1)) throw new Error(`${file} holds no id yet`);
      return pid;
    },
    { timeout: 60_000 },
  );
}
