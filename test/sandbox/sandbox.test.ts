import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { runProcess } from "../../src/process/spawn.js";
import { inBwrap, requireBwrap, runnerFolders } from "../../src/sandbox/bwrap/bwrap.js";
import { requireCopilotSandbox } from "../../src/sandbox/bwrap/copilot.js";
import { ensureSbx, sbxName } from "../../src/sandbox/sbx.js";
import { needs } from "../support/bwrap.js";

function setUp() {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "ralph-bwrap-")));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  const [userHome, work, home] = ["user", "user/state/work", "user/state/home"].map((name) => join(dir, name));
  mkdirSync(work, { recursive: true });
  const paths = { home, userHome, writable: [work], readable: [], hidden: [], untrusted: [dirname(work)] };
  const write = (path: string, content: string) => {
    mkdirSync(dirname(join(userHome, path)), { recursive: true });
    writeFileSync(join(userHome, path), content, { mode: 0o755 });
  };
  async function run(script: string, { path = [], signal = undefined, onStdout = (_: string) => {} } = {}) {
    let output = "";
    const env = { PATH: [...path, process.env.PATH].join(":"), USER_HOME: userHome };
    const add = (text: string) => {
      output += text;
      onStdout(text);
    };
    const command = inBwrap({ file: "sh", args: ["-c", script], cwd: work, env }, paths);
    await runProcess(command, { timeoutMs: 60_000, signal, onStdout: add });
    return output;
  }
  return { dir, userHome, work, paths, write, run };
}

test("toolchains in the user's home run, and the credentials beside them cannot be read", async (context) => {
  needs("bubblewrap", context);
  const { userHome, write, run } = setUp();
  write(".cargo/bin/one", '#!/bin/sh\ncat "$(dirname "$0")/../lib/text"');
  write(".cargo/lib/text", "one\n");
  write(".local/share/venvs/two/bin/two", "#!/bin/sh\necho two");
  write(".local/bin/three", "#!/bin/sh\necho three");
  symlinkSync(join(userHome, ".local/share/venvs/two/bin/two"), join(userHome, ".local/bin/two"));
  const secrets = [".cargo/credentials.toml", ".local/share/keyrings/login", ".netrc"];
  for (const path of secrets) write(path, "dummy-token");
  const path = [".cargo/bin", ".local/bin", "."].map((name) => join(userHome, name));
  const script = `one; two; three; cd "$USER_HOME"; cat ${secrets.join(" ")}; touch .cargo/bin/new`;
  expect(await run(script, { path })).toBe("one\ntwo\nthree\n");
  expect(existsSync(join(userHome, ".cargo/bin/new"))).toBe(false);
});

test("a link in a workspace folder on PATH brings nothing in", async (context) => {
  needs("bubblewrap", context);
  const { userHome, work, write, run } = setUp();
  write(".netrc", "dummy-token");
  mkdirSync(join(work, "bin"));
  symlinkSync(join(userHome, ".netrc"), join(work, "bin/link"));
  expect(await run("cat bin/link || echo absent", { path: [join(work, "bin")] })).toBe("absent\n");
});

test("the host's sockets and processes are out of sight", async (context) => {
  needs("bubblewrap", context);
  const { dir, run } = setUp();
  const server = createServer().listen(join(dir, "agent.sock"));
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const script = `test -e ${dir}/agent.sock || echo no socket; test -e /proc/${process.pid} || echo no runner; ls -A /run`;
  expect(await run(script)).toMatch(/^no socket\nno runner\n(systemd\n|resolvconf\n|NetworkManager\n)?$/);
});

test("a runner that is installed in a system folder is hidden there", async (context) => {
  needs("bubblewrap", context);
  const { paths, run } = setUp();
  const env = { RUNNER_TEMP: "/srv/work/_temp", RUNNER_WORKSPACE: "/srv/work/widgets" };
  const folders = runnerFolders(env, "/usr/share/externals.2.330.0/node24/bin/node");
  expect(folders).toEqual(["/srv/work/_temp", "/srv/work", "/usr/share"]);
  expect(await run("ls /usr/share")).not.toBe("");
  paths.hidden.push(...folders);
  expect(await run("ls /usr/share; echo ran")).toBe("ran\n");
});

test("a daemon that sheds its group and its environment does not outlive the command", async (context) => {
  needs("bubblewrap", context);
  const { run } = setUp();
  await run("env -i setsid flock held sh -c 'touch ready; sleep 30' >/dev/null 2>&1 & until test -e ready; do :; done");
  expect(await run("flock -w 10 held echo free")).toBe("free\n");
});

test("a command that is stopped gets SIGTERM and time to finish", async (context) => {
  needs("bubblewrap", context);
  const stop = new AbortController();
  const script = "trap 'sleep 0.1; echo saved; exit' TERM; echo up; while :; do sleep 0.05; done";
  expect(await setUp().run(script, { signal: stop.signal, onStdout: () => stop.abort() })).toBe("up\nsaved\n");
});

test("a missing program is named, with the way to install it", async () => {
  const { dir, paths } = setUp();
  const env = { PATH: dir };
  expect(() => requireBwrap(env, paths)).toThrow(/apt-get install bubblewrap|needs Linux/);
  expect(() => requireCopilotSandbox(env, paths)).toThrow(/apt-get install slirp4netns/);
  const box = { name: "box", agent: "copilot", writable: [], readable: [], env };
  await expect(ensureSbx(box)).rejects.toMatchObject({
    outcome: "environment",
    message: expect.stringContaining("Install it"),
  });
});

test.each([
  ["/home/maintainer/My_App (2)", /^ralph-claude-my-app-2-[\da-f]{8}$/],
  ["/home/maintainer/日本語", /^ralph-claude-sandbox-[\da-f]{8}$/],
])("the Docker sandbox for %s has a plain name of its own", (project, name) => {
  expect(sbxName("claude", project)).toMatch(name);
  expect(sbxName("claude", `/srv${project}`)).not.toBe(sbxName("claude", project));
});
