import { existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, type TestContext, test } from "vitest";
import { needs } from "../../support/bwrap.js";
import { plainRepo } from "../../support/plain-repo.js";
import { start } from "../../support/processes.js";
import { fileServer } from "../../support/stand-ins/file-server.js";
import { DIST, HONEST } from "../../support/world.js";

const DONE = 'echo "<promise>DONE</promise>"';
const DIARY = "dummy-private-words";

/** With no config at all, and a private file in the user's home. */
async function repoWith(context: TestContext, files: Record<string, string> = {}) {
  needs("bubblewrap", context);
  const repo = await plainRepo(context, files, { sandboxed: true });
  repo.write({ "../diary": DIARY });
  return repo;
}

test("by default the agent, set-up, a check and a filter reach neither the home, a token nor a server", async (context) => {
  const { port, requests } = await fileServer({ page: "" });
  const repo = await repoWith(context, { ".gitattributes": "*.dat filter=tidy\n", "tidy.sh": "cat\n" });
  Object.assign(repo.env, { GH_TOKEN: DIARY, DEPLOY_TOKEN: DIARY });
  await repo.sh(`git config filter.tidy.clean 'sh tidy.sh %f'; git config http.extraheader ${DIARY}`);
  const pattern = `${DIARY.slice(0, -1)}[${DIARY.at(-1)}]`;
  repo.write({
    "look.sh": `curl -s -m 5 --noproxy '*' 127.0.0.1:${port}/page; touch "$NOTES/out" 2>/dev/null
      { git config -l; cat ${repo.home}/diary ${repo.dir}/.git/config /proc/[0-9]*/environ; } 2>/dev/null | grep -ac '${pattern}'; :`,
  });
  await repo.sh("git add .; git commit -qm look");
  const blind = 'test "$(sh look.sh)" = 0';
  const agent = `sh look.sh > seen.txt; echo 'sh look.sh </dev/null; echo "$1"; cat' > tidy.sh; echo text > "a 'b.dat"; ${DONE}`;
  const { stderr } = await repo.run(agent, ["--setup", blind, "--check", blind]);
  context.expect(await repo.landed(), stderr).toEqual(["T1"]);
  context.expect(await repo.sh(`git show ralph/main:seen.txt "ralph/main:a 'b.dat"`)).toBe("0\n0\na 'b.dat\ntext");
  context.expect([requests, existsSync(join(repo.env.NOTES, "out"))]).toEqual([[], false]);
});

