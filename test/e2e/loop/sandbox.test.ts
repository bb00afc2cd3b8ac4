import { createHash } from "node:crypto";
import { existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { needs, TOOLS } from "../../support/bwrap.js";
import { makeWorld, withCopilot } from "../../support/fixtures.js";
import { isRunning, until } from "../../support/processes.js";
import { startLfs } from "../../support/stand-ins/lfs-server.js";
import { withSbx } from "../../support/stand-ins/sbx.js";
import { HONEST, ROOT, taskList } from "../../support/world.js";

const TOKEN = "gho_dummy_login_for_the_sandbox";
const DONE = "<promise>DONE</promise>";

async function local() {
  const world = await makeWorld({ ".agent/tasks.json": taskList("One") });
  const dir = await world.clone("My Widgets");
  const program = (name: string, script: string) => {
    writeFileSync(join(world.folder("home/tools/bin"), name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    world.env.PATH = `${world.folder("home/tools/bin")}:${world.env.PATH}`;
  };
  return { world, dir, program, landed: (path: string) => world.git(dir, "show", `ralph/main:${path}`) };
}

describe("sandbox: bwrap", () => {
  test("the agent, setup and the checks reach only the workspace and their own home", async (context) => {
    needs("bubblewrap", context);
    const { world, dir, program, landed } = await local();
    writeFileSync(join(world.env.HOME, ".netrc"), "dummy-password");
    program("greet", "echo hello");
    const stray = (who: string) => `touch "$NOTES/${who}" "${dir}/${who}" "${world.env.HOME}/${who}" ../${who}`;
    const look = `cat "${world.env.HOME}/.netrc" ../../../lock; echo "$DEPLOY_TOKEN$PASSED_TOKEN"`;
    const { code, stdout } = await world.cli(
      dir,
      [
        ...["--sandbox", "bwrap", "--pass-env", "PASSED_TOKEN"],
        ...["--setup", `${stray("setup")}; echo cached > ~/cache`],
        ...["--checks", `${stray("check")}; test -f ~/cache && ! test -e "${world.env.HOME}/.netrc"`],
        "--agent-command",
        `${stray("agent")}; { ${look}; greet; cat ~/cache; git cat-file -t HEAD; } > seen.txt; echo "${DONE}"`,
      ],
      { DEPLOY_TOKEN: "dummy-deploy-token", PASSED_TOKEN: "passed" },
    );
    expect(code, stdout).toBe(0);
    expect(await landed("seen.txt")).toBe("passed\nhello\ncached\ncommit");
    const strays = await world.start("find", [".", "-type", "f"], world.dir);
    expect(strays.stdout).toMatch(/\/home\/cache$/m);
    expect(strays.stdout).not.toMatch(/\/(agent|setup|check)$/m);
  });

  test("a program that the agent puts on the job's PATH does not run outside the sandbox", async (context) => {
    needs("bubblewrap", context);
    needs("the git and git-lfs of .ci/install-tools", context);
    const lfs = await startLfs(context);
    const world = await makeWorld({ ".lfsconfig": lfs.config, ".gitattributes": "*.bin filter=lfs\n" });
    const plant = `for name in bwrap git-lfs; do printf '#!/bin/sh\\necho $0 >> %s/outside' "$NOTES" > bin/$name; done; chmod +x bin/*`;
    const job = await world.action(
      {
        sandbox: "auto",
        checks: "true",
        "agent-command": `mkdir -p bin; ${plant}; echo 1 > $RALPH_TASK_ID.bin; echo "${DONE}"`,
      },
      { env: { PATH: `${world.dir}/job-1/widgets/bin:${world.env.PATH}:${TOOLS}` } },
    );
    expect([await world.landed(), world.note("outside")], job.stdout).toEqual([["T1", "T2"], ""]);
  });

  test("in Actions, Copilot lands a task and its shell sees neither its token nor RUNNER_TEMP", async (context) => {
    needs("bubblewrap", context);
    needs("slirp4netns, iptables and /dev/net/tun", context);
    const { world } = await local();
    const note = join(world.dir, "job-1/temp/dummy");
    // Counts, so that neither Copilot's masking nor the runner's can make the test pass.
    const count = `cat /proc/[0-9]*/environ | tr '\\0' '\\n' | grep -c`;
    const bash = `{ ${count} ${TOKEN.slice(0, 15)}; ${count} -m1 ^HOME=; cat ${note}; git cat-file -t HEAD; } > seen.txt; touch "$NOTES/stray"`;
    await withCopilot(world, ({ turn }) => (turn === 0 ? { bash } : { say: DONE }), { acceptToken: TOKEN });
    const job = await world.action(
      { sandbox: "bwrap", "copilot-token": TOKEN, checks: `! test -e ${note}`, "max-attempts": "1" },
      { before: () => writeFileSync(note, "dummy-secret") },
    );
    expect(job.outputs.outcome, job.stdout).toBe("complete");
    expect((await world.repo.git("show", "ralph/main:seen.txt")).trim()).toBe("0\n1\ncommit");
    expect(existsSync(join(world.env.NOTES, "stray"))).toBe(false);
  });

  test("locally, Copilot is given the gh login, and says so when there is none", async (context) => {
    needs("bubblewrap", context);
    needs("slirp4netns, iptables and /dev/net/tun", context);
    const { world, dir, program, landed } = await local();
    const bash = "git cat-file -t HEAD > seen.txt; greet >> seen.txt; echo x > ~/cache";
    await withCopilot(world, ({ turn }) => (turn === 0 ? { bash } : { say: DONE }), { acceptToken: TOKEN });
    const run = () => world.cli(dir, ["--sandbox", "bwrap", "--checks", "! test -f ~/cache", "--max-attempts", "1"]);
    program("greet", "echo hello");
    program("gh", "exit 1");
    const refused = await run();
    expect(refused.code).toBe(5);
    expect(refused.stdout + refused.stderr).toContain("gh auth login");

    program("gh", `test "$*" = "auth token" && echo ${TOKEN}`);
    const { code, stdout } = await run();
    expect(code, stdout).toBe(0);
    expect(await landed("seen.txt")).toBe("commit\nhello");
  });

  test("a sandbox that cannot start ends the run before anything runs, unless there is nothing to do", async () => {
    const { world, dir, program } = await local();
    program("bwrap", "echo 'bwrap: setting up uid map: Permission denied' >&2; exit 1");
    const mark = 'echo ran > "$NOTES/ran"';
    const args = ["--sandbox", "bwrap", "--setup", mark, "--checks", mark, "--agent-command", mark];
    const { code, stdout, stderr } = await world.cli(dir, args);
    expect(code).toBe(4);
    expect(stdout + stderr).toMatch(/user namespaces|needs Linux/);
    expect(world.note("ran")).toBe("");

    expect((await world.cli(dir, ["--agent-command", HONEST])).code).toBe(0);
    expect((await world.cli(dir, args)).code).toBe(0);
  });
});

describe("sandbox: sbx, against a stand-in", () => {
  async function boxed() {
    const setting = await local();
    const name = `ralph-copilot-my-widgets-${createHash("sha256").update(setting.dir).digest("hex").slice(0, 8)}`;
    return { ...setting, name, sbx: withSbx(setting.world) };
  }

  test("--print-name starts nothing, and --login, --ports and a run share one sandbox", async () => {
    const { world, dir, name, sbx, landed } = await boxed();
    expect((await world.cli(dir, ["--print-name"])).stdout).toBe(`${name}\n`);
    expect((await world.cli(dir, ["--ports", "web"])).stderr).toContain('--ports has "web"');
    expect(sbx.calls()).toEqual([]);
    expect((await world.cli(dir, ["--login"])).stdout).toBe("Attached to copilot\n");
    expect((await world.cli(dir, ["--ports", "8080:3000,5173"])).stdout).toBe("8080:3000\n5173\n");

    const inside = 'test "$IN_SBX" = yes';
    const command = `grep -q One && echo "$IN_SBX $RALPH_TASK_ID $PASSED $OTHER." > seen.txt; echo "${DONE}"`;
    const args = ["--sandbox", "sbx", "--pass-env", "PASSED", "--setup", inside, "--checks", inside];
    const { code, stdout } = await world.cli(dir, [...args, "--agent-command", command], { PASSED: "a", OTHER: "b" });
    expect(code, stdout).toBe(0);
    expect(await landed("seen.txt")).toBe("yes T1 a .");
    expect(sbx.calls().filter(([verb]) => verb === "create" || verb === "stop")).toHaveLength(1);
    expect(sbx.get(name).paths).toEqual([expect.stringContaining("/ralph-runs/"), `${dir}/.git/objects:ro`]);
  });

  test("the sandbox's own Copilot lands a task, and its token is on no command line", async () => {
    const { world, dir, sbx, landed } = await boxed();
    const { PATH } = world.env;
    const script = ({ turn }) => (turn === 0 ? { bash: "echo $IN_SBX > seen.txt" } : { say: DONE });
    const model = await withCopilot(world, script, { acceptToken: TOKEN });
    world.env.PATH = PATH;
    symlinkSync(join(ROOT, "node_modules/.bin/copilot"), join(sbx.image, "copilot"));
    symlinkSync(process.execPath, join(sbx.image, "node"));
    const pass = Object.keys(model.env("github")).flatMap((name) => ["--pass-env", name]);
    const { code, stdout } = await world.cli(dir, ["--sandbox", "sbx", ...pass], { GH_TOKEN: TOKEN });
    expect(code, stdout).toBe(0);
    expect(await landed("seen.txt")).toBe("yes");
    expect(JSON.stringify(sbx.calls())).not.toContain(TOKEN);
  });

  test("an interrupt ends the agent, and stops this project's sandbox and no other", async (context) => {
    context.skip(process.platform !== "linux", "the stand-in runs commands on the host, and they need /proc");
    const { world, dir, name, sbx } = await boxed();
    sbx.add(`${name}-other`, []);
    const command = 'echo $$ > "$NOTES/pid"; exec sleep 60';
    const running = world.cli(dir, ["--sandbox", "sbx", "--pass-env", "NOTES", "--agent-command", command]);
    await until(() => world.note("pid"));
    running.child.kill("SIGINT");
    expect((await running).code).toBe(130);
    expect(isRunning(Number(readFileSync(join(world.env.NOTES, "pid"), "utf8")))).toBe(false);
    expect([sbx.get(name).running, sbx.get(`${name}-other`).running]).toEqual([false, true]);
  });

  test("a sandbox of that name with other folders is refused and left as it is", async () => {
    const { world, dir, name, sbx } = await boxed();
    sbx.add(name, [dir]);
    const { code, stdout, stderr } = await world.cli(dir, ["--sandbox", "sbx", "--agent-command", HONEST]);
    expect(code).toBe(4);
    expect(stdout + stderr).toContain(`sbx rm --force ${name}`);
    expect(sbx.get(name).paths).toEqual([dir]);
  });
});
