import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { killAll, runProcess } from "../../src/process/spawn.js";
import { daemon, isAlive, pidIn, tempDir } from "./processes.js";

const env = { PATH: process.env.PATH };

async function sh(script, options = {}, cwd = tempDir()) {
  let stdout = "";
  let stderr = "";
  const result = await runProcess(
    { file: "sh", args: ["-c", script], cwd, env },
    { timeoutMs: Infinity, onStdout: (text) => (stdout += text), onStderr: (text) => (stderr += text), ...options },
  );
  return { ...result, stdout, stderr, cwd };
}

/** The arguments for a second runner, in a process of its own. */
function runner(script, cwd) {
  const file = join(cwd, "runner.mts");
  writeFileSync(
    file,
    `import { runProcess } from ${JSON.stringify(new URL("../../src/process/spawn.ts", import.meta.url).href)};
     await runProcess(${JSON.stringify({ file: "sh", args: ["-c", script], cwd, env })}, { timeoutMs: Infinity });`,
  );
  return ["--import", "tsx", file];
}

test("a command gets its input, then the end of it, and its output and code come back", async () => {
  expect(await sh("cat; echo oops >&2; exit 3", { input: "héllo" })).toMatchObject({
    code: 3,
    signal: null,
    ended: "exit",
    stdout: "héllo",
    stderr: "oops\n",
  });
});

test("a command need not read its input", async () => {
  expect((await sh("true", { input: "x".repeat(5_000_000) })).code).toBe(0);
});

test("a character that is split between writes arrives whole", async () => {
  expect((await sh("printf '\\342\\202'; sleep 0.1; printf '\\254'")).stdout).toBe("€");
});

test("PWD is set, and the Actions runner's tracking id is kept", async () => {
  vi.stubEnv("RUNNER_TRACKING_ID", "job-7");
  onTestFinished(() => vi.unstubAllEnvs());
  const cwd = tempDir();
  let out = "";
  const command = { file: "env", args: [], cwd, env: { ...env, PWD: "/elsewhere" } };
  await runProcess(command, { timeoutMs: Infinity, onStdout: (text) => (out += text) });
  expect(out.split("\n")).toEqual(expect.arrayContaining([`PWD=${cwd}`, "RUNNER_TRACKING_ID=job-7"]));
});

test("a program that is not there is an error", async () => {
  const command = { file: "no-such-program", args: [], cwd: tempDir(), env };
  await expect(runProcess(command, { timeoutMs: 1000 })).rejects.toThrow(/no-such-program ENOENT/);
});

test.each([2 ** 31 + 1, Infinity])("a time-out of %d ms does not fire at once", async (ms) => {
  expect((await sh("sleep 0.1", { timeoutMs: ms })).ended).toBe("exit");
});

test("a command that runs too long is asked to end", async () => {
  expect(await sh("exec sleep 300", { timeoutMs: 100 })).toMatchObject({ ended: "timeout", signal: "SIGTERM" });
});

test("a command that ignores SIGTERM is killed", async () => {
  const stop = new AbortController();
  const result = await sh("trap '' TERM; echo up; sleep 300", { signal: stop.signal, onStdout: () => stop.abort() });
  expect(result).toMatchObject({ ended: "stopped", signal: "SIGKILL" });
});

test("nothing starts once the signal has fired", async () => {
  const { ended, cwd } = await sh("touch ran", { signal: AbortSignal.abort() });
  expect([ended, existsSync(join(cwd, "ran"))]).toEqual(["stopped", false]);
});

test("a listener that throws ends the command", async () => {
  const onStdout = () => {
    throw new Error("full");
  };
  await expect(sh("echo up; sleep 300", { onStdout })).rejects.toThrow("full");
});

test("background processes are gone afterwards: daemons, stubborn ones and those with no environment", async () => {
  const { cwd, ended } = await sh(
    `${daemon("a")}; trap '' TERM; sleep 300 & echo $! > b; env -i /bin/sleep 300 & echo $! > c`,
  );
  const pids = await Promise.all(["a", "b", "c"].map((file) => pidIn(cwd, file)));
  expect([ended, pids.filter(isAlive)]).toEqual(["exit", []]);
});

test.runIf(process.platform === "linux")("a daemon that is still starting is not missed", async () => {
  for (let round = 0; round < 40; round++) {
    const { stdout } = await sh("setsid sleep 300 & echo $!; sleep 0.001");
    expect(isAlive(Number(stdout))).toBe(false);
  }
});

test("a daemon that cannot be traced does not hang the run by holding its pipes", async () => {
  const { cwd, stdout } = await sh(`${daemon("a", "{}")}; echo last words`);
  process.kill(await pidIn(cwd, "a"), "SIGKILL");
  expect(stdout).toBe("last words\n");
});

test("one command's clean-up spares another's processes, and killAll spares none", async () => {
  const cwd = tempDir();
  const running = sh(`trap '' TERM; ${daemon("a")}; sleep 300`, {}, cwd);
  const pid = await pidIn(cwd, "a");
  await sh("true");
  expect(isAlive(pid)).toBe(true);
  killAll();
  expect(isAlive(pid)).toBe(false);
  expect((await running).signal).toBe("SIGKILL");
});

test("children do not outlive a kill -9 of the runner", async () => {
  const cwd = tempDir();
  const child = spawn(process.execPath, runner(`env -i /bin/sleep 300 & echo $! > a; ${daemon("b")}; wait`, cwd));
  const pids = [await pidIn(cwd, "a"), await pidIn(cwd, "b")];
  expect(pids.filter(isAlive)).toEqual(pids);
  child.kill("SIGKILL");
  await expect.poll(() => pids.filter(isAlive), { timeout: 30_000 }).toEqual([]);
});

test("the watchdog keeps neither the runner nor its output open", async () => {
  const child = spawn(process.execPath, runner("true", tempDir()));
  expect(await once(child, "close")).toEqual([0, null]);
});

test("a nested runner's commands carry the outer marker as well as their own", async () => {
  const cwd = tempDir();
  const args = runner("env | grep -c ^RALPH_PROCESS_ > count", cwd);
  await runProcess({ file: process.execPath, args, cwd: process.cwd(), env }, { timeoutMs: Infinity });
  const inherited = Object.keys(process.env).filter((name) => name.startsWith("RALPH_PROCESS_")).length;
  expect(Number((await sh("cat count", {}, cwd)).stdout)).toBe(inherited + 2);
});
