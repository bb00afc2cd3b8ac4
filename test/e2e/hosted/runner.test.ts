import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { needsSandbox } from "../../support/bwrap.js";
import { makeWorld, taskOf, withCopilot } from "../../support/fixtures.js";
import { fileServer } from "../../support/stand-ins/file-server.js";
import { COPILOT_BIN_DIR } from "../../support/stand-ins/model.js";
import { taskList } from "../../support/world.js";

const PACKAGE = JSON.stringify({ name: "widgets", scripts: { test: "node -p \"'tests ' + 'ran'\"" } });

/** With `greet` in the tool cache: a link to a script that needs a file beside it, as npm and Go do. */
async function hostedWorld(files: Record<string, string>) {
  const world = await makeWorld({ "package.json": PACKAGE, ...files });
  const greet = world.folder("greet");
  for (const folder of ["bin", "lib"]) mkdirSync(join(greet, folder));
  writeFileSync(join(greet, "lib/text"), "hello\n");
  writeFileSync(join(greet, "lib/cli"), '#!/bin/sh\ncat "$(dirname "$(readlink -f "$0")")/text"\n', { mode: 0o755 });
  symlinkSync("../lib/cli", join(greet, "bin/greet"));
  return world.useHostedRunner({ toolchains: { greet } });
}

test("as an ordinary user in a shallow checkout, Copilot's shell runs the toolchains, and both tasks land", async (context) => {
  needsSandbox(context);
  const world = await hostedWorld({});
  const look = "{ npm test --silent; greet; } 2>&1";
  await withCopilot(world, ({ prompt, turn }) =>
    turn === 0 ? { bash: `${look} > ${taskOf(prompt)}.txt` } : { say: "<promise>DONE</promise>" },
  );
  const job = await world.action({ setup: "none", checks: 'npm test && greet && test "$(id -u)" != 0' });
  expect(await world.landed(), job.stdout).toEqual(["T1", "T2"]);
  expect(await world.repo.readFile("ralph/main", "T2.txt")).toBe("tests ran\nhello\n");
});

test("the doctor runs the checks in Copilot's own shell, and names one that fails only there", async (context) => {
  needsSandbox(context);
  const world = await hostedWorld({});
  const model = await withCopilot(world, () => ({ say: "ready" }));
  const sound = await world.action({ mode: "doctor", setup: "echo 1 > ~/made", checks: "npm test\ngreet\ncat ~/made" });
  expect(sound.stdout).toContain("✓ Agent's shell: The checks pass there too.");
  expect(model.requests).toHaveLength(1);

  const picky = 'echo "session:$COPILOT_AGENT_SESSION_ID"; test -z "$COPILOT_AGENT_SESSION_ID"';
  const faulty = await world.action({ mode: "doctor", setup: "none", checks: `greet\n${picky}` });
  expect(faulty.code).toBe(4);
  expect(faulty.stdout.match(/✗ Agent's shell: .*\n.*/g)).toEqual([expect.stringMatching(/not there:\n +session:\w/)]);
});

test("where a sandbox cannot start inside another, as under Ubuntu's AppArmor profile, no agent is paid for", async (context) => {
  needsSandbox(context);
  const world = await hostedWorld({});
  const denied = "#!/bin/sh\necho 'unshare: write failed /proc/self/uid_map: Operation not permitted' >&2; exit 1\n";
  writeFileSync(join(world.dir, "greet/bin/unshare"), denied, { mode: 0o755 });
  const model = await withCopilot(world, () => ({ say: "ready" }));
  const job = await world.action({ setup: "none", checks: "true" });
  expect([job.code, model.requests]).toEqual([4, []]);
  expect(job.stdout).toMatch(/uid_map.*\n.*apparmor_parser -R/);
});

test("a key file that a log-in step left in the checkout stays out of the sandbox", async (context) => {
  needsSandbox(context);
  const world = await hostedWorld({ ".agent/tasks.json": taskList("One") });
  const job = await world.action(
    {
      setup: "none",
      checks: "! test -e key.json",
      "agent-command": 'ls *.json > seen.txt; echo "<promise>DONE</promise>"',
    },
    {
      env: { GOOGLE_APPLICATION_CREDENTIALS: "./key.json" },
      before: (workspace) => ["key.json", "built.json"].map((name) => writeFileSync(join(workspace, name), "{}")),
    },
  );
  expect(await world.repo.readFile("ralph/main", "seen.txt"), job.stdout).toBe("built.json\npackage.json\n");
});

test("pnpm keeps its store out of the checkout, so a package is downloaded once", async (context) => {
  needsSandbox(context);
  const registry = await fileServer({ "package/package.json": '{ "name": "left", "version": "1.0.0" }' }, "127.0.0.2");
  const url = `http://127.0.0.2:${registry.port}`;
  execFileSync("tar", ["czf", "left.tgz", "package"], { cwd: registry.folder });
  const integrity = `sha512-${createHash("sha512")
    .update(readFileSync(join(registry.folder, "left.tgz")))
    .digest("base64")}`;
  const versions = { "1.0.0": { name: "left", version: "1.0.0", dist: { tarball: `${url}/left.tgz`, integrity } } };
  writeFileSync(
    join(registry.folder, "left"),
    JSON.stringify({ name: "left", "dist-tags": { latest: "1.0.0" }, versions }),
  );
  const world = await hostedWorld({
    ".agent/tasks.json": taskList("One"),
    ".gitignore": "node_modules\n",
    ".npmrc": `registry=${url}\n`,
    "package.json": JSON.stringify({ dependencies: { left: "1.0.0" } }),
  });
  const job = await world.action(
    {
      setup: "pnpm install --no-lockfile",
      checks: "test -d node_modules/left && ! test -e .pnpm-store",
      "agent-command": 'pnpm store path > store.txt; echo "<promise>DONE</promise>"',
    },
    { env: { PATH: `${COPILOT_BIN_DIR}:${world.env.PATH}`, npm_config_offline: "false" } },
  );
  expect(await world.landed(), job.stdout).toEqual(["T1"]);
  expect(await world.repo.readFile("ralph/main", "store.txt")).toContain("/home/.local/share/pnpm/store/");
  expect(registry.requests.filter((path) => path.endsWith(".tgz"))).toHaveLength(1);
});
