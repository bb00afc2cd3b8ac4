import { once } from "node:events";
import { readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { onPath } from "../../../src/process/programs.js";
import { needs } from "../../support/bwrap.js";
import { makeHostedWorld, makeWorld, withCopilot } from "../../support/fixtures.js";
import { plainRepo } from "../../support/plain-repo.js";
import { fileServer } from "../../support/stand-ins/file-server.js";
import { taskList } from "../../support/world.js";

const DONE = "<promise>DONE</promise>";

const SERVER = `require("http").createServer((_, response) => response.end(process.env.RALPH_WORKER + "\\n")).listen(3000)`;
const SERVICE = "services:\n  web: { run: node server.js, ready: 'http://localhost:3000/$RALPH_WORKER' }\n";

test("under init's config, Copilot finds no token and no unlisted server, and its task lands", async (context) => {
  needs("bubblewrap", context);
  needs("slirp4netns, iptables and /dev/net/tun", context);
  // Not 127.0.0.1, so that the way to it is the proxy.
  const registry = await fileServer({ page: "registry\n" }, "127.0.0.2");
  const unlisted = await fileServer({ page: "unlisted\n" });
  const world = await makeHostedWorld({
    ".agent/tasks.json": taskList("One"),
    "package.json": "{}",
    ".npmrc": `registry=http://127.0.0.2:${registry.port}\n`,
    "server.js": SERVER,
  });
  const dir = await world.clone();
  await world.cli(dir, ["init", "--yes"]);
  const config = readFileSync(join(dir, ".agent/ralph.yml"), "utf8");

  const socket = join(world.folder("run"), "docker.sock");
  const docker = createServer((client) => client.end("HTTP/1.0 200 OK\r\n\r\ndocker\n")).listen(socket);
  onTestFinished(() => void docker.close());
  await once(docker, "listening");
  const temp = join(world.dir, "job-1/home/work/_temp");
  // The brackets keep the pattern from finding itself, and a count cannot be masked.
  const token = `${world.token.slice(0, -1)}[${world.token.at(-1)}]`;
  const look = `get() { curl -fs -m 20 "$@" || echo no; }
    cat /proc/[0-9]*/environ /proc/[0-9]*/cmdline .git/config ${temp}/token | grep -ac '${token}'
    ls ${temp}/output ${temp}/event.json | wc -l; echo "docker:$DOCKER_HOST"; get --unix-socket ${socket} localhost
    get 127.0.0.1:${unlisted.port}/page; get --noproxy '' 127.0.0.1:${unlisted.port}/page
    get 127.0.0.2:${registry.port}/page; get localhost:3000`;
  const seen = "0\n0\ndocker:\nno\nno\nno\nregistry\n1";
  const model = await withCopilot(
    world,
    ({ turn, prompt }) => {
      if (!prompt.includes("previous attempt"))
        return turn === 0 ? { bash: `{ ${look}; } > seen.txt` } : { say: "Hm." };
      return turn === 0 ? { tool: "view", arguments: { path: "/proc/self/environ" } } : { say: DONE };
    },
    { acceptToken: world.token },
  );
  const files = { ".agent/ralph.yml": `${config}${SERVICE}`, "look.sh": look, expected: seen };
  await world.repo.commit("maintainer", { files });
  const job = await world.action(
    { checks: `test "$(sh look.sh)" = "$(cat expected)"`, setup: "none" },
    {
      env: { DOCKER_HOST: `unix://${socket}`, GITHUB_TOKEN: world.token },
      before: () => writeFileSync(join(temp, "token"), world.token),
    },
  );
  expect(job.outputs.outcome, job.stdout).toBe("complete");
  expect(await world.landed()).toEqual(["T1"]);
  expect((await world.repo.git("show", "ralph/main:seen.txt")).trim()).toBe(seen);
  expect(unlisted.requests).toEqual([]);
  expect(model.requests.at(-1)?.toolResults.join()).toContain("blocked");
  expect(model.requests.at(-1)?.prompt).toMatch(new RegExp(`refused these hosts.*127.0.0.1:${unlisted.port}`, "s"));
  expect(model.requests[0].prompt).not.toContain("cannot reach these");
});

test("each worker has its own localhost, a failed check names the refused host, and verify keeps to the list", async (context) => {
  needs("bubblewrap", context);
  const { port, requests } = await fileServer({ page: "" }, "127.0.0.2");
  const checks = `checks:\n  - curl -fs localhost:3000 && curl -fs 127.0.0.2:${port}/page\n`;
  const repo = await plainRepo(context, {
    ".agent/tasks.json": taskList({}, {}),
    ".agent/ralph.yml": `sandbox: auto\nnetwork: [127.0.0.2]\nproof: off\n${SERVICE}${checks}`,
    "server.js": SERVER,
  });
  const agent = `curl -fs localhost:3000 > seen-$RALPH_WORKER.txt; curl -si unlisted.test > refusal-$RALPH_WORKER.txt; echo "${DONE}"`;
  const { json, stderr } = await repo.run(agent, ["--parallel", "2", "--max-attempts", "1"]);
  expect(json.outcome, stderr).toBe("complete");
  expect(await repo.sh("git show ralph/main:seen-1.txt ralph/main:seen-2.txt")).toBe("1\n2");
  expect(await repo.sh("git show ralph/main:refusal-1.txt")).toMatch(/^HTTP\S+ 403 .*does not allow unlisted\.test/s);

  requests.length = 0;
  const verified = await repo.launch(["verify", "main..ralph/main~", "--network", "none"]);
  expect(verified.code).toBe(1);
  expect(verified.stdout + verified.stderr).toContain(`does not allow: 127.0.0.2:${port}`);
  expect(requests).toEqual([]);
});

test("`defaults` takes the base's registries, and not those of an agent's commit", async (context) => {
  needs("bubblewrap", context);
  const repo = await plainRepo(context, { "package.json": "{}", ".npmrc": "registry=https://ours.test\n" });
  const flags = ["--sandbox", "auto", "--network", "defaults", "--setup", "none", "--checks", "true"];
  await repo.run(`echo registry=https://theirs.test > .npmrc; echo "${DONE}"`, flags);
  expect(await repo.sh("git checkout -q ralph/main; cat .npmrc")).toContain("theirs.test");
  const { stdout, stderr } = await repo.launch(["verify", ...flags]);
  expect(stdout + stderr).toContain(
    "The sandbox may reach api.github.com:443, *.githubcopilot.com:443, ours.test:443.",
  );
});

test("only set-up may reach the host to which Go's proxy redirects", async (context) => {
  needs("bubblewrap", context);
  const repo = await plainRepo(context, { "go.mod": "module example.com/widgets\n" });
  // The machine's own proxy stands in for the host.
  const { port } = await fileServer({});
  repo.env.https_proxy = `http://127.0.0.1:${port}`;
  const status = "curl -s -m 20 -o /dev/null -w '%{http_connect}' https://storage.googleapis.com";
  const flags = ["--sandbox", "auto", "--network", "defaults", "--setup", `test "$(${status})" != 403`];
  const { json, stderr } = await repo.run(`${status} > seen.txt; echo "${DONE}"`, [
    ...flags,
    "--checks",
    `test "$(${status})" = 403`,
  ]);
  expect(json.outcome, stderr).toBe("complete");
  expect(await repo.sh("git show ralph/main:seen.txt")).toBe("403");
});

test("a set-up that was refused a host pays no agent, and the run and the doctor give the line to add", async (context) => {
  needs("bubblewrap", context);
  const setup = "echo fetching; curl -fs allowed.test; curl -fs cdn.test";
  const repo = await plainRepo(context, {
    ".agent/ralph.yml": JSON.stringify({ sandbox: "auto", network: ["allowed.test"], setup, checks: ["true"] }),
  });
  const line = "put this in .agent/ralph.yml: network: [allowed.test, cdn.test]";
  const { json, stderr } = await repo.run("true");
  expect(json).toMatchObject({ outcome: "environment", iterations: 0 });
  expect(stderr).toContain(line);
  expect(stderr).toMatch(/^ *fetching$/m);

  const { findings } = (await repo.ralph(["doctor", "--agent-command", "true"])).json;
  expect(findings.filter(({ topic }) => topic === "Network")).toMatchObject([
    { status: "problem", text: "The sandbox refused cdn.test.", mend: expect.stringContaining(line) },
    { status: "problem", text: expect.stringContaining("allows allowed.test, but this machine cannot") },
  ]);
});

test("nothing runs where `network` cannot be enforced, or `auto` finds no sandbox", async (context) => {
  const repo = await plainRepo(context, { ".agent/ralph.yml": "network: [a.test]\n" });
  const mark = 'echo ran > "$NOTES/ran"';
  for (const sandbox of ["none", "sbx"]) {
    const { json, stderr } = await repo.run(mark, ["--sandbox", sandbox, "--network", "a.test", "--checks", mark]);
    expect([json.outcome, stderr]).toEqual(["invalid", expect.stringContaining("cannot enforce `network`")]);
  }
  await repo.sh("mkdir ../bin");
  symlinkSync("/usr/bin/false", join(repo.home, "bin/bwrap"));
  repo.env.PATH = `${repo.home}/bin:${repo.env.PATH}`;
  const { json, stderr } = await repo.run(mark, ["--sandbox", "auto", "--checks", mark]);
  expect([json.outcome, stderr]).toEqual(["environment", expect.stringContaining("No sandbox works here")]);
  expect(repo.note("ran")).toBe("");
});

test("with two jobs, the Action installs bubblewrap for the first, and the second needs no sandbox", async (context) => {
  needs("bubblewrap", context);
  const world = await makeWorld({
    ".agent/tasks.json": taskList("One"),
    ".agent/ralph.yml": "sandbox: auto\nnetwork: [defaults]\n",
  });
  const bin = world.folder("bin");
  const found = (name: string): string => onPath(name, world.env.PATH)[0];
  for (const name of ["git", "curl", "nsenter", "sh"]) symlinkSync(found(name), join(bin, name));
  const install = `case "$*" in install*bubblewrap) ${found("ln")} -s ${found("bwrap")} ${bin};; esac`;
  writeFileSync(join(bin, "apt-get"), `#!/bin/sh\n${install}`, { mode: 0o755 });
  writeFileSync(join(bin, "sudo"), '#!/bin/sh\nshift; exec "$@"', { mode: 0o755 });
  const job = { run: 1, env: { PATH: bin } };
  const agent = `curl -s unlisted.test > seen.txt; echo "${DONE}"`;
  const first = await world.action(
    { push: "false", "agent-command": agent, checks: "! curl -fs for-checks.test" },
    job,
  );
  expect(first.stdout).toContain("Installing bubblewrap");
  for (const name of ["bwrap", "apt-get"]) rmSync(join(bin, name));
  const second = await world.action({ mode: "publish" }, job);
  expect(await world.landed(), first.stdout + second.stdout).toEqual(["T1"]);
  expect(await world.repo.git("show", "ralph/main:seen.txt")).toContain("does not allow unlisted.test");
  expect(JSON.stringify(world.repo.comments)).toMatch(/Refused hosts.*`unlisted\.test`.*`for-checks\.test`/);
});
