import { spawn, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { identify, ProcessGroup, sendSignal } from "../../src/process/identity.js";
import { signalMarked } from "../../src/process/marker.js";
import { makeTempFolder } from "../../src/process/temp-folder.js";
import { isAlive, pidIn, tempDir } from "./processes.js";

const source = (name) => JSON.stringify(new URL(`../../src/process/${name}.ts`, import.meta.url).href);

function started(file, args, options) {
  const child = spawn(file, args, { detached: true, stdio: "ignore", ...options });
  onTestFinished(() => void child.kill("SIGKILL"));
  return child;
}

/** A process that leads a group of its own, which no runner created. */
const bystander = (env = {}) => started("/bin/sleep", ["300"], { env });

/** Runs the code as a runner, in a process of its own. */
function runner(cwd, code, env = {}) {
  const file = join(cwd, "runner.mts");
  writeFileSync(
    file,
    `import { spawn } from "node:child_process";
     import { writeFileSync } from "node:fs";
     import { identify } from ${source("identity")};
     import { RUNNER_MARKER } from ${source("marker")};
     import { makeTempFolder } from ${source("temp-folder")};
     import { watchGroups } from ${source("watchdog")};
     const note = (name, pid) => writeFileSync(${JSON.stringify(cwd)} + "/" + name, String(pid));
     const marked = { env: { [RUNNER_MARKER + "1_"]: "1" }, stdio: "ignore" };
     ${code}
     note("ready", process.pid);
     setInterval(() => {}, 1000);`,
  );
  return started(process.execPath, ["--import", "tsx", file], { env: { ...process.env, ...env } });
}

const gone = (pid) => expect.poll(() => isAlive(pid), { timeout: 30_000 }).toBe(false);

test("the watchdog ends a marked process, but not a group that the runner did not create", async () => {
  const cwd = tempDir();
  const child = runner(
    cwd,
    `watchGroups([]);
     note("marked", spawn("/bin/sleep", ["300"], marked).pid);
     note("neighbour", spawn("/bin/sleep", ["300"], { env: {}, stdio: "ignore" }).pid);`,
  );
  await pidIn(cwd, "ready");
  const neighbour = await pidIn(cwd, "neighbour");
  onTestFinished(() => void (isAlive(neighbour) && process.kill(neighbour, "SIGKILL")));
  child.kill("SIGKILL");
  await gone(await pidIn(cwd, "marked"));
  expect(isAlive(neighbour)).toBe(true);
});

test("the watchdog spares a group whose id has gone to another process", async () => {
  const cwd = tempDir();
  const [reused, ours] = [bystander().pid, bystander().pid];
  const members = `[{ ...identify(${reused}), started: "1" }, identify(${ours})]`;
  const child = runner(cwd, `watchGroups([{ members: ${members} }]);`);
  await pidIn(cwd, "ready");
  child.kill("SIGKILL");
  await gone(ours);
  expect(isAlive(reused)).toBe(true);
});

test("the watchdog ends a group of the runner's whose leader has gone, if a marked process is in it", async () => {
  const cwd = tempDir();
  const script = `/usr/bin/env -i /bin/sh -c 'echo $$ > ${cwd}/unmarked; exec /bin/sleep 300' & /bin/sleep 300 & read go`;
  const child = runner(
    cwd,
    `const leader = spawn("/bin/sh", ["-c", ${JSON.stringify(script)}], { ...marked, stdio: "pipe", detached: true });
     watchGroups([{ members: [identify(leader.pid)] }]);
     await new Promise((resolve) => leader.on("exit", resolve).stdin.end());`,
  );
  await pidIn(cwd, "ready");
  const unmarked = await pidIn(cwd, "unmarked");
  child.kill("SIGKILL");
  await gone(unmarked);
});

/** Records signals in place of sending them. */
function signalsSent() {
  const kill = vi.spyOn(process, "kill").mockReturnValue(true);
  onTestFinished(() => kill.mockRestore());
  return () => kill.mock.calls.filter(([, signal]) => signal !== 0);
}

test("no signal goes to group 0 or 1, to process 1, or to the runner and its group", () => {
  const sent = signalsSent();
  for (const target of [0, -0, 1, -1, process.pid, -process.pid]) sendSignal(target, "SIGKILL");
  expect(sent()).toEqual([]);
});

test("a command's group is not signalled once its id has gone to another process", () => {
  const { pid } = bystander();
  const sent = signalsSent();
  const group = new ProcessGroup(pid);
  group.leaderExited();
  group.signal("SIGKILL");
  group.members = [{ ...identify(pid), started: "1" }];
  group.signal("SIGKILL");
  expect(sent()).toEqual([]);
  group.members = [identify(pid)];
  group.signal("SIGKILL");
  expect(sent()).toEqual([[-pid, "SIGKILL"]]);
});

test("a listed process is signalled only if it still has the marker", () => {
  const [other, marked] = [bystander().pid, bystander({ MARK_1_: "1" }).pid];
  const sent = signalsSent();
  for (const pid of [other, marked]) signalMarked(pid, "MARK_1_", "SIGKILL");
  expect(sent()).toEqual([[marked, "SIGKILL"]]);
});

test("a killed run's temporary folder is removed by the next run, and a live run's is not", async () => {
  const [cwd, TMPDIR] = [tempDir(), tempDir()];
  vi.stubEnv("TMPDIR", TMPDIR);
  onTestFinished(() => vi.unstubAllEnvs());
  const folders = () => readdirSync(TMPDIR).filter((name) => name.startsWith("ralph-git-"));
  const child = runner(cwd, `writeFileSync(makeTempFolder("ralph-git-") + "/HEAD", "");`);
  await pidIn(cwd, "ready");
  const [theirs] = folders();
  const first = basename(makeTempFolder("ralph-git-"));
  expect(folders().sort()).toEqual([theirs, first].sort());

  // One whose process id now belongs to us, and one from another container.
  const reused = makeTempFolder("ralph-git-");
  renameSync(reused, reused.replace(/-\w+-(\w+)$/, "-1-$1"));
  const foreign = theirs.replace(/^ralph-git-\w+/, "ralph-git-00000000");
  mkdirSync(join(TMPDIR, foreign));
  child.kill("SIGKILL");
  await gone(child.pid);
  const next = basename(makeTempFolder("ralph-git-"));
  expect(folders().sort()).toEqual([first, foreign, next].sort());
});

test.each([
  ["git", `await new (await import(${source("../git/git")})).Git(".", env).text(["status"])`],
  [
    "npm",
    `await (await import(${source("spawn")})).runProcess({ file: "npm", args: [], cwd: ".", env }, { timeoutMs: 9e4 })`,
  ],
  ["bd", `await (await import(${source("../tasks/trackers/beads")})).bdCommand({ cwd: ".", env, timeoutMs: 9e4 })()`],
])("%s is never taken from a relative folder on PATH", (name, code) => {
  const cwd = tempDir();
  writeFileSync(join(cwd, name), "#!/bin/sh\n: > ran\n", { mode: 0o755 });
  const script = `process.chdir(${JSON.stringify(cwd)}); const env = { PATH: ".::bin" }; ${code}`;
  const { stderr } = spawnSync(process.execPath, ["--import", "tsx", "--input-type=module", "-e", script], {
    env: { ...process.env, PATH: ".::bin" },
    encoding: "utf8",
  });
  expect(stderr).toMatch(new RegExp(`\`${name}\` is not on (the )?PATH`));
  expect(existsSync(join(cwd, "ran"))).toBe(false);
});