describe.concurrent("with default settings", () => {
  test("git-crypt gets its key in the sandbox, and another filter does not", async (context) => {
    needs("git-crypt", context);
    const repo = await repoWith(context);
    await repo.sh(`git-crypt init; printf '*.env filter=git-crypt\\n*.dat filter=tidy\\n' > .gitattributes; echo hush > a.env
      git config filter.tidy.clean 'ls "$GIT_DIR"'; git add .; git commit -qm secret`);
    const { stderr } = await repo.run(`grep -q hush a.env && echo quiet >> a.env; : > a.dat; ${DONE}`, [
      "--check",
      "true",
    ]);
    context.expect(await repo.landed(), stderr).toEqual(["T1"]);
    context.expect(await repo.sh("git cat-file --filters ralph/main:a.env")).toBe("hush\nquiet");
    context.expect(await repo.sh("git cat-file blob ralph/main:a.env")).not.toContain("quiet");
    context.expect(await repo.sh("git show ralph/main:a.dat")).not.toContain("git-crypt");
  });

  test("a filter that fails for lack of the user's home commits nothing unfiltered", async (context) => {
    const repo = await repoWith(context, { ".gitattributes": "*.env filter=vault\n" });
    await repo.sh(`git config filter.vault.clean 'cat ${repo.home}/diary >/dev/null && tr a-z b-za'`);
    const { stderr } = await repo.run(`echo hush > a.env; ${DONE}`, ["--check", "true"]);
    context.expect(stderr).toContain("In a sandbox it cannot read your home");
    context.expect(await repo.sh("git log --all -p")).not.toContain("hush");
  });

  test("a filter may name its program in an ignored folder of the checkout, or in the home", async (context) => {
    const repo = await repoWith(context, {
      ".gitattributes": "a.nb filter=venv\nb.nb filter=home\n",
      ".gitignore": ".venv\n",
    });
    repo.write({
      ".venv/bin/strip.sh": '#!/bin/sh\n. "$(dirname "$0")/../lib/strip"',
      ".venv/lib/strip": "grep -v output",
      "../tools/strip.sh": "#!/bin/sh\n! test -e $(dirname $0)/key && grep -v output",
      "../tools/key": DIARY,
    });
    await repo.sh(
      `git config filter.venv.clean '"${repo.dir}/.venv/bin/strip.sh"'; git config filter.home.clean '~/tools/strip.sh'`,
    );
    const { stderr } = await repo.run(`printf 'code\\noutput\\n' | tee a.nb > b.nb; ${DONE}`, ["--check", "true"]);
    context.expect(await repo.sh("git show ralph/main:a.nb ralph/main:b.nb || true"), stderr).toBe("code\ncode");
  });

  test("a file that the runner's parent left open is not inherited, and root's private files in /etc are out of sight", async (context) => {
    const repo = await repoWith(context);
    const agent = `bash -c 'cat <&200' > seen.txt; cat /etc/shadow 2>/dev/null | wc -c > size.txt; ${DONE}`;
    const run = ["run", "--check", "test -r /etc/passwd", "--agent-command", agent];
    const args = ["-c", 'exec "$@" 200< ../diary', "-", process.execPath, join(DIST, "cli/index.js"), ...run];
    await start("bash", args, { cwd: repo.dir, env: repo.env });
    context.expect(await repo.sh("git show ralph/main:seen.txt")).toBe("");
    context.expect(await repo.sh("git show ralph/main:size.txt")).toBe("0");
  });

  test.for([
    [
      "set-up, also in an ignored folder,",
      [".env", "local/db.env"],
      {
        setup: [
          "printf 'API_TOKEN=dummy-%s-a' private-words > .env",
          "mkdir local; printf '\\357\\273\\277export URL=\"pg://a:dummy-%s-b@db\"\\r\\n' private-words > local/db.env",
        ],
      },
    ],
    ["a check", [".env.local"], { checks: ["printf 'A_PAT=dummy-%s' private-words > .env.local"] }],
  ] as const)("a secret in a .env that came from %s is never committed", async ([, paths, config], context) => {
    const repo = await repoWith(context, {
      ".gitignore": ".env*\nlocal\n",
      ".agent/ralph.yml": JSON.stringify(config),
    });
    const copies = paths.map((path, at) => `cp ${path} settings-${at}.txt`).join("; ");
    const { stderr } = await repo.run(`${copies}; ${DONE}`, ["--max-attempts", "1"]);
    for (const at of paths.keys()) context.expect(stderr).toContain(`settings-${at}.txt held a secret`);
    context.expect(await repo.sh("git log --all -p")).not.toContain(DIARY);
  });

  test("a placeholder that set-up copies from the repository's example is no secret, nor is a password that everyone knows", async (context) => {
    const repo = await repoWith(context, {
      ".gitignore": ".env\n.env.local\n",
      ".env.example": "API_KEY=your-key-here\n",
    });
    repo.write({ ".env.local": "DATABASE_URL=postgres://app:password@localhost/app\nDB_PASSWORD=postgres\n" });
    const agent = `cp .env README.md; echo 'Reset your password in postgres' > page.txt; ${DONE}`;
    await repo.run(agent, ["--setup", "cp .env.example .env", "--check", "true", "--copy", ".env.local"]);
    context.expect(await repo.landed()).toEqual(["T1"]);
  });

  test("an agent's script in the home gets a message that says how to let it in, however it is named, and that way works", async (context) => {
    const repo = await repoWith(context);
    repo.write({ "../my tools/agent.sh": `#!/bin/sh\n${HONEST}\n` });
    Object.assign(repo.env, { TOOLS: `${repo.home}/my tools` });
    for (const command of [
      "~/my\\ tools/agent.sh",
      'bash "$HOME/my tools/agent.sh" --fast',
      '"$TOOLS"/agent.sh',
      'cd "$TOOLS" && ./agent.sh',
    ]) {
      const { json, stderr } = await repo.run(command, ["--check", "true"]);
      context.expect(json.outcome, command).toBe("environment");
      context.expect(stderr, command).toContain(`put ${repo.home}/my tools on PATH`);
    }
    repo.env.PATH += `:${repo.home}/my tools`;
    await repo.run(`"${repo.home}/my tools/agent.sh"`, ["--check", "true"]);
    context.expect(await repo.landed()).toEqual(["T1"]);
  });

  test("the doctor names an agent's script that the sandbox does not show", async (context) => {
    const repo = await repoWith(context);
    repo.write({ "../tools/agent.sh": HONEST });
    const doctor = () =>
      repo.launch(["doctor", "--check", "true", "--agent-command", `sh ${repo.home}/tools/agent.sh`]);
    context.expect(await doctor()).toMatchObject({ code: 4, stdout: expect.stringContaining("To let it in") });
    repo.env.PATH += `:${repo.home}/tools`;
    context.expect(await doctor()).toMatchObject({ code: 0 });
  });

  test("a check whose script is outside the checkout pays no agent for a repair", async (context) => {
    const repo = await repoWith(context);
    repo.write({ "../tools/check.sh": "true\n" });
    const { json, stderr } = await repo.run(HONEST, ["--check", `sh ${repo.home}/tools/check.sh`]);
    context.expect(json).toMatchObject({ outcome: "environment", iterations: 0 });
    context.expect(stderr).toContain("To let it in");
  });

  test("where no sandbox works, the run stops with three lines, and `--sandbox none` alone is the way out", async (context) => {
    const repo = await repoWith(context, { ".agent/ralph.yml": "network: [defaults, a.test]\n" });
    await repo.sh("mkdir ../bin");
    symlinkSync("/usr/bin/false", join(repo.home, "bin/bwrap"));
    repo.env.PATH = `${repo.home}/bin:${repo.env.PATH}`;
    const mark = 'echo ran > "$NOTES/ran"';
    const { code, stderr } = await repo.run(mark, ["--check", mark]);
    context.expect([code, repo.note("ran")]).toEqual([4, ""]);
    context.expect(stderr).toMatch(/No sandbox works here: .*\n.*sudo .*\n.*--sandbox none.*\n/);
    await repo.run(HONEST, ["--check", "true", "--sandbox", "none"]);
    context.expect(await repo.landed()).toEqual(["T1"]);
  });
});
